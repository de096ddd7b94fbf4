"""Ship pictures, seen from above. A family and a few facts about a ship enter, and a `Group` leaves.

`picture.ship_picture` is the way in, and `families` finds the family. `family_file` is the shape of a
family's data and `notation` reads its points. `pieces` works out each choice's geometry once, `design`
chooses and stretches the pieces for one ship, and `fittings` places and draws its guns and engines.
"""
