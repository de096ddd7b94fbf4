"""A piece: one thing to cut out. And the job that all of a build's pieces are made for."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from aidgen import limits, markup
from aidgen.aids.blocks.box_addresses import AddressingEvaluator
from aidgen.aids.evaluator import Evaluator
from aidgen.drawing.items import Group, NoRoom, Undrawable
from aidgen.drawing.preflight import Preflight
from aidgen.drawing.shapes import Bounds, Outline, cut_line
from aidgen.drawing.style import Style
from aidgen.files.sizes import Size
from aidgen.fleet.model import Fleet, Ship
from aidgen.formulas.formula import Names
from aidgen.print_options import PrintOptions
from aidgen.problems import InputError, Place, Problem, quoted, refusal
from aidgen.rules.rules import Rules, RuleScope, outer_scope


@dataclass(frozen=True, eq=False)
class Piece:
    """One sheet, strip, card or token."""

    name: str
    front: Group  # As large as the piece when cut. Its bleed lies outside that.
    back: Group | None = None
    shape: str = "square"
    bleed: float = 0
    gap: float = 0  # Between this and its neighbours; without one they share a cut.
    cut: bool = True  # False where the piece draws its own edge, or has none.
    ships: Sequence[Ship] = field(default=(), repr=False)  # Whose own it is. Most cards are nobody's.

    @property
    def edge(self) -> Outline:
        """The line that it is cut along."""
        return cut_line(self.shape, self.front.width, self.front.height)


def variant_titles(rules: Rules) -> str:
    """The house rules' titles after their mark, or nothing if there are none."""
    titles = ", ".join(variant.head.name for variant in rules.house_rules)
    return titles and f"{markup.HOUSE_RULE} {titles}"


def rules_in_force(rules: Rules) -> str:
    """The game and its house rules, as every page and card names them."""
    return f"{rules.game.name} · {variant_titles(rules) or 'core rules'}"


@dataclass(eq=False)
class Job:
    """A checked fleet, with the options and the theme that it is printed in."""

    fleet: Fleet
    settings: PrintOptions
    style: Style
    area: Size  # What an upright page has room for, over its footer.
    progress: Callable[[int], None] = lambda done: None
    preflight: Preflight = field(default_factory=Preflight)
    notes: list[str] = field(default_factory=list)  # What the build's summary must say of its pieces.
    only_for: frozenset[Ship] | None = None  # If given, no other ship's pieces need be made.
    checks_put_off: list[Callable[[], None]] | None = None  # If given, `check` adds its work to these.

    @cached_property
    def evaluator(self) -> Evaluator:
        """The one that all of this job's ships share."""
        kind = AddressingEvaluator if self.settings.fillable else Evaluator
        return kind(self.fleet.rules, self.style.theme)

    @cached_property
    def in_force(self) -> str:
        """The game and its house rules, as each piece names them."""
        return rules_in_force(self.fleet.rules)

    @cached_property
    def variant_titles(self) -> str:
        """The house rules alone, as a token names them."""
        return variant_titles(self.fleet.rules)

    @property
    def ships(self) -> list[Ship]:
        """Side by side, and within a side as the files list them."""
        every = [ship for side in self.fleet.sides.values() for ship in side]
        return every if self.only_for is None else [ship for ship in every if ship in self.only_for]

    def ships_in(self, scope: Names) -> tuple[Ship, ...]:
        """The ships that a card's or token's `each` has come to in this scope, whose own piece it is."""
        values = outer_scope(scope)[1].values()
        scopes = (value for value in values if isinstance(value, RuleScope))
        return tuple(self._ship_of[each] for each in scopes if each in self._ship_of)

    @cached_property
    def _ship_of(self) -> dict[RuleScope, Ship]:
        return {ship.scope: ship for ship in self.fleet.ships}

    def needs(self, scope: Names) -> bool:
        """Whether the card or token of this scope must be made."""
        return self.only_for is None or not self.only_for.isdisjoint(self.ships_in(scope))

    @property
    def two_sided(self) -> bool:
        """Whether cards and tokens have backs."""
        return self.settings.backs != "none"

    def checked(self, piece: Piece, place: Place) -> Piece:
        """The piece, if it passes the check before printing."""
        for face in filter(None, (piece.front, piece.back)):
            within = cut_line(piece.shape, face.width, face.height, piece.bleed).bounds
            self.check(face, within, piece.name, place, piece.edge if piece.shape != "square" else None)
        return piece

    def check(
        self, drawn: Group, within: Bounds, name: str, place: Place, edge: Outline | None = None
    ) -> None:
        """Raises `InputError` if a drawing fails the check before printing."""
        self._now_or_later(partial(self._check_now, drawn, within, name, place, edge))

    def finish_checking(self) -> None:
        """Frees what the check has noted of the drawings so far, which will not be placed again."""
        self._now_or_later(self.preflight.forget)

    def _now_or_later(self, work: Callable[[], None]) -> None:
        if self.checks_put_off is None:
            work()
        else:
            self.checks_put_off.append(work)

    def _check_now(self, drawn: Group, within: Bounds, name: str, place: Place, edge: Outline | None) -> None:
        if faults := self.preflight.faults(drawn, within, edge):
            hint = "change the theme, the size or the text"
            raise InputError(*(Problem(place, f.code, f"{name}: {f.message}", hint) for f in faults[:5]))


@contextmanager
def drawing(what: str, place: Place, ship: Ship | None = None) -> Iterator[None]:
    """Turns a failure to draw into a problem that names the piece."""
    try:
        yield
    except NoRoom as error:
        message = f"{quoted(markup.plain(str(error)))} does not fit on {what}"
        raise refusal(place, "does-not-fit", message, "shorten it, or choose a larger size") from error
    except Undrawable as error:
        raise refusal(place, error.code, f"{what}: {error}", error.hint) from error
    except InputError as error:
        named = (
            replace(problem, ship=problem.ship or (ship.name if ship else None)) for problem in error.problems
        )
        raise InputError(*named) from error


def within_limit(count: int, place: Place) -> int:
    """The same count of pieces. Raises `InputError` if it is past the limit."""
    if count > limits.PIECES:
        message = f"this makes more than the limit of {limits.PIECES:,} pieces"
        raise refusal(place, "too-large", message, "print fewer copies, or part of the fleet")
    return count


def copied(pieces: Sequence[Piece], settings: PrintOptions) -> list[Piece]:
    """The pieces, as many times over as `copies` asks."""
    within_limit(len(pieces) * settings.copies, settings.place("copies"))
    return list(pieces) * settings.copies
