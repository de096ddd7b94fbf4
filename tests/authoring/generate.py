"""Writes the reference's tables and the JSON Schemas: `python -m tests.authoring.generate`."""

import inspect
import re
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import yaml

from aidgen.authoring.descriptions import descriptions
from aidgen.authoring.fleet_schema import fleet_schema
from aidgen.authoring.schemas import DIRECTIVES, as_bytes, game_schema, theme_schema, variant_schema
from aidgen.drawing.icons import built_in_icons
from aidgen.drawing.theme_file import ThemeFile
from aidgen.files import builtin
from aidgen.files.validation import is_model
from aidgen.files.workspace import DiskWorkspace
from aidgen.formulas.formula import Each, Formula, Text
from aidgen.formulas.functions import FUNCTIONS
from aidgen.rules import rolls, tables, tracks
from aidgen.rules.loading import Named, load_rules
from aidgen.rules.schema.game import Game, VariantHead
from aidgen.rules.schema.places import PlaceFormula
from aidgen.rules.schema.track_names import TrackName

DOCS = Path(__file__).parents[2] / "docs"
ROOTS = {"game": Game, "variant": VariantHead, "theme": ThemeFile}
VIEWS = {
    "A track": tracks.Track,
    "A level": tracks.Level,
    "A table": tables.Table,
    "A row": tables.Row,
    "A roll": rolls.Roll,
}
KINDS = {Each: "loop", Formula: "formula", Text: "wording", str: "text", bool: "true or false"}
KINDS |= {PlaceFormula: "list of 4, or formula", TrackName: "track", int: "whole number", float: "number"}
MARKED = re.compile(r"(<!-- (\w+) ?([^>]*?) ?-->\n).*?(<!-- end -->)", re.DOTALL)


def members(shape):
    """The types that a value may have."""
    if get_origin(shape) is Annotated:
        return members(get_args(shape)[0])
    if get_origin(shape) in (Union, UnionType):
        return [member for each in get_args(shape) for member in members(each)]
    return [] if shape is NoneType else [shape]


def fields(model):
    return {field.alias or name: field for name, field in model.model_fields.items()}


def held(shape):
    """The models within a value, and the step from its key to theirs."""
    found = members(shape)
    if get_origin(found[0]) in (dict, tuple):
        named = get_origin(found[0]) is dict
        models, step = held(get_args(found[0])[named])
        return models, f".NAME{step}" if named else step
    return [member for member in found if is_model(member)], ""


def kind(shape):
    first, *_ = found = members(shape)
    if get_origin(first) is Literal:
        return ", ".join(f"`{word}`" for word in get_args(first))
    if get_origin(first) is dict:
        inner = members(get_args(first)[1])[0]
        return {Formula: "named formulas", Text: "named wordings"}.get(inner, "named")
    if get_origin(first) is tuple:
        return "list" if ... in get_args(first) else f"list of {len(get_args(first))}"
    return "keys" if is_model(first) else " or ".join(dict.fromkeys(KINDS.get(each, "any") for each in found))


def table(headings, rows):
    lines = [headings, *([cell.replace("|", "\\|") for cell in row] for row in rows)]
    head, *body = (f"| {' | '.join(line)} |" for line in lines)
    return "\n".join([head, "|" + "---|" * len(headings), *body]) + "\n"


def key_rows(model, all_optional):
    rows = {}
    for key, field in fields(model).items():
        default, told = field.default, descriptions(model).get(key, "")
        shown = isinstance(default, str | int | float) and default not in ("", False)
        if shown or (isinstance(default, tuple) and default):
            text = ", ".join(map(str, default if isinstance(default, tuple) else [default]))
            text = text.replace("True", "true")
            told += "" if "default" in told else f" Default: `{text}`."
        name = f"**`{key}`**" if field.is_required() and not all_optional else f"`{key}`"
        rows[key] = (name, kind(field.annotation), told)
    return rows


def tag(model):
    return get_args(model.model_fields["type"].annotation)[0]


