"""The studio on the user's own machine: a folder on disk, a watch on it, and a local server."""
