name: Club colours
extends: default
colours:
  ink: "#1B2A41"      # Quote a colour, or YAML takes it for a comment.
  purple: "#7A4FA3"
sides: [purple, orange]
fonts:
  heavy: FiraSansCondensed-SemiBold.ttf
logo: club.png
icons:
  beam: icons/laser.svg
