odds: {}