class Keys:
    """Each model gets one table, where the page first reaches it."""

    def __init__(self):
        self.done = set()

    def __call__(self, *paths):
        return "\n".join(part for path in paths for part in self.section(path))

    def section(self, path):
        root, *steps = path.split(".")
        models, title = [ROOTS[root]], ""
        for key in steps:
            models, step = held(fields(models[0])[key].annotation)
            title += f".{key}{step}"
        title = "blocks.NAME" if steps[-1:] == ["blocks"] else title.lstrip(".")
        return self.tables(models, title, root == "theme", descend=path != "game")

    def tables(self, models, title, all_optional, descend=True):
        if not (models := [model for model in models if model not in self.done]):
            return
        self.done.update(models)
        rows = [key_rows(model, all_optional) for model in models]
        common = {key: row for key, row in rows[0].items() if all(each.get(key) == row for each in rows)}
        kinds = ", ".join(f"`{tag(model)}`" for model in models) if models[1:] else ""
        first = [("**`type`**", kinds, rows[0]["type"][2])] if kinds else []
        yield from self.part(title, models[0].__doc__ if not kinds else "", [*first, *common.values()])
        for model, own in zip(models, rows, strict=True):
            if kinds:
                others = [row for key, row in own.items() if key not in common and key != "type"]
                yield from self.part(f"type: {tag(model)}", model.__doc__, others)
            for key, field in fields(model).items() if descend else ():
                inner, step = held(field.annotation)
                yield from self.tables(inner, f"{title}.{key}{step}".lstrip("."), all_optional)

    def part(self, title, about, rows):
        yield from [f"### `{title}`\n"] if title else ()
        yield from [inspect.cleandoc(about) + "\n"] if about else ()
        yield from [table(("Key", "Kind", "Meaning"), rows)] if rows else ()
        yield from () if about or rows else ["It has no further keys.\n"]


def attributes():
    return "\n".join(
        f"### {title}\n\n"
        + table(("Attribute", "Is"), [(f"`{key}`", getattr(view, key).__doc__) for key in view.FIELDS])
        for title, view in VIEWS.items()
    )


def functions():
    def call(name, body):
        words = [
            f"{each.name}..." if each.kind is each.VAR_POSITIONAL else each.name
            for each in inspect.signature(body).parameters.values()
        ]
        needed = len(words) - len(body.__defaults__ or ())
        return f"`{name}({', '.join(words[:needed])}{''.join(f'[, {word}]' for word in words[needed:])})`"

    rows = [(call(name, body), " ".join((body.__doc__ or "").split())) for name, body in FUNCTIONS.items()]
    return "What is in square brackets may be left out.\n\n" + table(("Function", "Gives"), rows)


def icons():
    cells = [
        f'<img src="../templates/icons/{name}.svg" width="20" alt=""> `{name}`' for name in built_in_icons()
    ]
    cells += [""] * (-len(cells) % 5)
    return table(("",) * 5, [cells[start : start + 5] for start in range(0, len(cells), 5)])


def colours():
    names = yaml.safe_load(builtin.themes()["default"].read_text("utf-8"))["colours"]
    return ", ".join(f"`{name}`" for name in names) + "\n"


def directives():
    return table(("Key", "Meaning"), [(f"`{key}`", each["description"]) for key, each in DIRECTIVES.items()])


def filled(page):
    makers = {"keys": Keys()}
    makers |= {maker.__name__: maker for maker in (attributes, functions, icons, colours, directives)}
    text = (DOCS / page).read_text("utf-8")
    return MARKED.sub(lambda m: f"{m[1]}\n{makers[m[2]](*m[3].split())}\n{m[4]}", text)


def generated():
    """The text that each file should have."""
    schemas = {"game": game_schema(), "variant": variant_schema(), "theme": theme_schema()}
    schemas |= {
        f"{name}-fleet": fleet_schema(load_rules(DiskWorkspace(), Named(name))) for name in builtin.games()
    }
    files = {DOCS / "schemas" / f"{name}.json": as_bytes(each).decode() for name, each in schemas.items()}
    return files | {DOCS / page: filled(page) for page in ("reference.md", "formulas.md")}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8", newline="\n")
