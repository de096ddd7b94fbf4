variant: Club rules
game: delta-vector
why: Changes one entry of each kind.
options: {heavy_multiple: 3, destroyed_multiple: 5}
stats: {crew: {choices: {elite: {values: {die: 20}}}}}
values: {defence_cost: defence * 7}
parts: {weapon: {types: {beam: {name: Lance}}}}
tracks: {hull: {levels: {light: {name: Scorched}}}}
tables: {critical: {rows: {systems: {faces: [1, 2]}, mobility: {faces: [3, 4, 5, 6, 7, 8, 9, 10]}}}}
sheet:
  blocks:
    log: null
    stats: {tiles: {size: null}}
    weapons: {columns: {halved: null}}
cards: {patching: null}
tokens: {shaken: {shape: hex}}
rulings: {six-arcs: {text: We play with four arcs.}}
odds: {salvoes: {settings: {dice: 5}}}
examples: {one-level: null}
