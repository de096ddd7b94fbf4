variant: Club rules
game: battlestations
builds_on: expanded-damage
options: {repair_difficulty: 9, crew_per_life_support: 5}
parts: {module: {types: {science: {name: Laboratory}}}}
tracks: {module: {levels: {slagged: {values: {repair: -4}}}}}
tables: {damage: {rows: {graze: {words: {occupants: 1d4}}}}}
sheet:
  blocks:
    log: null
    stats: {tiles: {modules: null}}
    levels: {columns: {counters: null}}
cards: {sums: null}
tokens: {used: null}
rulings: {colours: null}
odds: {repair: {settings: {skill: 2}}}
examples: {graze: null}
