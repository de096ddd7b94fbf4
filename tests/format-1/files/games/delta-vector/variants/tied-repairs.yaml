variant: Tied repairs
game: delta-vector
why: Under the core rule each even Defence repairs worse than the odd one below it.
options:
  repair_ties_succeed: true
