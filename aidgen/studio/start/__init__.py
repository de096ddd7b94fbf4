"""The start screen: a new fleet, an example, one in the folder, or another tool's file."""
