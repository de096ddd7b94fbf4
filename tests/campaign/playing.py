"""Fleets in memory, taken from game to game."""

from textwrap import dedent

import aidgen
from aidgen.aids.portrait import build_of, family_of
from aidgen.drawing.theme import load_theme
from aidgen.fleet.side_families import SIDE_FAMILY
from aidgen.rules.loading import Named

LEAGUE = """\
game: delta-vector
title: Spring ladder  # Second season.
limit: 60

sides:
  Wardens: {colour: green}
  Reavers: {limit: 70}

ships:
  - {name: Bastion, side: Wardens, player: Seat 1, defence: 6, thrust: 2, record: {Kills: 2},
     weapons: [{type: missiles, dice: 2, ammo: 4}], stores: [{name: Drones, count: 6}],
     damage: {hull: heavy, mobility: 1, weapons: {1: {spent: 3}}, stores: {Drones: {spent: 2}}}}
  # Broke up in the last turn.
  - {name: Needle, side: Wardens, player: Seat 2, defence: 2, thrust: 5, damage: {hull: destroyed}}
  - {name: Tabard, side: Wardens, player: Seat 2, defence: 4, thrust: 3}
  - {name: Grandam, side: Wardens, defence: 5, thrust: 2, status: laid-up}
  - {name: Low Tide, side: Reavers, player: Seat 3, defence: 7, thrust: 1, gm_notes: Xyzzy will defect.}
  - {name: Skua, side: Reavers, player: Seat 4, squadron: Pickets, defence: 2, thrust: 5, count: 3}
"""
CREW = """\
game: battlestations
variants: [expanded-damage]
scenario:
  players:
    Seat 1: {secret: You left the hatch open.}
ships:
  - name: Slow Otter
    side: Survey
    gm_notes: Xyzzy is in the hold.
    record: {Missions: 3}
    layout: |
      .   HE  .
      CA  LS  MB
      SC  TE  HY
      EN  .   EN
    characters:
      - {name: Rivet, player: Seat 1, species: silicoid, profession: engineer, rank: 2,
         athletics: 2, combat: 1, engineering: 3, piloting: 0, science: 1}
      - {name: Rudder, player: Seat 2, species: human, profession: pilot,
         athletics: 1, combat: 1, engineering: 1, piloting: 4, science: 0}
    damage: {wounds: {Rivet: 3}, luck: {Rudder: 2}}
"""
PATROL = """\
game: battlestations
variants: [expanded-damage]
ships:
  - name: Slow Otter
    crew: 6
    layout: |
      .   .   HE  .   .
      .   CA  LS  MB  .
      CA  SC  TE  HY  .
      .   EN  LS  EN+ .
      .   .   EN  .   .
    damage:
      hull: 17
      layout: {"7,5": eliminated, "6,8": destroyed, "9,7": 1}
"""


class Club:
    """Some files, and the fleet of the latest game."""

    def __init__(self, text=None, files=None, names=None, **loading):
        files = {**({"fleet.yaml": dedent(text).lstrip("\n")} if text else {}), **(files or {})}
        self.workspace, self.names = aidgen.MemoryWorkspace(files), names or ["fleet.yaml"]
        self.fleet = aidgen.load(*self.names, workspace=self.workspace, needs_ships=False, **loading)

    def next(self, output=None, **choices):
        result = aidgen.next_game(self.fleet, output, write=False, **choices)
        self.names = [file.path for file in result.files]
        self.save(*(file.content for file in result.files))
        return result

    def save(self, *contents):
        for name, content in zip(self.names, contents, strict=True):
            self.workspace.write(name, content)
        self.content = contents[0]
        self.fleet = aidgen.load(*self.names, workspace=self.workspace, needs_ships=False)

    @property
    def text(self):
        return self.content.decode()

    def edit(self, old, new):
        assert old in self.text
        self.save(self.text.replace(old, new).encode())

    def __getitem__(self, name):
        return next(ship for ship in self.fleet.roster if ship.name == name)

    def looks(self):
        """Each ship's tag, side's colour and all that decides its picture, by its name."""
        theme, spec = load_theme(self.workspace, Named("default")), self.fleet.rules.game.picture
        found = {}
        for ship in self.fleet.roster:
            family, colour = ship.scope[SIDE_FAMILY], ship.scope["side_colour"]
            picture = family_of(family, theme), family.build or build_of(ship.scope, spec)
            found[ship.name] = ship.tag, (theme.colour(colour), theme.pattern(colour)), picture
        return found


def codes(error):
    return [problem.code for problem in error.value.problems]
