"""Tokens, counted from the fleet."""

from collections.abc import Iterator

from aidgen import markup
from aidgen.aids.counting import orders, pips
from aidgen.aids.piece import Job, Piece, drawing, variant_titles
from aidgen.aids.token_face import Token, token_face
from aidgen.formulas.formula import Names
from aidgen.rules.schema import pieces as schema

GAP = 2  # Round and hexagonal tokens share no cuts, and need room for a punch or scissors.


def tokens(job: Job) -> Iterator[Piece]:
    """Every token that the fleet needs."""
    rules, settings = job.fleet.rules, job.settings
    bleed = settings.bleed[1]
    for order in orders(rules.game.tokens, "tokens", job):
        spec, place = rules.game.tokens[order.key], rules.place("tokens", order.key)
        shape = settings.token_shape or spec.shape
        if spec.style == "chip":
            size = settings.chip_size or spec.size
        else:
            size = settings.token_size or spec.size * job.style.theme.sizes.token_scale
        with drawing(f"the {order.key} token", place):
            token = _read(spec, order.front, job)
            front = back = token_face(token, shape, size, bleed, job.style)
            if order.back is not None:
                back = token_face(_read(spec, order.back, job), shape, size, bleed, job.style)
        gap = 0 if shape == "square" else max(0, GAP - 2 * bleed)
        name = markup.plain(f"{token.label} {token.value}")
        yield from [
            job.checked(Piece(name, front, back if job.two_sided else None, shape, bleed, gap), place)
        ] * order.copies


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
        variant_titles(job.fleet.rules),
    )
