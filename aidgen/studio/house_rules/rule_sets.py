"""Turning variants on and off: those that come with the game, and those in the folder."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from aidgen.problems import COMMAND_LINE, InputError, Place, refusal
from aidgen.rules.loading import Named, find_game, load_rules
from aidgen.rules.references import overlap
from aidgen.rules.variant import Change
from aidgen.studio.calls import action
from aidgen.studio.comments import with_comments_of
from aidgen.studio.house_rules.in_force import InForce, RuleSet, add_name, in_force
from aidgen.studio.house_rules.rulebook import Rulebook, may_write, rulebook, set_name
from aidgen.studio.ships.selection import gone
from aidgen.studio.visit import Visit

_SAYS_VARIANT = re.compile(rb"^(\xef\xbb\xbf)?[\"'{]*variant[\"']?\s*:", re.MULTILINE)


class OfferedSet(NamedTuple):
    """A variant with a tick box."""

    name: str
    title: str
    why: str
    is_on: bool
    is_fixed: bool
    is_ours: bool
    builds_on: list[str]


def _on_offer(visit: Visit) -> dict[str, RuleSet]:
    force, workspace = in_force(visit), visit.session.workspace
    found = {file: force.read(file) for file in map(workspace.real, force.ready_made.values())}
    for folder in dict.fromkeys([visit.folder.root, *(file.parent for file in force.heads)]):
        for file in workspace.files_in(folder):
            with suppress(InputError):
                is_yaml = file.suffix.lower() in (".yaml", ".yml") and visit.folder.holds(file)
                if is_yaml and _SAYS_VARIANT.search(workspace.read_bytes(file).replace(b"\0", b"")):
                    each = force.read(workspace.real(file))
                    found |= {each.file: each} if _is_for_the_game(force, each) else {}
    return {set_name(visit, file): each for file, each in (found | force.sets).items()}


def _is_for_the_game(force: InForce, found: RuleSet) -> bool:
    game, real = found.data.get("game"), force.workspace.real
    named = Named(str(game), Place(str(found.file)))
    return not game or real(find_game(force.workspace, named)) == real(force.game)


def offered_sets(visit: Visit) -> list[OfferedSet]:
    """The game's own first, and then the folder's."""
    force = in_force(visit)
    return [
        OfferedSet(
            name,
            each.title,
            str(each.data.get("why") or ""),
            each.file in force.sets,
            each.file in force.fixed or not force.heads,
            may_write(visit, each),
            [force.read(base).title for base in each.bases],
        )
        for name, each in _on_offer(visit).items()
    ]


@action
def turn(visit: Visit, *, name: str, value: bool) -> None:
    """Puts a variant in force, or takes it out."""
    found = _on_offer(visit).get(name)
    if found is None:
        raise gone("set of rules")
    if value != (found.file in in_force(visit).sets):
        (_turn_on if value else _turn_off)(visit, found)


def _book(visit: Visit) -> Rulebook | None:
    with suppress(InputError):
        return rulebook(visit)
    return None


def _turn_on(visit: Visit, found: RuleSet) -> None:
    force, book = in_force(visit), _book(visit)
    own = book.own if book else None
    if book is None or (own and own.file in found.bases):
        force.turn_on(visit, found.file)
        return
    theirs = _changes_with(book, found)
    force.turn_on(visit, found.file, before=own.file if own else None)
    if own and any(overlap(mine.path, each.path) for mine in book.changes for each in theirs):
        with visit.editing(own.file) as editor:
            add_name(editor, "builds_on", force.name_for(found.file, own.file))
        visit.answer["notice"] = f"Where {own.title} and {found.title} differ, {own.title} wins."


def _changes_with(book: Rulebook, found: RuleSet) -> list[Change]:
    """What a variant would change. Raises `InputError` if it cannot stand beside those in force."""
    files = [*(each.file for each in book.below.variants), found.file]
    try:
        rules = load_rules(
            book.force.workspace, Named(str(book.force.game)), [Named(str(file)) for file in files]
        )
    except InputError as error:
        if any(problem.code == "variant-conflict" for problem in error.problems):
            others = ", ".join(each.head.name for each in book.below.variants)
            message = f"{found.title} changes the same rule as a set that is on ({others})"
            raise refusal(COMMAND_LINE, "variant-conflict", message, "turn that one off first") from error
        return []  # Its own faults are shown once it is on, where they can be mended.
    return [change for change in rules.changes if change.variant.file == found.file]


def _turn_off(visit: Visit, found: RuleSet) -> None:
    """What builds on it goes off too, but for the user's own changes, which stay if they can stand alone."""
    force, book = in_force(visit), _book(visit)
    above = [each for each in force.sets.values() if force.builds_on(each.file, found.file)]
    if book and book.own and book.own in above and _freed(visit, book, book.own, [found, *above]):
        above.remove(book.own)
    _unlist(visit, [found, *above])
    if above:
        titles = ", ".join(each.title for each in above)
        visit.answer["notice"] = f"{titles} went off too, as it builds on {found.title}. Nothing is lost."


def _freed(visit: Visit, book: Rulebook, own: RuleSet, bases: list[RuleSet]) -> bool:
    """Has the user's variant no longer build on these. It cannot if it changes an entry that they add."""
    real, going = book.force.workspace.real, [each.file for each in bases if each != own]
    added = [
        each.path for each in book.below.changes if each.old is None and real(each.variant.file) in going
    ]
    for mine in book.changes:
        anchor = (*mine.path[:-2], str(mine.new).partition(" ")[2])  # For one that is placed `after` another.
        if any(overlap(mine.path, path) or anchor == path for path in added):
            return False
    _drop_names(visit, own.file, "builds_on", going)
    return True


def _unlist(visit: Visit, going: list[RuleSet]) -> None:
    force = in_force(visit)
    if any(each.file in force.fixed for each in going):
        raise refusal(COMMAND_LINE, "cannot-edit", "the studio was started with rules that need this set")
    for file in force.heads:
        _drop_names(visit, file, "variants", [each.file for each in going])


def _drop_names(visit: Visit, file: Path, key: str, going: list[Path]) -> None:
    before = visit.content(file) or b""
    with visit.editing(file) as editor:
        for each in going:
            in_force(visit).drop_name(editor, key, each)
    visit.write(file, with_comments_of(before, editor.content, str(file), visit.session.launch.encoding))
