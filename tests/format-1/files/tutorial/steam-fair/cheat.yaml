game: .
ships:
  - {name: Hedgehog, tons: 4, fittings: [ram, ram, hose]}
