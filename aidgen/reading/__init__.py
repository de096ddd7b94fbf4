"""Files in; plain data out, in which every value is text and knows its place."""
