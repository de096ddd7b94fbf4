"""The problems of print options and of the theme, which can be found whatever is wrong with the ships."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from aidgen.files.formats import TEXT_TABLES, WORKBOOKS, read_any
from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.files.workspace import Workspace, is_built_in
from aidgen.fleet.side_families import SideFamily
from aidgen.print_options import PrintOptions
from aidgen.problems import COMMAND_LINE, InputError, Problem
from aidgen.rules.loading import Named
from aidgen.rules.rules import Rules


def print_sections(workspace: Workspace, files: Iterable[Path], encoding: str | None) -> Map:
    """What these files have under `print`, for when no fleet could be made of them."""
    found = Map(COMMAND_LINE)
    for file in files:
        if file.suffix.lower() in (*TEXT_TABLES, *WORKBOOKS):
            continue
        try:
            data = read_any(workspace, file, encoding).data
        except InputError:
            continue  # Reading the fleet has reported it.
        for key, section in data.items() if isinstance(data, Map) else ():
            if fold(key) == "print" and isinstance(section, Map):
                found = found.overlaid(section)
    return found


def option_problems(in_file: Map | None, options: Mapping[str, object] | None) -> list[Problem]:
    """What is wrong with the file's print options, and with those given besides."""
    found: list[Problem] = []
    given = {key: value for key, value in (options or {}).items() if value is not None}
    for section, others in ((in_file, None), (None, given)):
        try:
            if section or others:
                PrintOptions.of(section, others)
        except InputError as error:
            found += error.problems
    return found


def theme_problems(
    workspace: Workspace,
    in_file: Map | None,
    options: Mapping[str, object] | None,
    rules: Rules | None = None,
    families: Collection[SideFamily] = (),
) -> list[Problem]:
    """The faults of the chosen theme, and of the colours, icons, families and pictures that are named."""
    chosen = _chosen_theme(in_file, options)
    if chosen is None and not families and (rules is None or _all_built_in(rules)):
        return []
    from aidgen.drawing.theme import load_theme
    from aidgen.drawing.theme_names import missing_families, missing_names, picture_problems

    pictures = list(picture_problems(rules)) if rules else []
    try:
        theme = load_theme(workspace, chosen or Named("default"))
    except InputError as error:
        return [*error.problems, *pictures]
    return [*(missing_names(rules, theme) if rules else ()), *missing_families(families, theme), *pictures]


def _chosen_theme(in_file: Map | None, options: Mapping[str, object] | None) -> Named | None:
    if options and options.get("theme") is not None:
        return Named(str(options["theme"]))
    section = in_file or Map(COMMAND_LINE)
    for key, value in section.items():
        if fold(key) == "theme" and isinstance(value, str):
            return Named(value, section.at(key))
    return None


def _all_built_in(rules: Rules) -> bool:
    return all(map(is_built_in, (rules.file, *(variant.file for variant in rules.variants))))
