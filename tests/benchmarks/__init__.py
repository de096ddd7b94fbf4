"""Times aidgen against its goals and its peers: `python -m tests.benchmarks`."""
