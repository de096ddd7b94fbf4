"""Files in, through a `Workspace`; plain data out, in which every value is text and knows its place."""
