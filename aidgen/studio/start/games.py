"""The games that the start screen offers, and new fleets for them."""

from pathlib import Path
from typing import NamedTuple

from aidgen.authoring.region import usual_paper
from aidgen.authoring.starters import OWN_GAME, example_games
from aidgen.drawing.items import Group, Placed
from aidgen.drawing.silhouettes.families import family_named, family_names
from aidgen.drawing.silhouettes.picture import ShipLook, ship_picture
from aidgen.drawing.theme import load_theme
from aidgen.files import builtin
from aidgen.files.editing import FileEditor
from aidgen.files.edits.value_text import Editable
from aidgen.files.workspace import Workspace, is_built_in
from aidgen.files.writing import file_name
from aidgen.fleet.writers.moved_paths import path_from
from aidgen.rules.loading import Named
from aidgen.studio.calls import action, picture
from aidgen.studio.rendering import picture_of
from aidgen.studio.sharing.named_files import name_in_text
from aidgen.studio.ships.selection import gone
from aidgen.studio.start.folder_contents import top_lines
from aidgen.studio.visit import Visit

_EXAMPLES = ("example.yaml", "starter/fleet.yaml")
_FORMATION = ((0.9, 24, 2, 46), (0.2, 3, 1, 18), (0.4, 0, 14, 23))  # Each ship's size, corner and length.


class GameOffer(NamedTuple):
    """A game, as its main file describes it."""

    key: str  # A built-in name, or the path of its folder.
    file: Path
    name: str
    about: str
    example: Path | None


def games_on_offer(visit: Visit) -> list[GameOffer]:
    """The games in the folder and the built-in ones, unless the studio was started for only some."""
    folder, workspace = visit.folder, visit.session.workspace
    own = {
        f"./{folder.name_of(file.parent)}": file for file in folder.files() if file.name == builtin.GAME_FILE
    }
    files = own | {name: home / builtin.GAME_FILE for name, home in builtin.games().items()}
    only = [name if name in files else f"./{name}" for name in visit.session.launch.games]
    return [_offer(workspace, key, file) for key, file in files.items() if key in only or not only]


def _offer(workspace: Workspace, key: str, file: Path) -> GameOffer:
    head, examples = top_lines(workspace, file, "name", "about"), (file.parent / name for name in _EXAMPLES)
    example = next(filter(workspace.is_file, examples), None)
    return GameOffer(key, file, head.get("name", key), head.get("about", ""), example)


def offered(visit: Visit, key: str) -> GameOffer:
    """The game of this key. Raises `InputError` if it is not on offer."""
    found = next((game for game in games_on_offer(visit) if game.key == key), None)
    if found is None:
        raise gone("game")
    return found


def first_games(visit: Visit) -> dict[str, GameOffer]:
    """The small games from which one's own can start."""
    if visit.session.launch.games:
        return {}
    homes, workspace = {OWN_GAME.name: OWN_GAME, **example_games()}, visit.session.workspace
    return {key: _offer(workspace, key, home / builtin.GAME_FILE) for key, home in homes.items()}


def head_of_fleet(visit: Visit, game: GameOffer) -> dict[str, Editable]:
    """What a new fleet file at the top of the folder says of its rules."""
    name = game.key if is_built_in(game.file) else f"./{path_from(visit.folder.root, game.file.parent)}"
    variants = list(visit.session.launch.house_rules)
    return {"game": name.removesuffix("."), **({"variants": variants} if variants else {})}


def open_new(visit: Visit, name: str, content: bytes, **view: str) -> None:
    """Saves a new fleet file under a name that is free, and opens it."""
    path = visit.folder.free_path(visit.folder.root / name)
    visit.write(path, content)
    visit.view = {"fleet": visit.folder.name_of(path), "tab": "ships", **view}


@action
def new_fleet(visit: Visit, *, game: str) -> None:
    """Starts a fleet with no ships."""
    offer = offered(visit, game)
    editor = FileEditor("title: My fleet\n\nships: []\n", "fleet.yaml")
    for key, value in head_of_fleet(visit, offer).items():
        editor.add([key], value, before="title")
    editor.add(["print"], {"paper": usual_paper()}, before="ships")
    open_new(visit, f"{file_name(offer.name)}-fleet.yaml", editor.content, pane="form")
    visit.answer["focus"] = "fleet-title"


@action
def open_example(visit: Visit, *, game: str) -> None:
    """Copies a game's example into the folder, with the files that it names, and opens the copy."""
    offer = offered(visit, game)
    if offer.example is None:
        raise gone("example")
    text = _under_the_offered_rules(visit, offer, offer.example)
    for name, file in _named_beside(visit, offer, offer.example).items():
        content = visit.session.workspace.read_bytes(file)
        copy = visit.folder.name_of(visit.add_file(visit.folder.path_of(name), content))
        if copy != name:
            text = copy.join(name_in_text(name).split(text))
    open_new(visit, f"{file_name(offer.name)}-example.yaml", text.encode(), pane="paper")


def _under_the_offered_rules(visit: Visit, offer: GameOffer, example: Path) -> str:
    editor = FileEditor(visit.session.workspace.read_text(example), example.name)
    editor.set(["game"], head_of_fleet(visit, offer)["game"])
    if house_rules := visit.session.launch.house_rules:
        own = editor.data.get("variants") or []
        listed = [own] if isinstance(own, str) else own
        editor.set(["variants"], list(dict.fromkeys([*listed, *house_rules])))
    if "print" not in editor.data and usual_paper() != "a4":
        editor.add(["print"], {"paper": usual_paper()}, before="ships")
    return editor.content.decode()


def _named_beside(visit: Visit, offer: GameOffer, example: Path) -> dict[str, Path]:
    """The files in or under the example's folder that it names, by those names. The game stays there."""
    workspace, home = visit.session.workspace, example.parent
    text = workspace.read_text(example)
    files = {file.relative_to(home).as_posix(): file for file in workspace.files_in(home, deep=True)}
    named = {name: file for name, file in files.items() if name in text and file not in (example, offer.file)}
    return {name: file for name, file in named.items() if name_in_text(name).search(text)}


@action
def new_game(visit: Visit, *, game: str) -> None:
    """Copies a small game into a folder of its own, and opens its fleet."""
    offer = first_games(visit).get(game)
    if offer is None:
        raise gone("game")
    home = visit.folder.free_path(visit.folder.root / file_name(offer.name))
    for file in visit.session.workspace.files_in(offer.file.parent):
        visit.write(home / file.name, visit.session.workspace.read_bytes(file))
    visit.view = {"fleet": visit.folder.name_of(home / "fleet.yaml"), "tab": "ships"}
    visit.answer["notice"] = "The game's rules are under Files, for you to make your own."


@picture
def cover(visit: Visit, *, number: int) -> str | None:
    """Three ships of one family, for a game's card."""
    theme, names = load_theme(visit.session.workspace, Named("default")), family_names()
    family, colour = family_named(names[number % len(names)]), f"side-{number % 4 + 1}"
    ships = []
    for index, (size, x, y, width) in enumerate(_FORMATION):
        look = ShipLook(family, f"{number} {index}", size, round(8 * size), 2 + index % 2)
        ships.append(Placed(ship_picture(look, colour, theme, width, width / 2, bow_right=True), x, y))
    return picture_of(Group(70, 27, ships))
