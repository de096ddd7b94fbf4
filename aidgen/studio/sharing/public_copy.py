"""A fleet as any player may see it: with no orders, no game master's notes and no comments."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from aidgen.api.loading import load
from aidgen.files.edits.value_text import ValueWriter
from aidgen.files.pictures import read_picture
from aidgen.files.scalars import fold, switch
from aidgen.files.workspace import MemoryWorkspace, Workspace
from aidgen.files.yaml_text import parse_yaml, read_yaml
from aidgen.fleet.ship_state import state_keys
from aidgen.problems import COMMAND_LINE, InputError, errors, refusal
from aidgen.rules.rules import Rules
from aidgen.studio.sharing.downloading import by_name
from aidgen.studio.sharing.named_files import (
    DATA,
    FONTS,
    PICTURES,
    TEMPLATE_FILES,
    matched_in,
    named_in,
    with_named_files,
)
from aidgen.studio.start.importing import with_every_entry
from aidgen.studio.visit import Visit

_OF_A_FLEET = {"ships", "classes", "scenario"}
_TOLD_TO_ALL = ("event", "briefing", "picture", "setup")


def public_files(visit: Visit) -> dict[str, bytes]:
    """The fleet as one file, and what that still names. Raises `InputError` if some of it cannot be read.

    It is written afresh from what was checked, so no comment, misspelt key or spreadsheet comes along.
    """
    fleet = visit.fleet
    if unread := [each for each in errors(fleet.problems) if each.place.path[:1] == ("scenario",)]:
        raise refusal(unread[0].place, unread[0].code, unread[0].message, "mend the scenario first")
    file = fleet.files[0].with_suffix(".yaml")
    data = parse_yaml(with_every_entry(fleet, file.parent).decode(), file.name, blanks=True)
    text = _written(_public(data, state_keys(fleet.rules).gm_notes))
    return _with_what_it_names(visit, file, text)


def _with_what_it_names(visit: Visit, file: Path, text: bytes) -> dict[str, bytes]:
    others = set(visit.folder.files()) - {file, *visit.fleet.files}
    stored = {str(each): visit.folder.content(each) or b"" for each in others}
    workspace = MemoryWorkspace({**stored, str(file): text})
    named = with_named_files(workspace, [file], others)[1:]
    variants = {variant.file for variant in visit.fleet.rules.variants}
    harmless = {each for each in named if each in variants or _is_rules_or_artwork(workspace, each)}
    files = with_named_files(workspace, [file], harmless)
    if doubtful := _pictures_in_doubt(visit, workspace, files):
        files = with_named_files(workspace, [file], harmless - (doubtful - _printed_from(workspace, file)))
    return _rewritten(visit, workspace, files)


def _rewritten(visit: Visit, workspace: Workspace, files: list[Path]) -> dict[str, bytes]:
    """Each file by its name. Those of rules and themes lose their comments, and the game master's rulings."""
    contents, variants = by_name(visit, files), {variant.file for variant in visit.fleet.rules.variants}
    for name, path in zip(contents, files, strict=True):
        if path in variants or path.suffix.lower() in DATA:
            contents[name] = _written(
                _for_players(read_yaml(workspace, path, blanks=True), visit.fleet.rules)
            )
    return contents


def _pictures_in_doubt(visit: Visit, public: Workspace, files: list[Path]) -> set[Path]:
    """Those that fit a rule's pattern, and that only secrets or other fleets name."""
    matched = {each for file in files[1:] for each in matched_in(public, file, set(files))}
    if not matched:
        return set()
    whole = visit.folder.workspace()
    private = {*visit.fleet.files, *(file for file in visit.folder.files() if file not in files)}
    in_private = {each for file in private for each in named_in(whole, file, matched)}
    return in_private - set(named_in(public, files[0], matched))


def _printed_from(workspace: Workspace, file: Path) -> set[Path]:
    """The files that are read to print a fleet, as far as it can be printed."""
    from aidgen.api.rendering import printed_pieces

    workspace.reads.clear()
    with suppress(InputError):
        printed_pieces(load(file, allow_illegal=True, workspace=workspace))
    return set(workspace.reads)


def _is_rules_or_artwork(workspace: Workspace, file: Path) -> bool:
    """A ship's notes may happen to name another fleet, a spreadsheet or a document, with secrets in it."""
    suffix = file.suffix.lower()
    if suffix in (*PICTURES, *FONTS, *TEMPLATE_FILES):
        return True
    try:
        if suffix in DATA:
            return _OF_A_FLEET.isdisjoint(map(fold, read_yaml(workspace, file, blanks=True)))
        read_picture(workspace, file, COMMAND_LINE)  # It may have any name, such as `kite.jfif`.
    except InputError:
        return False
    return True


def _for_players(data: Mapping[str, Any], rules: Rules) -> dict[str, Any]:
    """A file's data, without the rulings that it or one in force keeps to the game master."""
    rulings = data["rulings"] if isinstance(data.get("rulings"), dict) else {}
    told = {key: each for key, each in rulings.items() if _is_for_players(key, each, rules)}
    others = {key: value for key, value in data.items() if key != "rulings" or told}
    return others | ({"rulings": told} if told else {})


def _is_for_players(key: str, written: object, rules: Rules) -> bool:
    if key in rules.game.rulings and not rules.game.rulings[key].for_players:
        return False
    return not isinstance(written, dict) or switch(str(written.get("for_players"))) is not False


def _public(data: Mapping[str, Any], gm_notes: str) -> dict[str, Any]:
    def without_notes(ship: Mapping[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in ship.items() if fold(key) != gm_notes}

    public = {**data, "follows": None}
    public["scenario"] = _told_to_all(data.get("scenario") or {})
    public["classes"] = {name: without_notes(each) for name, each in (data.get("classes") or {}).items()}
    public["ships"] = [without_notes(ship) for ship in data.get("ships") or []]
    return {key: value for key, value in public.items() if value or key == "ships"}


def _told_to_all(scenario: Mapping[str, Any]) -> dict[str, Any]:
    """Of the orders, it keeps only who plays several sides, which the packs need to know."""
    told = {key: scenario[key] for key in _TOLD_TO_ALL if key in scenario}
    players = (scenario.get("players") or {}).items()
    sides = {name: {"sides": orders["sides"]} for name, orders in players if orders and "sides" in orders}
    return told | ({"players": sides} if sides else {})


def _written(data: Mapping[str, Any]) -> bytes:
    return "".join(ValueWriter().entry(key, value) for key, value in data.items()).encode()
