"""Writes the tables of options and formats in docs/printing.md: `python -m tests.paper.manual`."""

import re
from pathlib import Path

from aidgen.export.registry import exporters
from aidgen.files.option_values import OnOrOff
from aidgen.print_options import OPTIONS

PAGE = Path(__file__).parents[2] / "docs" / "printing.md"


def option_rows():
    for name, option in OPTIONS.items():
        word = name.replace("_", "-")
        flags = f"`--{word}`, `--no-{word}`" if isinstance(option.kind, OnOrOff) else f"`--{word}`"
        default = option.if_absent[0].upper() + option.if_absent[1:]
        yield f"| {flags} | {option.help} | {default} |\n"


def format_rows():
    for name, exporter in exporters().items():
        yield f"| `{name}` | {exporter.example} | {exporter.manual} |\n"


def fresh():
    text = PAGE.read_text("utf-8")
    for heading, rows in (("Option", option_rows()), ("Format", format_rows())):
        (table,) = re.finditer(rf"^\| {heading} \|.*\n\|-.*\n((?:\|.*\n)*)", text, re.MULTILINE)
        text = text[: table.start(1)] + "".join(rows) + text[table.end(1) :]
    return text


if __name__ == "__main__":
    PAGE.write_text(fresh(), "utf-8")
