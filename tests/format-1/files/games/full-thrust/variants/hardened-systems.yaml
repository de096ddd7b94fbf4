variant: Hardened systems
game: full-thrust
why: Ships keep their guns for longer, which suits a short game with new players.
credits: Our own.
options:
  second_threshold: 6
  third_threshold: 5
