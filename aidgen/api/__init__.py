"""Files in; a checked `Fleet`, or finished files, out. The commands and the Python API both call these."""
