"""The rules on one page: the reference cards, each level's card, and the house rules."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from aidgen import markup
from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.column import BlockColumn
from aidgen.aids.blocks.table import CellTable
from aidgen.aids.blocks.table_cells import Cell
from aidgen.aids.blocks.text import Paragraphs
from aidgen.aids.card_face import Card
from aidgen.aids.cards import read_card
from aidgen.aids.counting import orders
from aidgen.aids.house_rules_list import house_rules, variant_notes
from aidgen.aids.piece import Job, drawing
from aidgen.drawing.items import Group
from aidgen.files.sizes import Size
from aidgen.handout.columns import GUTTER, in_columns
from aidgen.rules.schema.pieces import CardSpec

COLUMN, USUAL_TYPE = 50, 7.8  # The least width of a column, in millimetres, for type of so many points.
SCALES = (1.25, 1.18, 1.1, 1, 0.9)


def _flush(text: Paragraphs) -> Paragraphs:
    """A card's centred headline would outshout the sections' titles."""
    if text.look == "heading":
        return Paragraphs([markup.bold(line.replace(markup.BOLD, "")) for line in text.lines])
    return replace(text, align="left")


def _body(card: Card) -> list[Block]:
    blocks = (_flush(block) if isinstance(block, Paragraphs) else block for block in card.blocks)
    return [*blocks, *([Paragraphs([card.foot], "small")] if card.foot else [])]


def _section(title: str, blocks: list[Block]) -> Block:
    return BlockColumn([Paragraphs([title], "heading"), BlockColumn(blocks)], closer=True)


def _level(card: Card) -> Block:
    """Under a badge of its colour, and without what only decorates the card."""
    cells = Cell(card.title, "strong", colour=card.colour), Cell(card.corner, "muted")
    head = CellTable((Cell("", "head"),) * 2, [cells])
    return BlockColumn([head, *(block for block in _body(card) if not block.rank)], closer=True)


def _in_reference(specs: Mapping[str, CardSpec]) -> dict[str, CardSpec]:
    """The cards that the page carries, with the reference cards first."""
    ordered = sorted(specs.items(), key=lambda item: not item[1].reference)
    return {key: spec for key, spec in ordered if _is_carried(spec)}


def _is_carried(spec: CardSpec) -> bool:
    return bool(spec.reference or spec.pips) if spec.in_reference is None else spec.in_reference


def _blocks(job: Job) -> Iterator[Block]:
    rules = job.fleet.rules
    if changes := house_rules(rules):
        yield _section(markup.marked("House rules", True), changes)
    if notes := variant_notes(rules):
        yield _section("Notes for this game", notes)
    specs = rules.game.cards
    wanted = _in_reference(specs)
    for key, found in groupby(orders(wanted, "cards", job), lambda order: order.key):
        cards = [read_card(key, order.front, job) for order in found]
        if specs[key].reference:
            yield from (_section(card.title, _body(card)) for card in cards)
        else:
            yield _section(cards[0].kicker or rules.label(key), [_level(card) for card in cards])


def reference(job: Job, area: Size) -> list[Group]:
    """Its pages: one, unless the type may not shrink enough."""
    across = max(1, int(area[0] / (COLUMN * job.style.body.size / USUAL_TYPE + GUTTER)))
    with drawing("the rules reference", job.fleet.rules.place("cards")):
        return in_columns(
            list(_blocks(job)), area, [(across, job.style.tighter(scale, 0)) for scale in SCALES]
        )
