# The peers draw no ship and no hull, so in the race with them aidgen draws none either.
variant: Plain sheet
game: battlestations
picture: null
sheet:
  blocks:
    modules: {hull: false}
    markers: null
