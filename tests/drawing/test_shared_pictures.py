"""Pictures take the cheap way where it looks the same."""

import pytest

from aidgen.drawing.artwork import picture_within
from aidgen.drawing.items import DrawnPath, Image, leaves
from aidgen.drawing.silhouettes.families import family_named
from aidgen.drawing.silhouettes.picture import ShipLook, ship_picture
from tests.drawing.making import picture, svg, theme_of


@pytest.mark.parametrize(("length", "kind"), [(30, Image), (120, DrawnPath)])
def test_a_fine_line_stays_a_vector_where_the_picture_is_large_enough_to_print_it(length, kind):
    art = picture(svg('<path d="M1 1L9 9" stroke="#000" stroke-width="0.02"/>').encode())
    assert [type(leaf) for leaf, _ in leaves(picture_within(art, length, length))] == [kind]


def test_ships_of_one_class_share_their_hull_whatever_their_guns():
    theme, wedge = theme_of("name: Plain"), family_named("wedge")
    unarmed, armed = (
        ship_picture(ShipLook(wedge, "Frigate", 0.5, guns, 0), "blue", theme, 25, 25).items[0].group.items
        for guns in (0, 3)
    )
    assert (len(unarmed), len(armed)) == (1, 4)
    assert armed[0].group is unarmed[0].group
