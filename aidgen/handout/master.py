"""The sections that only the game master's handout has."""

from collections.abc import Iterator, Sequence
from typing import Any

from markupsafe import Markup

from aidgen import markup
from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.table import CellTable
from aidgen.aids.piece import drawing
from aidgen.explain.changes import house_rule_differences
from aidgen.files.sizes import Size
from aidgen.fleet.model import Ship
from aidgen.handout.after_action import after_action
from aidgen.handout.columns import parts
from aidgen.handout.damage_tracker import damage_tracker
from aidgen.handout.page_setter import fleet_file
from aidgen.handout.roster_table import roster_tables
from aidgen.html.context import TemplateContext

TABLE_SCALE = 1.2
TABLE_SHARE = 0.8  # The most of a page that one part of a table takes, which leaves room for headings.


def table_slots(table: Block, context: TemplateContext, area: Size) -> list[Markup]:
    """A table for a template, in as many parts as it needs to run over pages."""
    style = context.style.tighter(TABLE_SCALE, 0, breaks=True)
    return [context.slot(part) for part in parts(table, (area[0], area[1] * TABLE_SHARE), style)]


class Master:
    """Draws the sections that only the game master's template is given."""

    def __init__(self, context: TemplateContext, area: Size) -> None:
        self.context, self.job, self.area, self.rules = context, context.job, area, context.job.fleet.rules

    def names(self, to_print: Sequence[Sequence[str]]) -> dict[str, Any]:
        """`to_print` are the rows of the list of things to print, if there is to be one."""
        job, heads = self.job, ("File", "Holds", "Pages", "Print on", "Then")
        with drawing("the game master's handout", fleet_file(job.fleet)):
            return {
                "roster": [slot for table in roster_tables(job) for slot in self._drawn(table)],
                "gm_notes": [self._notes_on(ship) for ship in job.fleet.roster if ship.gm_notes],
                "tracker": [self.context.slot(page) for page in damage_tracker(job, self.area)],
                "after_action": [self.context.slot(page) for page in after_action(job, self.area)],
                "changes": list(self._changes()),
                "odds": self._odds(),
                "rulings": self._rulings(),
                "to_print": self._drawn(CellTable.of(heads, to_print)) if to_print else [],
            }

    def _drawn(self, block: Block) -> list[Markup]:
        return table_slots(block, self.context, self.area)

    def _notes_on(self, ship: Ship) -> dict[str, object]:
        text = self.context.printable(ship.gm_notes, f"the notes on {ship.name}", ship.data.at("name"))
        return {"ship": self.context.ship(ship), "text": text}

    def _changes(self) -> Iterator[dict[str, Any]]:
        differences = house_rule_differences(self.rules)
        for variant in self.rules.house_rules:
            head = variant.head
            rows = [(each.subject, each.old, each.new) for each in differences if each.variant == head.name]
            table = self._drawn(CellTable.of(("Rule", "Core rules", "In this game"), rows)) if rows else []
            yield {"name": head.name, "why": self.rules.why(variant), "credits": head.credits, "table": table}

    def _odds(self) -> list[dict[str, object]]:
        if not self.rules.house_rules:
            return []
        from aidgen.handout.odds_charts import odds_charts

        return list(odds_charts(self.context, self.area))

    def _rulings(self) -> list[dict[str, str]]:
        """One that a house rule has overturned has no words left, and is left out."""
        found = []
        for key, ruling in self.rules.game.rulings.items():
            words = self.job.evaluator.say(ruling.text, self.job.fleet.scope, mark=True)
            if text := markup.marked(words, ("rulings", key) in self.rules.changed):
                found.append({"text": text, "standing": ruling.standing})
        return found
