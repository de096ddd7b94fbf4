"""The deck: the rule file's cards, and one of the house rules in force."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from aidgen import markup
from aidgen.aids.binding import Binder
from aidgen.aids.blocks.base import Block, Titled
from aidgen.aids.blocks.text import Paragraphs
from aidgen.aids.card_face import Card, CardMaker
from aidgen.aids.counting import orders, pips
from aidgen.aids.evaluator import Evaluator
from aidgen.aids.piece import Job, Piece, drawing, variants_in_force, within_limit
from aidgen.drawing.items import Group
from aidgen.explain.changes import ABSENT, Difference, describe
from aidgen.formulas.formula import Names
from aidgen.problems import InputError, Place
from aidgen.rules.rules import Rules

LONGEST_CHANGE = 110  # A new level that takes more characters to tell is left to its own card.


def read_card(key: str, scope: Names, job: Job) -> Card:
    """A card carries the house-rule mark where it reads differently under the core rules."""
    rules, theme = job.fleet.rules, job.style.theme
    card, spec = _unmarked(key, scope, Evaluator(rules, theme, shipless=True)), rules.game.cards[key]
    if not rules.changes:
        return card
    if spec.each:  # Its level's own label carries the mark.
        return card._replace(foot=markup.marked(card.foot, rules.reads_a_change(spec.foot)))
    try:
        core = replace(job.fleet, rules=rules.core).scope
        before = (
            repr(_unmarked(key, core, Evaluator(rules.core, theme, shipless=True)))
            if key in core.rules.game.cards
            else ""
        )
    except InputError:
        before = ""
    if repr(card) == before:
        return card
    return card._replace(
        title=markup.marked(card.title, True),
        blocks=[_with_marks(block, before) for block in card.blocks] if before else card.blocks,
        foot=markup.marked(card.foot, bool(before) and repr(card.foot) not in before),
    )


def _unmarked(key: str, scope: Names, evaluator: Evaluator) -> Card:
    spec = evaluator.rules.game.cards[key]
    binder = Binder(spec.blocks, ("cards", key, "blocks"), evaluator)
    return Card(
        evaluator.say(spec.title, scope),
        evaluator.say(spec.kicker, scope),
        evaluator.say(spec.corner, scope),
        evaluator.colour(spec.colour, scope),
        evaluator.icon(spec.icon, scope),
        pips(spec, scope),
        binder.blocks(scope),
        len(binder.ranks),
        " ".join(evaluator.say(spec.foot, scope).split()),
    )


def _with_marks(block: Block, before: str) -> Block:
    if isinstance(block, Paragraphs):
        return replace(block, lines=[markup.marked(line, repr(line) not in before) for line in block.lines])
    return replace(block, body=_with_marks(block.body, before)) if isinstance(block, Titled) else block


def _told(change: Difference) -> str:
    was = "" if change.old == ABSENT else f" (was {change.old})"
    new = change.brief if change.brief and len(change.new) > LONGEST_CHANGE else change.new
    subject = markup.bold(change.subject.replace(": ", ", ") + ":")
    return " ".join(f"{subject} {new}{was}".split())


def house_rules(rules: Rules) -> list[Block]:
    """What each variant changes, under its title."""
    differences = [each for each in describe(rules) if each.kind == "rule"]
    blocks: list[Block] = []
    for head in (variant.head for variant in variants_in_force(rules)):
        lines = [_told(each) for each in differences if each.variant == head.name]
        lines = lines or [head.why or "It changes only how pieces look."]
        blocks.append(Titled(Paragraphs(lines), head.name))
    return blocks


def cards(job: Job) -> Iterator[Piece]:
    rules = job.fleet.rules
    with drawing("a card", rules.place("cards")):
        maker = _maker(job)
    decks: dict[bool, list[tuple[list[Piece], int]]] = {False: [], True: []}
    for order in orders(rules.game.cards, "cards", job):
        place = rules.place("cards", order.key)
        with drawing(f"the {order.key} card", place):
            front, back = (
                read_card(order.key, scope, job) if scope is not None else None
                for scope in (order.front, order.back)
            )
            assert front
            decks[rules.game.cards[order.key].reference].append(
                (_pieces(front, back, maker, job, place), order.copies)
            )
    if variants := variants_in_force(rules):
        place = variants[0].body.place
        with drawing("the house rules card", place):
            foot = f"{markup.HOUSE_RULE} marks each changed rule."
            card = Card("House rules in force", "Reference", "", "", "delta", 0, house_rules(rules), 0, foot)
            decks[True].append((_pieces(card, None, maker, job, place), len(job.fleet.seats)))
    for deck in decks.values():
        within_limit(sum(len(pieces) * copies for pieces, copies in deck), rules.place("cards"))
        copy = 0
        while deck:  # In sets, so that each player's cards lie together.
            yield from (piece for pieces, _ in deck for piece in pieces)
            copy += 1
            deck = [(pieces, copies) for pieces, copies in deck if copies > copy]


def _pieces(front: Card, back: Card | None, maker: CardMaker, job: Job, place: Place) -> list[Piece]:
    """A card that runs on to further faces has them on its own back, where there are backs."""
    fronts, backs = maker.faces(front), maker.faces(back) if back else []
    if job.two_sided and not back:
        fronts, backs = fronts[::2], fronts[1::2]
    plain = maker.back(front) if job.two_sided else None
    name = markup.plain(f"{front.title} {front.pips or ''}")
    return [
        job.checked(Piece(name, one or maker.back(front), other or plain, bleed=job.settings.bleed[0]), place)
        for one, other in zip_longest(fronts, backs)
    ]


def deck_back(job: Job) -> Group:
    """One back for the whole deck."""
    with drawing("the deck's back", job.fleet.rules.place("name")):
        return _maker(job).back(Card("Cards", "", "", "black", "burst", 0, (), 0, ""))


def _maker(job: Job) -> CardMaker:
    return CardMaker(
        job.settings.card_size, job.settings.bleed[0], job.in_force, job.fleet.rules.game.name, job.style
    )
