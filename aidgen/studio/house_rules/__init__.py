"""The House rules tab, whose forms write an ordinary variant file."""
