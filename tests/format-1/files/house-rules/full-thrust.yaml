variant: Club rules
game: full-thrust
options: {points_per_box: 3, first_threshold: 5}
values: {halved_thrust: ceil(thrust / 2)}
parts: {system: {types: {fire_control: {values: {points: 5}}}}}
tracks: {drive: {levels: {halved: {name: Limping}}}}
sheet:
  blocks:
    log: null
    stats: {tiles: {crew: null}}
cards: {repair: {blocks: {odds: {columns: {chance: null}}}}, arcs: null}
tokens: {party: null}
rulings: {rounding: null}
odds: {hull: {settings: {dice: 3}}}
examples: {weak-drive: null}
