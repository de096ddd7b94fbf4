"""`Rules` in; the faults of the rules themselves out, found by trying them on sample ships."""
