"""The rules as the forms see them: what lies under the user's own variant, and what that makes of it."""

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import filterfalse
from pathlib import Path
from typing import Any

from aidgen.drawing.theme import Theme, load_theme
from aidgen.files.located_data import Map
from aidgen.files.validation import keys_of
from aidgen.files.workspace import Workspace
from aidgen.problems import InputError, Place
from aidgen.rules.loading import Named, load_rules
from aidgen.rules.newer_entries import is_newer_entry
from aidgen.rules.overlay import Overlay
from aidgen.rules.references import KeyPath, overlap
from aidgen.rules.rules import Rules
from aidgen.rules.schema.game import VariantHead
from aidgen.rules.variant import Variant
from aidgen.studio.house_rules.in_force import RuleSet, in_force
from aidgen.studio.visit import Visit

CORE = "Core"
_LAYOUT = {"sheet", "strip"}


def rule_at(data: object, path: KeyPath) -> Any:
    """What a game's or a variant's data holds at a rule's path, or None. "0" is a list's first item."""
    for key in path:
        if isinstance(data, list):
            data = {str(position): item for position, item in enumerate(data)}
        data = data.get(key) if isinstance(data, dict) else None
    return data


class _RulesBelow:
    """The rules under the user's variant, which last while only that is typed in."""

    def __init__(self) -> None:
        self.files: tuple[Path, ...] = ()
        self.rules: Rules | None = None

    def of(self, workspace: Workspace, game: Path, variants: Sequence[Path]) -> Rules:
        if self.rules is None or self.files != (game, *variants) or self.rules.workspace.changed():
            self.rules = None
            self.rules = load_rules(workspace, Named(str(game)), [Named(str(file)) for file in variants])
            self.files = (game, *variants)
        return self.rules


class Rulebook:
    """Raises `InputError` if the rules are broken in a way that the user's own variant cannot mend."""

    def __init__(self, visit: Visit) -> None:
        self.opened, self.force = visit.opened, in_force(visit)
        self.own = own_set(visit)
        """The variant that the forms write. None until the first change."""
        mine = self.own.file if self.own else Path()
        others = [file for file in self.force.sets if file != mine and not self.force.builds_on(file, mine)]
        workspace = visit.folder.workspace().with_named(self.opened.launch.files)
        self.below = visit.session.kept(_RulesBelow).of(workspace, self.force.game, others)
        self.written = self.own.body if self.own else Map(Place(""))
        overlay = Overlay(self.below.data, partial(is_newer_entry, workspace, self.force.game))
        overlay.apply(Variant("", mine, VariantHead.model_construct(name=""), self.written))
        self.now, self.changes = overlay.data, overlay.changes

    def value(self, path: KeyPath) -> Any:
        """What is in force at a path, or else what the user has half typed there."""
        typed = rule_at(self.written, path)
        return typed if isinstance(typed, str) else rule_at(self.now, path)

    def entries(self, *path: str) -> dict[str, Any]:
        """The keys and values at a path, or none if something else is there."""
        found = rule_at(self.now, path)
        return found if isinstance(found, dict) else {}

    def was(self, path: KeyPath) -> Any:
        """What would be there without the user's variant."""
        return rule_at(self.below.data, path)

    def is_written(self, path: KeyPath) -> bool:
        """Whether the user's variant has this key, even if only to remove it."""
        holder = rule_at(self.written, path[:-1])
        return isinstance(holder, dict) and path[-1] in holder

    def source_of(self, path: KeyPath) -> str:
        """What to call the rules that give the value under the user's."""
        found = (each for each in reversed(self.below.changes) if overlap(each.path, path))
        return next((each.variant.head.name for each in found), CORE)

    @property
    def rules(self) -> Rules:
        """The rules in force or, while they do not load, those below. They give the names of things."""
        return self.below if self.opened.failure else self.opened.rules

    @property
    def theme(self) -> Theme:
        """It names the colours that a rule may have."""
        return (
            load_theme(self.below.workspace, Named("default")) if self.opened.failure else self.opened.theme
        )

    @cached_property
    def restated(self) -> dict[KeyPath, str]:
        """The texts that print otherwise than they are written, since a rule that they describe changed."""
        return {each.path: each.text.source for each in self.rules.stale}


def may_write(visit: Visit, found: RuleSet) -> bool:
    """Whether a variant is the user's own. One that comes with the game is never written."""
    is_ours = visit.folder.holds(found.file) and not in_force(visit).is_ready_made(found.file)
    return is_ours and not set(keys_of(VariantHead)).isdisjoint(found.data)


def own_set(visit: Visit) -> RuleSet | None:
    """The one that the view names, or else the last of the user's own that is more than a sheet."""
    force = in_force(visit)
    if visit.opened.failure and not all(each.data for each in force.sets.values()):
        raise InputError(*visit.opened.failure)
    ours = {set_name(visit, each.file): each for each in force.sets.values() if may_write(visit, each)}
    return ours.get(visit.view.get("mine", "")) or next(filterfalse(_is_sheet, reversed(ours.values())), None)


def _is_sheet(found: RuleSet) -> bool:
    """Whether all that a variant does is to lay out a sheet. One that only rewords it does not."""
    blocks = rule_at(found.data, ("sheet", "blocks"))
    if not (isinstance(blocks, dict) and set(found.body) <= _LAYOUT):
        return False
    return any(not isinstance(each, dict) or "add" in each for each in blocks.values())


def set_name(visit: Visit, file: Path) -> str:
    """What the page calls a variant."""
    root = visit.opened.workspace.real(visit.folder.root)
    return file.relative_to(root).as_posix() if visit.folder.holds(file) and file.is_absolute() else file.stem


def rulebook(visit: Visit) -> Rulebook:
    """The rules of the fleet in view."""
    return visit.opened.once(("rulebook", visit.view.get("mine")), lambda: Rulebook(visit))
