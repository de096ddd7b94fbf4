"""A ship of each built-in game, and every line that its pieces would say, without drawing them."""

from aidgen import markup
from aidgen.formulas.values import show
from aidgen.rules.formula_walk import FormulaWalk

DV, BS, FT = "delta-vector", "battlestations", "full-thrust"
SHIPS = {
    DV: "{name: A, defence: 4, thrust: 5, size: large, cq_range: 9, weapons: [beam 3]}",
    BS: "{name: A, layout: MB HE CA / HY LS SC / EN TE EN, "
    "characters: [{name: B, species: human, profession: pilot, engineering: 3}]}",
    FT: "{name: A, mass: 60, hull: 15, armour: 2, thrust: 5, ftl: true, systems: screen, "
    "weapons: [beam 2, pulse torpedo]}",
}


class TextCollector(FormulaWalk):
    def __init__(self):
        self.lines = set()

    def add(self, words):
        self.lines.update(map(str.strip, markup.plain(markup.unmarked(words)).splitlines()))

    def visit(self, key, written, scope):
        if key not in ("colour", "icon", "flip"):
            self.add(show(written(scope)))


def lines_of(fleet):
    rules, ship, walk = fleet.rules.game, fleet.ships[0].scope, TextCollector()
    for piece in (rules.sheet, rules.strip):
        walk.blocks(piece.blocks, ship)
    for spec in (*rules.cards.values(), *rules.tokens.values()):
        walk.entry(spec, ship if spec.over == "ship" else fleet.scope)
    walk.entry(rules.rulings, fleet.scope)
    for level in (level for track in ship["tracks"] for level in track.levels):
        walk.add(f"{level.name}\n{level.brief}")
    return walk.lines
