"""The deck: the rule file's cards, and one of the house rules in force."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import zip_longest
from weakref import WeakKeyDictionary

from aidgen import markup
from aidgen.aids.binding import Binder
from aidgen.aids.card_face import Card, CardMaker
from aidgen.aids.counting import Order, orders, pips
from aidgen.aids.evaluator import Evaluator
from aidgen.aids.house_rules_list import house_rules, variant_notes
from aidgen.aids.piece import Job, Piece, drawing, within_limit
from aidgen.drawing.items import Group
from aidgen.files.sizes import Size
from aidgen.formulas.formula import Names
from aidgen.problems import Place

LARGER_CARDS = ((76.2, 127), (105, 148))  # Millimetres.
ONE_SIZE_FORMATS = frozenset({"shop", "tts"})
Sets = list[tuple[list[Piece], int]]  # Each card's pieces, and how many copies of them.
_SHIPLESS: WeakKeyDictionary[Evaluator, Evaluator] = WeakKeyDictionary()


def _shipless(evaluator: Evaluator) -> Evaluator:
    """One for as long as the ships' own lasts, so that every seat's reference shares its blocks."""
    if evaluator not in _SHIPLESS:
        _SHIPLESS[evaluator] = Evaluator(evaluator.rules, evaluator.theme, shipless=True)
    return _SHIPLESS[evaluator]


def read_card(key: str, scope: Names, job: Job) -> Card:
    """One card's words and blocks, with the house-rule mark where the core rules would read differently."""
    rules = job.fleet.rules
    spec = rules.game.cards[key]
    evaluator = job.evaluator if spec.over == "ship" else _shipless(job.evaluator)
    binder = Binder(spec.blocks, ("cards", key, "blocks"), evaluator)
    foot = " ".join(evaluator.say(spec.foot, scope).split())
    # A ship's own card is marked block by block, as its sheet is: its title is a name, and not a rule's.
    is_changed = evaluator.marks.differs(spec.title if spec.over == "ship" else spec, scope)
    return Card(
        markup.marked(evaluator.say(spec.title, scope), is_changed),
        evaluator.say(spec.kicker, scope),
        evaluator.say(spec.corner, scope),
        evaluator.colour(spec.colour, scope),
        evaluator.icon(spec.icon, scope),
        pips(spec, scope),
        binder.blocks(scope),
        len(binder.ranks),
        markup.marked(foot, bool(foot) and evaluator.marks.differs(spec.foot, scope)),
    )


def cards(job: Job, beside_packs: bool = False) -> Iterator[Piece]:
    """The cards that are dealt in play, and then each player's reference cards.

    `beside_packs` leaves out the reference cards whose words a convention pack carries.
    """
    rules = job.fleet.rules
    with drawing("a card", rules.place("cards")):
        maker = _maker(job)
    dealt: Sets = []
    reference: Sets = []
    for order in orders(rules.game.cards, "cards", job):
        spec = rules.game.cards[order.key]
        if not (beside_packs and spec.reference and spec.in_reference is not False):
            deck = reference if spec.reference else dealt
            deck.append((_ordered(order, maker, job), order.copies))
    if not beside_packs:
        reference += [(pieces, len(job.fleet.seats)) for pieces in _variant_cards(maker, job)]
    for deck in (dealt, reference):
        within_limit(sum(len(pieces) * copies for pieces, copies in deck), rules.place("cards"))
        yield from _in_sets(deck)


def _variant_cards(maker: CardMaker, job: Job) -> Iterator[list[Piece]]:
    if job.fleet.rules.house_rules:
        yield _house_rules_card(maker, job)
    if variant_notes(job.fleet.rules):
        yield _notes_card(maker, job)


def ordered_cards(wanted: Iterable[Order], job: Job) -> Iterator[Piece]:
    """Each copy of each of these."""
    with drawing("a card", job.fleet.rules.place("cards")):
        maker = _maker(job)
    for order in wanted:
        yield from _ordered(order, maker, job) * order.copies


def _in_sets(deck: Sets) -> Iterator[Piece]:
    """One of each card, then another of each, so that each player's cards lie together."""
    copy = 0
    while deck:
        yield from (piece for pieces, _ in deck for piece in pieces)
        copy += 1
        deck = [(pieces, copies) for pieces, copies in deck if copies > copy]


def _ordered(order: Order, maker: CardMaker, job: Job) -> list[Piece]:
    """A ship's own card is never shuffled, so it is made larger where it would run on."""
    pieces = _at_one_size(order, maker, job)
    for size in _larger_sizes(job) if job.fleet.rules.game.cards[order.key].over == "ship" else ():
        if len(pieces) > 1:
            larger = replace(job, settings=job.settings.model_copy(update={"card_size": size}))
            pieces = min(pieces, _at_one_size(order, _maker(larger), larger), key=len)
    return pieces


def _larger_sizes(job: Job) -> list[Size]:
    """None if the user chose a size, or the cards are for a deck that must be all of one."""
    if "card_size" in job.settings.given or not ONE_SIZE_FORMATS.isdisjoint(job.settings.format):
        return []
    return [size for size in LARGER_CARDS if size[0] < job.area[0] * 0.75 and size[1] < job.area[1] * 0.75]


def _at_one_size(order: Order, maker: CardMaker, job: Job) -> list[Piece]:
    place = job.fleet.rules.place("cards", order.key)
    with drawing(f"the {order.key} card", place):
        back = None if order.back is None else read_card(order.key, order.back, job)
        pieces = _pieces(read_card(order.key, order.front, job), back, maker, job, place)
    return [replace(piece, ships=order.ships) for piece in pieces]


def _house_rules_card(maker: CardMaker, job: Job) -> list[Piece]:
    rules = job.fleet.rules
    place = rules.house_rules[0].body.place
    with drawing("the house rules card", place):
        foot = f"{markup.HOUSE_RULE} marks each changed rule."
        card = Card("House rules in force", "Reference", "", "", "delta", 0, house_rules(rules), 0, foot)
        return _pieces(card, None, maker, job, place)


def _notes_card(maker: CardMaker, job: Job) -> list[Piece]:
    rules = job.fleet.rules
    place = rules.variants[0].body.place
    with drawing("the card of notes", place):
        card = Card("Notes for this game", "Reference", "", "", "", 0, variant_notes(rules), 0, "")
        return _pieces(card, None, maker, job, place)


def _pieces(front: Card, back: Card | None, maker: CardMaker, job: Job, place: Place) -> list[Piece]:
    """A card that runs on to further faces has them on its own back, where there are backs."""
    fronts, backs = maker.faces(front), maker.faces(back) if back else []
    if job.two_sided and not back:
        fronts, backs = fronts[::2], fronts[1::2]
    plain = maker.back(front) if job.two_sided else None
    name = markup.plain(f"{markup.unmarked(front.title)} {front.pips or ''}")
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
