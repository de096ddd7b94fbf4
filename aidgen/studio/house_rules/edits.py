"""The actions that change a rule."""

import re
from itertools import count
from typing import Annotated, Any, Literal

from pydantic import Field

from aidgen.files.validation import keys_of
from aidgen.problems import COMMAND_LINE, refusal
from aidgen.rules.references import KeyPath
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.game import Game
from aidgen.studio.calls import action
from aidgen.studio.house_rules.figures import Figures
from aidgen.studio.house_rules.own_variant import TITLE, editing_own
from aidgen.studio.house_rules.rule_fields import FieldText, ValueKind, element_id
from aidgen.studio.house_rules.rulebook import Rulebook, rule_at, rulebook
from aidgen.studio.ships.selection import gone
from aidgen.studio.visit import Visit

RulePath = Annotated[tuple[str, ...], Field(min_length=2, max_length=16)]
_MEMBERS = ("levels", "rows", "types", "choices", "blocks")
_WORDS_IN_A_KEY = 3
_LONGEST_KEY = 60


def _holding(visit: Visit, path: KeyPath) -> Rulebook:
    """The rules, once it is sure that the entry which a path leads into is still in them."""
    book = rulebook(visit)
    owner = path[:4] if len(path) > 4 and path[2] in _MEMBERS else path[:2]
    if path[0] not in keys_of(Game) or (len(path) > 2 and rule_at(book.now, owner) is None):
        raise gone("rule")
    return book


@action
def set_value(
    visit: Visit, *, path: RulePath, kind: ValueKind, value: str | bool, optional: bool = True
) -> None:
    """Gives a rule what was typed. It is saved even if it is wrong, so that it can be put right."""
    book = _holding(visit, path)
    if isinstance(value, bool):
        off = None if optional and book.was(path) is None else "false"
        meant = "true" if value else off
    else:
        meant = FieldText(visit, book, path, kind).meant(value) or (None if optional else "")
    with editing_own(visit) as own:
        own.set(path, meant)


@action
def reset(visit: Visit, *, path: RulePath, focus: str = "") -> None:
    """Takes back the user's change to a value, or brings back an entry that they removed."""
    with editing_own(visit) as own:
        own.reset(path)
    visit.answer["focus"] = focus


@action
def set_about(visit: Visit, *, key: Literal["variant", "why", "credits"], value: str) -> None:
    """Sets the title of the user's house rules, their reason or their makers."""
    with editing_own(visit) as own:
        words = " ".join(value.split()) or (TITLE if key == "variant" else "")
        if key in own.editor.data:
            own.editor.set([key], words)
        elif words:
            own.editor.add([key], words, before=next(iter(own.book.written), None))


@action
def set_edge(visit: Visit, *, path: RulePath, value: Literal["from", "above"]) -> None:
    """Says whether a row starts at its number, or just above it."""
    book, other = _holding(visit, (*path, value)), "from" if value == "above" else "above"
    if (edge := book.value((*path, other))) is not None:
        with editing_own(visit) as own:
            own.set((*path, value), edge)
            own.set((*path, other), None)


@action
def add_step(visit: Visit, *, path: RulePath, value: str) -> None:
    """Makes a row step one more track."""
    if value in _holding(visit, (*path, "step")).entries("tracks"):
        with editing_own(visit) as own:
            own.set((*path, "step", value), "1")
        visit.answer["focus"] = element_id("choice", (*path, "step", value))


@action
def add_ruling(visit: Visit, *, name: str, words: str) -> None:
    """Adds a rule in plain words."""
    book = rulebook(visit)
    if not words.strip():
        raise refusal(COMMAND_LINE, "wrong-value", "write the rule first")
    with editing_own(visit) as own:
        own.write(
            ("rulings", _ruling_key(book, name)), {"add": True, "text": Figures(book.rules).wording(words)}
        )
    visit.answer["notice"] = "Added. It is on every player's card of house rules."


