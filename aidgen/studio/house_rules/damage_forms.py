"""The forms of a table with its rows, and of a track with its levels."""

from collections.abc import Iterator

from aidgen.rules.references import KeyPath
from aidgen.rules.schema.common import name_of
from aidgen.studio.controls import Control, as_text
from aidgen.studio.house_rules.entry_forms import (
    EntryForm,
    called,
    name_field,
    options_used,
    own_values,
    removed_entries,
)
from aidgen.studio.house_rules.figures import Figures
from aidgen.studio.house_rules.rule_fields import RuleField, element_id
from aidgen.studio.house_rules.rulebook import Rulebook
from aidgen.studio.rendering import calling

_EDGES = {"from": "At that number", "above": "Just above it"}
_NOT_FOR_DAMAGE = ("ink", "muted", "rule", "tint")


def table_forms(book: Rulebook, path: KeyPath) -> list[EntryForm]:
    """The table itself, and then each row."""
    fields, has_die = [name_field(path)], bool(book.was((*path, "die")) or book.value((*path, "die")))
    if has_die:
        fields.append(RuleField((*path, "dice"), "Dice", "number", placeholder="1"))
        fields.append(RuleField((*path, "die"), "Sides", "number", optional=False))
    rows = [_row(book, (*path, "rows", key), has_die) for key in book.entries(*path, "rows")]
    own = EntryForm(path, "", [*fields, *own_values(book, path)])
    return [own, *options_used(book, path), *rows, *removed_entries(book, (*path, "rows"))]


def _row(book: Rulebook, path: KeyPath, has_die: bool) -> EntryForm:
    edge = "above" if book.value((*path, "above")) is not None else "from"
    if has_die:
        pick = RuleField(
            (*path, "faces"), "On a roll of", "word", optional=False, placeholder="4, 1-3, 5+ or odd"
        )
        gist, extras = f"Roll of {Figures(book.rules).shown_wording(as_text(book.value(pick.path)))}", []
    else:
        pick = RuleField((*path, edge), "Threshold", "formula", optional=False)
        gist = f"{name_of(edge)} {Figures(book.rules).shown_formula(str(book.value(pick.path)))}"
        calls = calling("house_rules.edits.set_edge", path=path)
        extras = [
            (pick.id, Control(element_id("edge", path), "It starts", "choice", calls, edge, options=_EDGES))
        ]
    steps = list(_steps(book, path))
    fields = [name_field(path), pick, *steps, *_effects(book, path)]
    extras += _another_step(book, path, (steps or [pick])[-1])
    if book.value((*path, "each")):
        gist = "Repeats for several results"
    return EntryForm(
        path, called(book, path), fields, gist, folds=True, moves=not has_die, removable=True, extras=extras
    )


def _steps(book: Rulebook, path: KeyPath) -> Iterator[RuleField]:
    """For each track that a row steps: a level to go to, or some boxes to cross."""
    for track in (book.was((*path, "step")) or {}) | book.entries(*path, "step"):
        at, name = (*path, "step", track), called(book, ("tracks", track))
        amount = book.value(at)
        levels = _levels_to_go_to(book, ("tracks", track, "levels"), amount)
        crosses = amount is not None and amount not in levels
        options = {"": "No effect", amount if crosses else "1": "Cross boxes"} | levels
        yield RuleField(at, name, "choice", options=options)
        if crosses:
            yield RuleField(at, f"{name}: how many", "formula", optional=False)


def _levels_to_go_to(book: Rulebook, path: KeyPath, chosen: str | None) -> dict[str, str]:
    levels = {key: f"Go to {called(book, (*path, key))}" for key in book.entries(*path)}
    if chosen and chosen not in levels and book.was((*path, chosen)) is not None:
        levels[chosen] = f"Go to {name_of(chosen)} (removed)"
    return levels


def _another_step(book: Rulebook, path: KeyPath, after: RuleField) -> list[tuple[str, Control]]:
    stepped = (book.was((*path, "step")) or {}) | book.entries(*path, "step")
    tracks = (key for key in book.entries("tracks") if key not in stepped)
    options = {key: called(book, ("tracks", key)) for key in tracks if not book.value(("tracks", key, "to"))}
    calls, label = calling("house_rules.edits.add_step", path=path), "Also damages" if stepped else "Damages"
    control = Control(element_id("step", path), label, "choice", calls, options={"": "Nothing"} | options)
    return [(after.id, control)] if options else []


def _effects(book: Rulebook, path: KeyPath) -> Iterator[RuleField]:
    """The fields that a row and a level share."""
    yield RuleField((*path, "text"), "Its effects in words, one a line", "lines")
    yield RuleField((*path, "brief"), "Shorter words for the sheet", "lines", placeholder="The same words")
    for key in book.entries("modifiers"):
        yield RuleField(
            (*path, "modifiers", key), called(book, ("modifiers", key)), "formula", placeholder="0"
        )
    rolled = (key for key in book.entries("tables") if book.value(("tables", key, "die")))
    if tables := {key: called(book, ("tables", key)) for key in rolled}:
        yield RuleField((*path, "roll"), "Then roll on", "choice", options={"": "No table"} | tables)
    colours = {name: name_of(name) for name in book.theme.spec.colours if name not in _NOT_FOR_DAMAGE}
    yield RuleField((*path, "colour"), "Colour", "choice", options={"": "As usual"} | colours)
    yield from own_values(book, path, path[:2])


def track_forms(book: Rulebook, path: KeyPath) -> list[EntryForm]:
    """The track itself, and then each level."""
    levels = [_level(book, (*path, "levels", key)) for key in book.entries(*path, "levels")]
    own = EntryForm(path, "", [name_field(path), *_track_fields(book, path), *own_values(book, path)])
    return [own, *options_used(book, path), *levels, *removed_entries(book, (*path, "levels"))]


def _track_fields(book: Rulebook, path: KeyPath) -> Iterator[RuleField]:
    if book.value((*path, "to")) is not None:
        yield RuleField((*path, "from"), "First number", "formula", placeholder="0")
        yield RuleField((*path, "to"), "Last number", "formula", optional=False)
        return
    yield RuleField((*path, "start"), "Before any damage", "word", placeholder="Undamaged")
    if book.value((*path, "boxes")) is not None:
        yield RuleField((*path, "boxes"), "Boxes", "formula", optional=False)
    limit = (*path, "repair", "levels_from_worst")
    yield RuleField(limit, "Levels that repairs can regain", "formula", placeholder="Any")


def _level(book: Rulebook, path: KeyPath) -> EntryForm:
    fields = [
        name_field(path),
        RuleField((*path, "boxes"), "Boxes", "formula", placeholder="1"),
        *_effects(book, path),
        RuleField((*path, "final"), "The track ends here", "switch"),
    ]
    figures = Figures(book.rules)
    words = figures.shown_wording(str(book.value((*path, "text")) or "")).splitlines()
    for key, amount in book.entries(*path, "modifiers").items():
        words.append(f"{called(book, ('modifiers', key))} {figures.shown_formula(str(amount))}")
    return EntryForm(
        path, called(book, path), fields, "; ".join(words), folds=True, moves=True, removable=True
    )
