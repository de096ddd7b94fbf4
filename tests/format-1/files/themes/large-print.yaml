# No type under 12 pt. Sheets grow, and cards continue on others, to make room.
name: Large print
colours:
  muted: "#30353D"
sizes:
  type_scale: 1.3
  least_rules: 12
  least_labels: 12
  box: 6
  least_box: 4.5
  token_scale: 1.35
