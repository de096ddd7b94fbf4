"""The display list, and what fills it: shapes, measured text, icons and a theme's colours.

Lengths are millimetres, and y runs down the page. Type sizes are points.
"""
