"""A spreadsheet or another tool's file in; data in the shape of a fleet file out."""
