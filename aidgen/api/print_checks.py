"""The problems of print options and of the theme, which can be found whatever is wrong with the ships."""

from collections.abc import Collection, Mapping

from aidgen.files.located_data import Map
from aidgen.files.workspace import Workspace, is_built_in
from aidgen.fleet.side_families import SideFamily
from aidgen.print_options import PrintOptions
from aidgen.problems import InputError, Problem
from aidgen.rules.loading import Named
from aidgen.rules.rules import Rules


def option_problems(in_file: Map | None, options: Mapping[str, object] | None) -> list[Problem]:
    """What is wrong with the file's print options, even those that are overruled, and with the others."""
    return [*PrintOptions.read(in_file)[1], *PrintOptions.read(None, options)[1]]


def theme_problems(
    workspace: Workspace,
    in_file: Map | None,
    options: Mapping[str, object] | None,
    rules: Rules | None = None,
    families: Collection[SideFamily] = (),
) -> list[Problem]:
    """The faults of the chosen theme, and of the colours, icons, families and pictures that are named."""
    settings, _ = PrintOptions.read(in_file, options)
    if "theme" not in settings.given and not families and (rules is None or _all_built_in(rules)):
        return []
    from aidgen.drawing.theme import load_theme
    from aidgen.drawing.theme_names import missing_families, missing_names, picture_problems

    pictures = list(picture_problems(rules)) if rules else []
    try:
        theme = load_theme(workspace, Named(settings.theme, settings.place("theme")))
    except InputError as error:
        return [*error.problems, *pictures]
    return [*(missing_names(rules, theme) if rules else ()), *missing_families(families, theme), *pictures]


def _all_built_in(rules: Rules) -> bool:
    return all(map(is_built_in, (rules.file, *(variant.file for variant in rules.variants))))
