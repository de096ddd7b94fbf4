"""A checked fleet in; a fleet file or a spreadsheet out."""
