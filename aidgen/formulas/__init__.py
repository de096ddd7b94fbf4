"""A formula's text in; a function of a scope out, which gives exact values and can reach nothing else."""
