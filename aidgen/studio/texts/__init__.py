"""The Files tab: the text of each file, with problems at their lines."""
