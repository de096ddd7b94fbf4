variant: Index cards
game: delta-vector
why: One card for each ship, with a morale track for our campaign.

tracks:
  morale:
    add: true
    levels:
      wavering: {colour: yellow, text: May not close the range}
      broken: {colour: red, text: Must head for home}

sheet:
  sizes: [index]
  column_width: 56           # Two columns fit across the card.
  blocks:
    patching: null           # null removes a block.
    repair: null
    shaken: null
    log: null
    header: {style: line}
    hull: {style: compact, title: null, note: null}
    criticals: {style: compact, title: null, note: null, caption: null}
    morale: {add: true, after: criticals, type: track, track: morale, title: Morale}
    colours: {add: true, type: row}
    crest: {add: true, in: colours, type: image, file: crest.png, height: 9, width: 10}
    motto: {add: true, in: colours, type: text, style: small, text: "**{{ name }}** sails with the Third Squadron."}
