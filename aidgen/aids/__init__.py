"""A checked fleet in; pieces out: sheets, strips, cards and tokens, each a display list of true size."""
