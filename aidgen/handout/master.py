"""What only the game master's handout has: roster, tracker, changes, rulings and things to print."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import Any

from markupsafe import Markup

from aidgen import markup
from aidgen.aids.binding import Binder
from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.column import BlockColumn
from aidgen.aids.blocks.table import Cell, Cells, CellTable
from aidgen.aids.odds_report import topic_blocks
from aidgen.aids.piece import Job, drawing
from aidgen.aids.registry import AIDS
from aidgen.drawing.items import Group
from aidgen.explain.changes import house_rule_differences
from aidgen.files.sizes import Size
from aidgen.fleet.model import Fleet, Ship
from aidgen.formulas.values import show
from aidgen.handout.columns import in_columns, parts
from aidgen.html.context import TemplateContext
from aidgen.odds.compare import compare
from aidgen.odds.model import Odds
from aidgen.paper.documents import document
from aidgen.problems import InputError
from aidgen.rules.references import formulas

MOST_CHARTS = 4  # For each question. `aidgen odds` has the rest.
TABLE_SCALE = 1.2


def _figures(job: Job) -> list[str]:
    """The numbers that head a ship's own sheet."""
    game = job.fleet.rules.game
    own = [*game.stats, *game.values]
    tiles = [
        spec
        for spec in (game.sheet.blocks.values() if game.sheet else ())
        if getattr(spec, "style", "") == "stats"
    ]
    read = {
        name
        for spec in tiles[:1]
        for _, each, _ in formulas(spec)
        for path in each.references
        for name in path[:1]
    }

    def is_number(name: str) -> bool:
        kinds = {type(ship.scope[name]) for ship in job.fleet.ships} - {type(None)}
        return bool(kinds) and kinds <= {int, Fraction}

    return [name for name in dict.fromkeys(own) if (name in read or not read) and is_number(name)][:6]


def _summed(figures: Sequence[str], job: Job) -> list[str]:
    """What the rules work out, such as a cost, is totalled. What is only given, such as a speed, is not."""
    game = job.fleet.rules.game
    formulas = {name: game.values[name] for name in figures if name in game.values}
    worked_out = [
        name for name, each in formulas.items() if any(read[0] != "given" for read in each.references)
    ]
    return worked_out or [name for name in figures if not getattr(game.stats.get(name), "units", ())]


def _ship_row(ship: Ship, figures: Sequence[str]) -> Cells:
    lines = markup.bold(ship.name), ship.scope["notes"], *ship.scope["notices"]
    return (
        Cell(ship.tag, colour=ship.scope["side_colour"]),
        Cell("\n".join(filter(None, lines))),
        Cell(ship.scope["ship_class"]),
        Cell(ship.player),
        *(Cell(show(ship.scope[name]), align="right") for name in figures),
    )


def _roster(job: Job) -> CellTable:
    figures = _figures(job)
    summed, rows = _summed(figures, job), []
    heads = [Cell(text, "head") for text in ("", "Ship", "Class", "Player")]
    heads += [Cell(job.fleet.rules.label(name), "head", "right") for name in figures]
    for side, ships in job.fleet.sides.items():
        totals = [show(sum(ship.scope[name] or 0 for ship in ships)) * (name in summed) for name in figures]
        words = Cell(f"{side} total: {len(ships):,} ship{'s' * (len(ships) != 1)}".strip().upper(), "strong")
        rows += [_ship_row(ship, figures) for ship in ships]
        rows.append((Cell(), words, Cell(), Cell(), *(Cell(total, "strong", "right") for total in totals)))
    used = [n for n in range(len(heads)) if any(row[n].text for row in rows)]
    return CellTable(tuple(heads[n] for n in used), [tuple(row[n] for n in used) for row in rows], ruled=True)


def _tracker(job: Job, area: Size) -> list[Group]:
    """Each ship's strip, or in a game without strips, its sheet's header and tracks."""
    game = job.fleet.rules.game
    if (spec := game.strip or game.sheet) is None:
        return []
    binder = Binder(spec.blocks, ("strip" if game.strip else "sheet", "blocks"), job.evaluator)
    if game.strip:
        keys = binder.children.get(None, [])
    else:
        keys = [key for key, block in spec.blocks.items() if block.type in ("header", "track", "grid")]
    blocks = [
        BlockColumn([block for key in keys for block in binder.named(key, ship.scope)]) for ship in job.ships
    ]
    across, sizes = game.strip.across if game.strip else 2, job.style.theme.sizes
    tight = job.style.tighter(0.84, len(binder.ranks), sizes.least_box)
    ways = [
        (across, job.style),
        (across, job.style.tighter(0.92, 0, sizes.box)),
        (across, tight),
        (across + 1, tight),
    ]
    return in_columns(blocks, area, ways, air=3.5)


