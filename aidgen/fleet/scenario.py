"""A fleet file's `scenario`: what a convention pack says beside the ships."""

from collections.abc import Collection
from typing import NamedTuple

from aidgen.files.located_data import Map
from aidgen.files.pictures import Picture, read_picture
from aidgen.files.scalars import fold
from aidgen.files.validation import Model, Plain, validated
from aidgen.files.workspace import Workspace
from aidgen.fleet.report import Report


class Orders(Model):
    briefing: Plain = ""
    """Background for this side or player alone, in Markdown."""
    setup: Plain = ""
    """Their own set-up, in Markdown."""
    objective: Plain = ""
    """What they must do, in Markdown. Only they and the game master see it."""
    secret: Plain = ""
    """What only they and the game master know, in Markdown."""


class Story(Model):
    event: Plain = ""
    """When and where the game is."""
    briefing: Plain = ""
    """What everyone is told, in Markdown."""
    picture: Plain = ""
    """A picture in or under the fleet file's folder."""
    setup: Plain = ""
    """The table and the deployment, in Markdown."""
    sides: dict[Plain, Orders] = {}
    """Orders for each side."""
    players: dict[Plain, Orders] = {}
    """Orders for each player."""


class Scenario(NamedTuple):
    story: Story  # Its `sides` and `players` are spelt as the ships spell them.
    picture: Picture | None
    data: Map


def read_scenario(
    data: Map, sides: Collection[str], players: Collection[str], workspace: Workspace, report: Report
) -> Scenario:
    data = data.only(data)
    for key, names in (("sides", sides), ("players", players)):
        if isinstance(data.get(key), Map):
            known = {fold(name): name for name in names if name}
            data[key] = report.keyed(data[key], known, f"{key[:-1]} (no ship has it)")
    story, place = validated(Story, data), data.at("picture")
    picture = (
        read_picture(workspace, workspace.locate(story.picture, place), place) if story.picture else None
    )
    return Scenario(story, picture, data)
