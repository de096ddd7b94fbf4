"""Adding a picture or a font to the folder, and giving it a part in the fleet's theme."""

from typing import Literal

from aidgen.drawing.font_files import named_font
from aidgen.files.workspace import MemoryWorkspace
from aidgen.files.writing import file_name
from aidgen.fleet.writers.moved_paths import path_from
from aidgen.problems import COMMAND_LINE, refusal
from aidgen.studio.calls import action
from aidgen.studio.house_rules.in_force import names_in
from aidgen.studio.messages import Upload
from aidgen.studio.ships.fields import kept_picture
from aidgen.studio.texts.listing import FONTS, file_in_view, kind_of
from aidgen.studio.texts.starting import open_file, print_with, theme_to_edit
from aidgen.studio.visit import Visit

Use = Literal["logo", "icon", "spare", "font", "template"]
_NEEDS = {"logo": "picture", "icon": "picture", "spare": "font", "font": "font", "template": "template"}


@action
def add(visit: Visit, *, value: Upload) -> None:
    """Copies a picture or a font into the folder. No file is replaced."""
    given, beside = value.path, visit.folder.root / "fleet"
    if visit.folder.holds(visit.opened.launch.files[0]):
        beside = visit.opened.launch.files[0]
    if kind_of(given) == "font":
        name = file_name(given.stem) + given.suffix.lower()
        named_font(MemoryWorkspace({name: value.content}), name, COMMAND_LINE)
        path = visit.add_file(beside.parent / FONTS / name, value.content)
    else:
        path = beside.parent / kept_picture(visit, value, beside)
    open_file(visit, path, "It is in the folder. Now say what it is for.")


@action
def use(visit: Visit, *, role: Use, icon: str = "") -> None:
    """Puts the file in view to use. A picture or a font goes into the fleet's theme."""
    file = file_in_view(visit)
    if file.kind != _NEEDS[role] or file.is_built_in:
        raise refusal(COMMAND_LINE, "cannot-edit", f"{file.title} is not a {_NEEDS[role]}")
    if role == "template":
        print_with(visit, "template", file.path)
        return
    theme = theme_to_edit(visit)
    name = path_from(theme.parent, file.path)
    with visit.editing(theme) as editor:
        fonts = editor.data.get("fonts")
        spares = names_in(fonts.get("spare")) if isinstance(fonts, dict) else []
        settings: dict[Use, dict[tuple[str, ...], str | list[str]]] = {
            "logo": {("logo",): name},
            "icon": {("icons", icon.strip() or file.path.stem): name},
            "spare": {("fonts", "spare"): list(dict.fromkeys([*spares, name]))},
            "font": {("fonts", weight): name for weight in ("regular", "bold", "heavy")},
        }
        for path, value in settings[role].items():
            editor.set(path, value)
    visit.answer["notice"] = f"Done. It is named in {visit.folder.name_of(theme)}, the fleet's theme."