def _differ(odds: Odds) -> bool:
    return any(not case.unchanged for topic in odds.topics for case in topic.cases)


def _telling_odds(fleet: Fleet) -> Odds:
    """If the usual questions are too mild to show the variants at work, one of their numbers is raised."""
    if _differ(usual := compare(fleet)):
        return usual
    settings = {name: value for topic in usual.topics for name, value in topic.settings.items()}
    for times, name in product((2, 3), settings):
        with suppress(InputError):  # The raised number may be past what the question allows.
            if _differ(odds := compare(fleet, {name: settings[name] * times})):
                return odds
    return usual


class Master:
    def __init__(self, context: TemplateContext, area: Size) -> None:
        self.context, self.job, self.area, self.rules = context, context.job, area, context.job.fleet.rules
        self.style = context.style.tighter(TABLE_SCALE, 0, breaks=True)

    def names(self, packs: Sequence[Sequence[str]]) -> dict[str, Any]:
        """`packs` are the rows that the seats add to the list of things to print."""
        job = self.job
        with drawing("the game master's handout", job.fleet.ships[0].data.place._replace(line=None)):
            return {
                "roster": self._drawn(_roster(job)),
                "tracker": [self.context.slot(page) for page in _tracker(job, self.area)],
                "changes": list(self._changes()),
                "odds": list(self._odds()),
                "rulings": self._rulings(),
                "to_print": self._drawn(
                    CellTable.of(("File", "Holds", "Pages", "Print on", "Then"), [*packs, *self._aids()])
                ),
            }

    def _drawn(self, block: Block) -> list[Markup]:
        return [
            self.context.slot(part) for part in parts(block, (self.area[0], self.area[1] * 0.8), self.style)
        ]

    def _changes(self) -> Iterator[dict[str, Any]]:
        differences = house_rule_differences(self.rules)
        for head in (variant.head for variant in self.rules.house_rules):
            rows = [(each.subject, each.old, each.new) for each in differences if each.variant == head.name]
            table = self._drawn(CellTable.of(("Rule", "Core rules", "In this game"), rows)) if rows else []
            yield {"name": head.name, "why": head.why, "credits": head.credits, "table": table}

    def _odds(self) -> Iterator[dict[str, Any]]:
        if not self.rules.house_rules:
            return
        odds, style = _telling_odds(self.job.fleet), self.context.style.tighter(1, 0, breaks=True)
        for topic in odds.topics:
            if changed := tuple(case for case in topic.cases if not case.unchanged):
                blocks = topic_blocks(odds, replace(topic, cases=changed[:MOST_CHARTS]), style, self.area)
                yield {
                    "charts": [self.context.slot(block) for block in blocks],
                    "more": len(changed[MOST_CHARTS:]),
                }

    def _rulings(self) -> list[dict[str, str]]:
        """One that a house rule has overturned has no words left, and is left out."""
        found = []
        for key, ruling in self.rules.game.rulings.items():
            words = self.job.evaluator.say(ruling.text, self.job.fleet.scope, mark=True)
            text = markup.marked(words, ("rulings", key) in self.rules.changed)
            found += [{"text": text, "standing": ruling.standing}] if text else []
        return found

    def _aids(self) -> Iterator[Sequence[str]]:
        """The sheets are in the packs already."""
        backs = self.job.settings.backs
        for key, aid in AIDS.items():
            if key != "sheets" and key in self.job.settings.only and (made := document(key, self.job)).pages:
                both = ", both sides" * (aid.card_stock and backs.endswith("edge"))
                then = "Fold, glue and cut" if aid.card_stock and backs == "fold" else "Cut out"
                holds = f"{len(made.pieces):,} {aid.noun}{'s' * (len(made.pieces) != 1)}"
                yield (
                    f"{key}.pdf",
                    holds,
                    str(len(made.pages)),
                    ("Card" if aid.card_stock else "Paper") + both,
                    then,
                )
