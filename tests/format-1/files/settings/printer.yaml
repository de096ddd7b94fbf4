# Millimetres right and down that the backs are moved. `aidgen calibrate` writes this file.
long_edge: [1.5, -0.5]
short_edge: [1.5, -0.5]
