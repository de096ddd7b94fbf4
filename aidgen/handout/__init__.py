"""A checked fleet in; a convention pack for each seat, and one for the game master, out."""
