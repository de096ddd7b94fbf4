"""Tokens, counted from the fleet."""

from collections.abc import Iterable, Iterator

from aidgen import markup
from aidgen.aids.counter_face import counter_face
from aidgen.aids.counting import Order, orders, pips
from aidgen.aids.piece import Job, Piece, drawing
from aidgen.aids.portrait import Portrait, portrait
from aidgen.aids.standees import standee_strip, standees
from aidgen.aids.token_face import height_of, pictured_face, token_face
from aidgen.aids.token_words import Token
from aidgen.drawing.items import Group
from aidgen.files.pictures import read_picture
from aidgen.files.sizes import Size
from aidgen.formulas.formula import Names
from aidgen.formulas.values import FormulaError
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema import pieces as schema
from aidgen.rules.schema.common import name_of
from aidgen.rules.scope import named

STANDEE_HEIGHT = 1.5  # Times its width, where it gives none.
GAP = 2  # Round and hexagonal tokens share no cuts, and need room for a punch or scissors.


def tokens(job: Job) -> Iterator[Piece]:
    """Every token that the fleet needs."""
    yield from ordered_tokens(orders(job.fleet.rules.game.tokens, "tokens", job), job)
    if job.settings.standees:
        yield from standees(job)


def ordered_tokens(wanted: Iterable[Order], job: Job) -> Iterator[Piece]:
    """Each copy of each of these."""
    rules, settings = job.fleet.rules, job.settings
    bleed = settings.bleed[1]
    for order in wanted:
        spec, place = rules.game.tokens[order.key], rules.place("tokens", order.key)
        shape = "square" if spec.is_rectangle else settings.token_shape or spec.outline
        size = _size(spec, shape, job)
        with drawing(f"the {order.key} token", place):
            token = _read(spec, order.front, job)
            front = back = _face(token, spec, shape, size, job)
            if order.back is not None:
                back = _face(_read(spec, order.back, job), spec, shape, size, job)
        gap = 0 if shape == "square" else max(0, GAP - 2 * bleed)
        name = (
            markup.plain(f"{token.label} {token.value}") if token.label or token.value else name_of(order.key)
        )
        has_back = job.two_sided and spec.style != "standee"
        piece = Piece(name, front, back if has_back else None, shape, bleed, gap, ships=order.ships)
        yield from [job.checked(piece, place)] * order.copies


def _size(spec: schema.TokenSpec, shape: str, job: Job) -> Size:
    """A chosen size is a rectangle's shorter side."""
    if spec.style == "chip":
        width = job.settings.chip_size or spec.size
    else:
        width = job.settings.token_size or spec.size * job.style.theme.sizes.token_scale
    if spec.style == "counter" and shape == "hex":
        return height_of(shape, width), width
    if not spec.is_rectangle:
        return width, height_of(shape, width)
    height = spec.height or spec.size * STANDEE_HEIGHT
    scale = width / (min(spec.size, height) if job.settings.token_size else spec.size)
    return round(spec.size * scale, 6), round(height * scale, 6)


def _face(token: Token, spec: schema.TokenSpec, shape: str, size: Size, job: Job) -> Group:
    bleed = job.settings.bleed[1]
    if spec.style == "standee":
        return standee_strip(token, size, bleed, job.style, may_widen="token_size" not in job.settings.given)
    if spec.style == "counter":
        counter = counter_face(token, shape, size, bleed, job.style)
        if counter:
            return counter
        token, size = token._replace(picture=None), (size[::-1] if shape == "hex" else size)
    if spec.is_rectangle or (token.picture and not token.chip):
        return pictured_face(token, shape, size, bleed, job.style)
    return token_face(token, shape, size[0], bleed, job.style)


def _picture(spec: schema.TokenSpec, scope: Names, job: Job) -> Portrait | None:
    """The `image` of the `picture_of` ship, or else the token's picture, or the ship's drawn one."""
    ship = spec.picture_of(scope) if spec.picture_of else None
    if spec.picture_of and not isinstance(ship, RuleScope | None):
        raise spec.picture_of.failure(FormulaError("this must be a ship", "add `each: ship in ships`"))
    own = portrait(ship, job.evaluator) if ship else None
    name = named(spec.picture, scope)
    if (own and not own.is_drawn) or not (spec.picture and name):
        return own
    workspace, place = job.fleet.rules.workspace, spec.picture.place
    return Portrait(read_picture(workspace, workspace.locate(name, place), place), "", job.style.theme)


def _read(spec: schema.TokenSpec, scope: Names, job: Job) -> Token:
    evaluator = job.evaluator
    return Token(
        evaluator.say(spec.label, scope),
        evaluator.say(spec.value, scope),
        evaluator.say(spec.text, scope),
        evaluator.colour(spec.colour, scope) or "tint",
        evaluator.icon(spec.icon, scope),
        pips(spec, scope),
        spec.style == "chip",
        job.variant_titles,
        _picture(spec, scope, job),
    )
