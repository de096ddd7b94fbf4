"""Finding a game and its variants, and making one `Rules` of them."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from aidgen import limits
from aidgen.files import builtin
from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.files.validation import keys_of, validated
from aidgen.files.workspace import Workspace, beside
from aidgen.files.yaml_text import read_yaml
from aidgen.problems import COMMAND_LINE, InputError, Place, refusal, stop_on_errors, unknown
from aidgen.rules.name_checks import Resolver
from aidgen.rules.overlay import Change, Overlay, Variant
from aidgen.rules.provenance import Provenance, within_entry
from aidgen.rules.references import KeyPath, entries_read, formulas
from aidgen.rules.rules import Rules
from aidgen.rules.schema.game import Game, VariantHead


class Named(NamedTuple):
    """A built-in name or a path, and where the user wrote it."""

    name: str
    place: Place = COMMAND_LINE


def find_file(workspace: Workspace, wanted: Named, what: str, known: dict[str, Path]) -> Path:
    if found := {fold(name): file for name, file in known.items()}.get(fold(wanted.name)):
        return found
    path = beside(wanted.place, wanted.name)
    for candidate in (path, Path(f"{path}.yaml")):
        if (
            len(wanted.name) < 250
            and "\0" not in wanted.name
            and (path.suffix or workspace.is_file(candidate) or workspace.is_folder(candidate))
        ):
            return candidate
    raise InputError(unknown(wanted.place, f"unknown-{what}", what, wanted.name, known))


def find_game(workspace: Workspace, wanted: Named) -> Path:
    """The game's main file."""
    path = find_file(workspace, wanted, "game", builtin.games())
    return path / builtin.GAME_FILE if workspace.is_folder(path) else path


def variants_of(workspace: Workspace, game_file: Path) -> dict[str, Path]:
    files = workspace.files_in(game_file.parent / "variants")
    return {file.stem: file for file in files if file.suffix == ".yaml"}


def read_variant(workspace: Workspace, file: Path, named_at: Place | None = None) -> Variant:
    data = read_yaml(workspace, file, named_at)
    head = keys_of(VariantHead)
    body = data.without(*head)
    body.places |= data.places  # So that a problem with the head can point at its own line.
    return Variant(file.stem, file, validated(VariantHead, data.only(head)), body)


def load_rules(workspace: Workspace, game: Named, variants: Sequence[Named] = ()) -> Rules:
    file = find_game(workspace, game)
    overlay = Overlay(base := _read_game(workspace, file, game.place))
    stack: dict[Path, Variant] = {}
    for wanted in variants:
        _stack(workspace, wanted, file, stack, ())
    for variant in stack.values():
        overlay.apply(variant)
    try:
        model = validated(Game, overlay.data)
    except InputError as error:
        invalid = (within_entry(problem, overlay.data, overlay.changes) for problem in error.problems)
        raise InputError(*overlay.problems, *invalid) from error
    changes = tuple(overlay.changes)
    if unresolved := Resolver(model, overlay.data).problems():
        overlay.problems += map(Provenance(model, changes).moved, unresolved)
    stop_on_errors(overlay.problems)
    key = workspace.real(file).parent.name if file.name == builtin.GAME_FILE else file.stem
    changed = _changed(model, changes)
    return Rules(key, file, model, overlay.data, tuple(stack.values()), changes, changed, base, workspace)


def _read_game(workspace: Workspace, file: Path, named_at: Place) -> Map:
    data = read_yaml(workspace, file, named_at)
    names, place = data.get("include") or [], data.at("include")
    for name in names if isinstance(names, list) else [names]:
        more = read_yaml(workspace, workspace.locate(str(name), place), place)
        for key, value in more.items():
            if key in data:
                raise refusal(more.at(key), "repeated-key", f"{key!r} is also at {data.at(key)}", "keep one")
            data.put(key, value, more.at(key))
    return data


def _stack(
    workspace: Workspace, wanted: Named, game: Path, stack: dict[Path, Variant], above: tuple[Path, ...]
) -> frozenset[Path]:
    """Adds a variant after those that it builds on, once however often it is named. Gives all of them."""
    file = find_file(workspace, wanted, "variant", variants_of(workspace, game))
    same = workspace.real(file)
    if same in above or len(above) > limits.NESTING:
        raise refusal(wanted.place, "loop", f"{file.name} builds on itself", "remove one `builds_on`")
    if same not in stack:
        variant = read_variant(workspace, file, wanted.place)
        head, start = variant.head, variant.body.at("game")
        own = same.parent == workspace.real(game).parent / "variants"  # As in a copy of a built-in game.
        if (
            head.game
            and not own
            and workspace.real(find_game(workspace, Named(head.game, start))) != workspace.real(game)
        ):
            message = f"{head.name} is a variant of {head.game}, and not of this game"
            raise refusal(start, "wrong-game", message, "name a variant of the same game")
        place = variant.body.at("builds_on")
        bases = [
            _stack(workspace, Named(base, place), game, stack, (*above, same)) for base in head.builds_on
        ]
        stack[same] = Variant(variant.key, file, head, variant.body, frozenset().union(*bases))
    return stack[same].bases | {stack[same].file}


def _prefixes(path: KeyPath) -> Iterable[KeyPath]:
    return (path[:length] for length in range(1, len(path) + 1))


def _changed(game: Game, changes: Sequence[Change]) -> frozenset[KeyPath]:
    """What the variants set, all within what they added, and whatever reads any of that."""
    changed = {prefix for change in changes for prefix in _prefixes(change.path)}
    if not changed:
        return frozenset()
    added = {change.path for change in changes if isinstance(change.new, Map)}
    reads = {
        path: entries_read(game, each)
        for path, each, _ in formulas(game)
        if not (path[-1] == "when" and "blocks" in path)
    }
    new = {path for path in reads if added.intersection(_prefixes(path))}
    changed.update(prefix for path in new for prefix in _prefixes(path))
    fresh = [change.path for change in changes]
    while fresh:
        changed.update(prefix for path in fresh for prefix in _prefixes(path))
        changed.update(
            ("attribute", path[-1]) for path in fresh if path[0] == "parts" and path[-2:-1] == ("values",)
        )
        fresh = [path for path, read in reads.items() if path not in changed and read & changed]
    return frozenset(changed)
