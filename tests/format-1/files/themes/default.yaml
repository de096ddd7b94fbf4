# To make your own theme, write a file with only the keys that you want to change,
# and print with --theme my-theme.yaml. Whatever it leaves out comes from here.
name: Default

colours:
  ink: "#16181D"
  muted: "#555D69"
  rule: "#B4BAC3"
  tint: "#F0F2F4"
  # Okabe and Ito's palette. Yellow, orange and red stay in order in grey and for colour-blind players.
  yellow: "#F0E442"
  orange: "#E69F00"
  red: "#D55E00"
  pink: "#CC79A7"
  sky: "#56B4E9"
  blue: "#0072B2"
  green: "#35BE95"  # Lighter than theirs, so that black text reads on it in grey.
  grey: "#B8BEC6"
  black: "#16181D"
sides: [blue, pink, green, orange, sky, red, yellow, black]

line_only: false
patterns:
  yellow: dots
  orange: rising
  red: crossed
  pink: falling
  sky: level
  blue: upright
  green: grid
  grey: none
  black: dense

fonts:
  regular: FiraSansCondensed-Regular.ttf
  bold: FiraSansCondensed-SemiBold.ttf
  heavy: FiraSansCondensed-ExtraBold.ttf

sizes:
  type_scale: 1
  least_rules: 7
  least_labels: 6
  box: 4.5
  least_box: 3
  token_scale: 1
