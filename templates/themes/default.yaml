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
  maroon: "#7A1616"  # Worse than red.
  purple: "#6F3A9B"
  lime: "#8DB52B"
  tan: "#9C7A4A"
  lavender: "#B9A7F0"
  magenta: "#C2188B"
  # For sides that are called Red, Yellow, Orange and Black, since those four colours stand for damage.
  cherry: "#D8173C"
  lemon: "#FFF59A"
  coral: "#FF8A4C"
  charcoal: "#414856"
# None of these stands for damage, which is yellow, orange, red, maroon and black.
sides: [blue, pink, green, purple, lime, tan, lavender, magenta]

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
  maroon: grid
  purple: level
  lime: dots
  tan: crossed
  lavender: rising
  magenta: dense
  cherry: falling
  lemon: level
  coral: grid
  charcoal: dense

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
