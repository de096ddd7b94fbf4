"""A game and its variants in; one frozen `Rules` out, whose formulas run against a ship or a fleet."""
