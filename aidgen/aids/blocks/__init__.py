"""Blocks. Each module binds one kind from the rule file to a ship's values, and lays it out at any width."""
