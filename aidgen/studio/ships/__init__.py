"""The Ships tab: the list, a form made from the rule file, and the ship's own paper."""
