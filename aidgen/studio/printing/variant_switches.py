"""The variants that the preview can turn on and off, and the fleet under those that are on."""

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from aidgen.api.file_roles import sort_files
from aidgen.api.loading import examined
from aidgen.files.workspace import Workspace
from aidgen.fleet.model import Fleet
from aidgen.problems import InputError
from aidgen.rules.loading import read_variant, variants_of
from aidgen.rules.rules import Rules
from aidgen.studio.calls import action
from aidgen.studio.controls import Control
from aidgen.studio.open_fleet import OpenFleet
from aidgen.studio.rendering import calling
from aidgen.studio.visit import Visit

_IN_THE_VIEW = "variant-"


class SwitchableVariant(NamedTuple):
    """The page knows it by a key alone, and never by its path."""

    file: Path
    title: str
    why: str
    is_given: bool


def _key(workspace: Workspace, file: Path) -> str:
    return _IN_THE_VIEW + sha256(bytes(workspace.real(file))).hexdigest()[:8]


def _switchable(opened: OpenFleet) -> dict[str, SwitchableVariant]:
    fleet = opened.last_read
    return opened.once(SwitchableVariant, lambda: _listed(opened.workspace, fleet.rules) if fleet else {})


def _listed(workspace: Workspace, rules: Rules) -> dict[str, SwitchableVariant]:
    """The variants that were named, in their order, and then the game's others."""
    found = [SwitchableVariant(each.file, each.head.name, each.head.why, True) for each in rules.variants]
    for file in variants_of(workspace, rules.file).values():
        try:
            head = read_variant(workspace, file).head
            found.append(SwitchableVariant(file, head.name, head.why, False))
        except InputError:  # It stops nothing until it is switched on.
            found.append(SwitchableVariant(file, file.stem, "This file has problems.", False))
    listed: dict[str, SwitchableVariant] = {}
    for each in found:
        listed.setdefault(_key(workspace, each.file), each)
    return listed


def switched_variants(visit: Visit) -> tuple[str, ...]:
    """Those that the view has the other way than given. A switch that agrees with the files is let go."""
    offered = _switchable(visit.opened)
    against = {key: "off" if each.is_given else "on" for key, each in offered.items()}
    if offered:
        spent = (key for key, way in visit.view.items() if against.get(key) != way)
        visit.go(**{key: None for key in spent if key.startswith(_IN_THE_VIEW)})
    return tuple(key for key in offered if key in visit.view)


@action
def switch(visit: Visit, key: str, value: bool) -> None:
    """Turns a variant on or off, for this page alone."""
    if key in _switchable(visit.opened):
        visit.go(**{key: "on" if value else "off"})


def switched_fleet(opened: OpenFleet, switched: Sequence[str], allows_illegal: bool) -> Fleet:
    """The fleet as `build` would check it with these switches. Raises `InputError` if it cannot be read."""
    given, launch = opened.exact_fleet(), opened.launch
    if not given.files or not (switched or allows_illegal):
        return given
    workspace, offered = opened.workspace, _switchable(opened)
    return examined(
        workspace,
        sort_files(workspace, launch.files)["fleet"],
        workspace.real(given.rules.file),
        [workspace.real(each.file) for key, each in offered.items() if each.is_given != (key in switched)],
        launch.allow_illegal or allows_illegal,
        launch.encoding,
        file_variants=False,
        print_options=launch.printing,
    )


def variant_controls(visit: Visit, in_force: Rules | None) -> list[tuple[Control, bool]]:
    """Each variant's switch, and whether it is fixed because one in force builds on it."""
    workspace = visit.opened.workspace
    needed_by: dict[str, str] = {}
    for variant in in_force.variants if in_force else ():
        needed_by |= {_key(workspace, base): variant.head.name for base in variant.bases}
    controls = []
    for key, each in _switchable(visit.opened).items():
        is_on = key in needed_by or each.is_given != (key in visit.view)
        control = Control(
            key, each.title, "switch", calling("printing.variant_switches.switch", key=key), is_on
        )
        control.help = f"{needed_by[key]} builds on this." if key in needed_by else each.why
        controls.append((control, key in needed_by))
    return controls
