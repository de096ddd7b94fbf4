"""Reading a theme's file, and laying it over the themes that it extends."""

from collections.abc import Collection, Sequence

from aidgen import limits
from aidgen.drawing.theme_file import ThemeFile
from aidgen.files import builtin
from aidgen.files.located_data import Map
from aidgen.files.validation import validated
from aidgen.files.workspace import Workspace
from aidgen.files.yaml_text import read_yaml
from aidgen.problems import InputError, Place, Problem, refusal
from aidgen.rules.loading import Named, find_file


def read_layers(workspace: Workspace, wanted: Named, depth: int = 0) -> list[Map]:
    """The default theme's file, then each that extends it, and last the one that is wanted."""
    known = builtin.themes()
    file = find_file(workspace, wanted, "theme", known)
    if depth > limits.NESTING:
        raise refusal(wanted.place, "loop", f"{file.name} extends itself", "remove its `extends`")
    data = read_yaml(workspace, file, wanted.place)
    if file == known["default"]:
        return [data]
    base = Named(str(data.get("extends") or "default"), data.at("extends"))
    return [*read_layers(workspace, base, depth + 1), data]


def merged(layers: Sequence[Map], leaving_out: Collection[Place] = ()) -> Map:
    """One set of keys, in which a later layer wins. Entries at the places `leaving_out` are absent."""
    data = layers[0].copy()
    for layer in layers[1:]:
        for key, value in layer.items():
            if isinstance(value, Map):
                kept = value.only(name for name in value if value.at(name) not in leaving_out)
                if isinstance(data.get(key), Map):
                    data.put(key, data[key].overlaid(kept), layer.at(key))
                elif layer.at(key) not in leaving_out:
                    data.put(key, kept, layer.at(key))
            elif layer.at(key) not in leaving_out:
                data.put(key, value, layer.at(key))
    return data


def sound_part(layers: Sequence[Map]) -> tuple[ThemeFile, Map, list[Problem]]:
    """The theme without its misshapen entries, so that the rest can still be checked; and their problems."""
    data = merged(layers)
    try:
        return validated(ThemeFile, data), data, []
    except InputError as error:
        problems = error.problems
    data = merged(layers, {problem.place for problem in problems})
    try:
        return validated(ThemeFile, data), data, problems
    except InputError:  # A fault lies deeper than an entry, as in a list.
        raise InputError(*problems) from None
