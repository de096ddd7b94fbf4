"""Starting a sheet, a theme or a game of one's own, and putting it to use."""

import re
from itertools import count
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from aidgen.files import builtin
from aidgen.files.key_spelling import spelt
from aidgen.files.workspace import is_built_in
from aidgen.files.writing import file_name
from aidgen.fleet.writers.moved_paths import path_from
from aidgen.problems import COMMAND_LINE, refusal
from aidgen.studio.calls import action
from aidgen.studio.house_rules.in_force import in_force, set_near_top
from aidgen.studio.ships.sides import set_at
from aidgen.studio.texts.listing import printed_with
from aidgen.studio.visit import Visit

_STARTERS = builtin.TEMPLATES / "studio" / "starters"
_NOT_RULES = re.compile(r"starter$|example[.-]")


def _starter(name: str, **names: object) -> bytes:
    """A starter may itself be a Jinja template, so what is filled in here is marked `<< so >>`."""
    environment = Environment(
        block_start_string="<%", block_end_string="%>",
        variable_start_string="<<", variable_end_string=">>",
        comment_start_string="<#", comment_end_string="#>",
        loader=FileSystemLoader(_STARTERS), undefined=StrictUndefined,
        trim_blocks=True, keep_trailing_newline=True,
    )  # fmt: skip
    return environment.get_template(f"{name}.j2").render(names).encode()


def open_file(visit: Visit, path: Path, notice: str) -> None:
    """Shows a file that has just been made."""
    visit.go(file=visit.folder.name_of(path), above=None, below=None, dialog=None, piece=None, pane="form")
    visit.answer["notice"] = notice


def _blocks(visit: Visit) -> list[str]:
    """The sheet's own blocks, and not those within them."""
    sheet = visit.fleet.rules.game.sheet
    if sheet is None:
        raise refusal(COMMAND_LINE, "cannot-edit", "this game has no sheet to start from")
    return [key for key, block in sheet.blocks.items() if not block.parent]


def print_with(visit: Visit, option: str, path: Path) -> None:
    """Names a file in a print option of the fleet."""
    section = visit.fleet.print
    place = section.at(option) if section and option in section else None
    naming = Path(place.file) if place and visit.opened.may_edit(Path(place.file)) else visit.opened.main_file
    set_at(visit, ("print", option), path_from(naming.parent, path), place)


@action
def sheet(visit: Visit) -> None:
    """Starts a variant that rearranges the sheet's blocks."""
    force, blocks = in_force(visit), _blocks(visit)
    path = visit.folder.free_path(force.main_file.with_name("my-sheet.yaml"))
    taken = visit.fleet.rules.data["sheet"]["blocks"]
    added = next(key for n in count(1) if (key := "motto" if n == 1 else f"motto_{n}") not in taken)
    visit.write(path, _starter("sheet.yaml", blocks=blocks, added=added))
    with visit.editing(path) as editor:
        editor.set(["game"], force.game_for(path))
    force.turn_on(visit, force.workspace.real(path))
    open_file(visit, path, "This sheet is now in use. It can be turned off under House rules.")


@action
def template(visit: Visit) -> None:
    """Starts a sheet in HTML and CSS, of this game's own blocks."""
    path = visit.folder.free_path(visit.opened.main_file.with_name("my-sheet.html"))
    visit.write(path, _starter("sheet.html", blocks=_blocks(visit)))
    print_with(visit, "template", path)
    open_file(visit, path, "Ships' sheets are now drawn by this template.")


def own_theme(visit: Visit) -> Path | None:
    """The fleet's theme, if that is a file in the folder."""
    path = printed_with(visit, "theme")
    return path if path and visit.folder.holds(path) else None


def _new_theme(visit: Visit) -> Path:
    path = visit.folder.free_path(visit.opened.main_file.with_name("my-theme.yaml"))
    section, file = visit.fleet.print, printed_with(visit, "theme")
    used = (section and section.get("theme")) or "default"
    visit.write(path, _starter("theme.yaml", colours=visit.opened.theme.spec.colours))
    with visit.editing(path) as editor:
        editor.set(["extends"], path_from(path.parent, file) if file else str(used))
    print_with(visit, "theme", path)
    return path


def theme_to_edit(visit: Visit) -> Path:
    """The fleet's own theme, which is started and put to use if there is none."""
    return own_theme(visit) or _new_theme(visit)


@action
def theme(visit: Visit) -> None:
    """Starts a theme that extends the one in use."""
    open_file(visit, _new_theme(visit), "This theme is now in use.")


@action
def game(visit: Visit) -> None:
    """Copies a built-in game into the folder, and has the fleet and its house rules use the copy."""
    force, source = in_force(visit), visit.fleet.rules.file.parent
    if not is_built_in(source):
        raise refusal(COMMAND_LINE, "cannot-edit", "this game is your own already")
    folder = visit.folder.free_path(force.main_file.with_name(f"my-{file_name(source.name)}"))
    for path in force.workspace.files_in(source, deep=True):
        name = path.relative_to(source)
        if not _NOT_RULES.match(name.parts[0]):
            visit.write(folder / name, force.workspace.read_bytes(path))
    _play_by(visit, folder)
    open_file(visit, folder / builtin.GAME_FILE, "The fleet now plays by this copy of the game.")


def _play_by(visit: Visit, folder: Path) -> None:
    force = in_force(visit)
    for file, head in force.heads.items():
        if "game" in head or file == force.main_file:
            _name_game(visit, file, folder)
    for each in force.sets.values():
        if "game" in each.data and not force.is_ready_made(each.file):
            _name_game(visit, each.file, None if _is_shared(visit, each.file) else folder)


def _name_game(visit: Visit, file: Path, folder: Path | None) -> None:
    """A variant that names no game suits both the copy and the original."""
    with visit.editing(file) as editor:
        key = spelt(editor.data, "game")
        if folder:
            set_near_top(editor, key, "./" + path_from(visit.opened.workspace.real(file).parent, folder))
        else:
            editor.remove([key])


def _is_shared(visit: Visit, variant: Path) -> bool:
    """Whether another file in the folder may name this variant, and so still play the original game."""
    workspace, force = visit.session.workspace, in_force(visit)
    ours = {*map(workspace.real, force.heads), *force.sets}
    files = (
        file for file in workspace.files_in(visit.folder.root) if file.suffix in (".yaml", ".yml", ".json")
    )
    return any(
        variant.stem.encode() in workspace.read_bytes(file)
        for file in files
        if workspace.real(file) not in ours
    )


@action
def stop_using_template(visit: Visit) -> None:
    """Goes back to the game's own sheet. The template's file stays."""
    section = visit.fleet.print
    set_at(visit, ("print", "template"), None, section.at("template") if section else None)
