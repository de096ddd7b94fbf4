variant: Linear cost
game: delta-vector
why: The author's earlier price for Defence, which favours big ships.
values:
  defence_cost: 4 * defence