@action
def rename_ruling(visit: Visit, *, key: str, value: str) -> None:
    """Gives one of the user's own rules another name."""
    book = _holding(visit, ("rulings", key, "text"))
    if book.was(("rulings", key)) is None and " ".join(value.split()) != name_of(key):
        keys = list(book.written["rulings"])
        following = next(iter(keys[keys.index(key) + 1 :]), None)
        with editing_own(visit) as own:
            own.editor.move(("rulings", key), ("rulings", _ruling_key(book, value)), before=following)


def _ruling_key(book: Rulebook, name: str) -> str:
    """A rule in words is printed under its key, so that keeps all of its name."""
    key = "-".join(name.split())[:_LONGEST_KEY]
    key = key[:1].lower() + key[1:] if key[1:2].islower() else key
    if not key:
        raise refusal(COMMAND_LINE, "wrong-value", "give the rule a name")
    if key in book.entries("rulings") or book.was(("rulings", key)) is not None:
        raise refusal(COMMAND_LINE, "already-there", f"there is a rule called {name_of(key)} already")
    return key


@action
def add_member(visit: Visit, *, path: RulePath, words: str) -> None:
    """Adds a level to a track, before any that ends it, or a row to the foot of a table."""
    book = _holding(visit, path)
    members = book.entries(*path)
    if not members or path[2:] not in (("levels",), ("rows",)):
        raise gone("rule")
    key, name = _free_key(book, path, words, path[-1].removesuffix("s")), " ".join(words.split())
    entry: dict[str, Any] = {"add": True} | (
        {} if name_of(key) == name else {"name": Figures(book.rules).wording(name)}
    )
    order = list(members)
    final = next((at for at, each in enumerate(order) if book.value((*path, each, "final")) == "true"), None)
    with editing_own(visit) as own:
        own.write((*path, key), entry | (_picked_last(book, path) if path[-1] == "rows" else {}))
        if final is not None:
            own.arrange(path, [*order[:final], key, *order[final:]])
    visit.go(entry=element_id("entry", (*path, key)))
    visit.answer["focus"] = element_id("wording", (*path, key, "name"))


def _picked_last(book: Rulebook, path: KeyPath) -> dict[str, Any]:
    """What picks a new row, until the user says."""
    die, dice = (str(book.value((*path[:2], key)) or "") for key in ("die", "dice"))
    if die:
        return {"faces": int(die) * int(dice or 1) if f"{die}{dice}".isdecimal() else 1}
    last = book.entries(*path, list(book.entries(*path))[-1])
    edge = str(last.get("from") or last.get("above") or 0)
    if edge.isdecimal():
        return {"from": int(edge) + 1}
    return {"from": f"({edge}) + 1" if " if " in edge else f"{edge} + 1"}


def _free_key(book: Rulebook, path: KeyPath, words: str, noun: str) -> str:
    """A key made of the first few words, which formulas can use and no other entry has."""
    if not words.strip():
        raise refusal(COMMAND_LINE, "wrong-value", f"write something for the new {noun} first")
    stem = "_".join(re.findall(r"[^\W_]+", words.casefold())[:_WORDS_IN_A_KEY])[:40]
    stem = stem if stem.isidentifier() and stem.isascii() else noun
    taken = {key.replace("-", "_") for key in (*book.entries(*path), *(book.was(path) or ()))}
    return next(key for n in count(1) if (key := stem if n == 1 else f"{stem}_{n}") not in taken)


@action
def remove(visit: Visit, *, path: RulePath) -> None:
    """Takes a level, a row or a rule in words out of the game."""
    book = _holding(visit, (*path, ""))
    others = [key for key in book.entries(*path[:-1]) if key != path[-1]]
    if not others and path[0] != "rulings":
        raise refusal(COMMAND_LINE, "cannot-edit", "the only one cannot be removed", "add another first")
    with editing_own(visit) as own:
        own.set(path, None)
        if path[0] != "rulings":
            own.arrange(path[:-1], others)


@action
def move(visit: Visit, *, path: RulePath, by: Literal[-1, 1]) -> None:
    """Swaps a level or a row with its neighbour."""
    order = list(_holding(visit, (*path, "")).entries(*path[:-1]))
    if path[-1] not in order:
        return
    position = order.index(path[-1])
    if position + by in range(len(order)):
        order.insert(position + by, order.pop(position))
        with editing_own(visit) as own:
            own.arrange(path[:-1], order)
