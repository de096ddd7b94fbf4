"""Ship files and their `Rules` in; a `Fleet` of checked ships, and every problem found, out."""
