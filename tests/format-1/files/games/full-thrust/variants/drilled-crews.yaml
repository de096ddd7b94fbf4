variant: Drilled crews
game: full-thrust
why: Repairs come more often, so that a small ship's one party is worth rolling for.
credits: Our own.
options:
  repair_target: 5
