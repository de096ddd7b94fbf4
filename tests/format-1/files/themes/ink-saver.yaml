# Black line only, with a pattern in place of each colour.
name: Ink saver
line_only: true
colours:
  ink: "#000000"
  muted: "#000000"
  rule: "#000000"
  tint: "#FFFFFF"
fonts:
  heavy: FiraSansCondensed-SemiBold.ttf
