"""Finding a game and its variants, and making one `Rules` of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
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
from aidgen.rules.idle_keys import idle_keys
from aidgen.rules.name_checks import name_problems, without_lost_picture_formulas
from aidgen.rules.newer_entries import is_newer_entry
from aidgen.rules.overlay import Overlay
from aidgen.rules.provenance import Provenance, within_entry
from aidgen.rules.rules import Rules
from aidgen.rules.schema.game import Game, VariantHead
from aidgen.rules.stale_text import has_renames, stale_sentences
from aidgen.rules.variant import Variant


class Named(NamedTuple):
    """A built-in name or a path, and where the user wrote it."""

    name: str
    place: Place = COMMAND_LINE


def find_file(workspace: Workspace, wanted: Named, what: str, known: dict[str, Path]) -> Path:
    """The file of a game, variant or theme. It may lie anywhere, since it is refused unless it is one."""
    built_in = {fold(name): file for name, file in known.items()}
    if fold(wanted.name) in built_in:
        return built_in[fold(wanted.name)]
    path = beside(wanted.place, wanted.name)
    if len(wanted.name) < 250 and "\0" not in wanted.name:
        if path.suffix or workspace.is_folder(path) or workspace.is_file(path):
            return path
        if workspace.is_file(Path(f"{path}.yaml")):
            return Path(f"{path}.yaml")
    raise InputError(unknown(wanted.place, f"unknown-{what}", what, wanted.name, known))


def find_game(workspace: Workspace, wanted: Named) -> Path:
    """The game's main file."""
    path = find_file(workspace, wanted, "game", builtin.games())
    return path / builtin.GAME_FILE if workspace.is_folder(path) else path


def variants_of(workspace: Workspace, game_file: Path) -> dict[str, Path]:
    """The variants that come with a game, by name."""
    files = workspace.files_in(game_file.parent / "variants")
    return {file.stem: file for file in files if file.suffix == ".yaml"}


def read_variant(workspace: Workspace, file: Path, named_at: Place | None = None) -> Variant:
    """A variant's head, checked, and the rest of it as written."""
    data = read_yaml(workspace, file, named_at)
    head = keys_of(VariantHead)
    body = data.without(*head)
    body.places |= data.places  # So that a problem with the head can point at its own line.
    return Variant(file.stem, file, validated(VariantHead, data.only(head)), body)


def load_rules(workspace: Workspace, game: Named, variants: Sequence[Named] = ()) -> Rules:
    """The game under these variants. Raises `InputError` with every fault of shape or name."""
    file = find_game(workspace, game)
    base = _read_game(workspace, file, game.place)
    stack = _VariantStack(workspace, file)
    for wanted in variants:
        stack.add(wanted)
    overlay = Overlay(base, partial(is_newer_entry, workspace, file))
    for variant in stack.variants.values():
        overlay.apply(variant)
    model, changes = _validated(overlay), tuple(overlay.changes)
    reworded_base = None
    if has_renames(changes):
        from aidgen.rules.renames import Rewording

        rewording = Rewording(model, changes)
        data, reworded = rewording.applied(overlay.data), rewording.applied(base)
        reworded_base = None if reworded is base else reworded
        if data is not overlay.data:  # Otherwise no sentence held the old name.
            overlay.data = data
            model = _validated(overlay)
    model = without_lost_picture_formulas(model, overlay.data, base)
    stale = stale_sentences(model, changes)
    for each in stale:  # Before names are checked, since such a sentence may name what has been removed.
        each.text.restate({each.sentence: each.sentence.otherwise or ""})
    if unresolved := name_problems(model, overlay.data, base):
        overlay.problems += map(Provenance(model, changes).moved, unresolved)
    stop_on_errors([*overlay.problems, *idle_keys(model, overlay.data, changes)])
    key = workspace.real(file).parent.name if file.name == builtin.GAME_FILE else file.stem
    in_force = tuple(stack.variants.values())
    return Rules(
        key, file, model, overlay.data, base, workspace, in_force, changes, tuple(stale), reworded_base
    )


def _validated(overlay: Overlay) -> Game:
    try:
        return validated(Game, overlay.data)
    except InputError as error:
        invalid = (within_entry(problem, overlay.data, overlay.changes) for problem in error.problems)
        raise InputError(*overlay.problems, *invalid) from error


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


class _VariantStack:
    """Variants in the order that they apply: each once, and after those that it builds on."""

    def __init__(self, workspace: Workspace, game: Path) -> None:
        self.workspace, self.game = workspace, game
        self.variants: dict[Path, Variant] = {}

    def add(self, wanted: Named, above: tuple[Path, ...] = ()) -> frozenset[Path]:
        """Gives the variant's file and those of all that it builds on."""
        file = find_file(self.workspace, wanted, "variant", variants_of(self.workspace, self.game))
        real = self.workspace.real(file)
        if real in above or len(above) > limits.NESTING:
            raise refusal(wanted.place, "loop", f"{file.name} builds on itself", "remove one `builds_on`")
        if real not in self.variants:
            variant = read_variant(self.workspace, file, wanted.place)
            self._check_game(variant)
            place = variant.body.at("builds_on")
            bases = [self.add(Named(name, place), (*above, real)) for name in variant.head.builds_on]
            self.variants[real] = replace(variant, bases=frozenset().union(*bases))
        return self.variants[real].bases | {self.variants[real].file}

    def _check_game(self, variant: Variant) -> None:
        real, head, place = self.workspace.real, variant.head, variant.body.at("game")
        is_the_games_own = real(variant.file).parent == real(self.game).parent / "variants"
        if not head.game or is_the_games_own:  # In a copy of a built-in game, they still name the original.
            return
        if real(find_game(self.workspace, Named(head.game, place))) != real(self.game):
            message = f"{head.name} is a variant of {head.game}, and not of this game"
            raise refusal(place, "wrong-game", message, "name a variant of the same game")
