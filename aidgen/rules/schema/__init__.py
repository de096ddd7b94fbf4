"""The shape of a rule file, as frozen models. Each key's docstring is its entry in the reference."""
