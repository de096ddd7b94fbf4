"""Reading a user's SVG, for `pictures`."""
