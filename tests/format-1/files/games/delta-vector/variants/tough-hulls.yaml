variant: Tough hulls
game: delta-vector
why: One salvo has to be much bigger to destroy a ship outright.
options:
  destroyed_multiple: 4
