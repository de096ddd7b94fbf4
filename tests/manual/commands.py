"""Writes docs/commands.md from the commands' own help: `python -m tests.manual.commands`."""

import inspect
import re

import click

from aidgen.cli import main
from aidgen.print_options import OPTIONS
from tests.authoring.generate import table
from tests.manual.following import DOCS

PAGE = DOCS / "commands.md"
HEAD = """# Commands

Every command and its options, as `aidgen COMMAND --help` gives them. A FILE is a [fleet file](fleets.md),
or a [spreadsheet or another tool's file](spreadsheets.md).
"""


def option_row(option, context):
    flags, told = option.get_help_record(context)
    told = re.sub(r"\s+\[default: (.*?)\]", r" By default, \1.", told)
    return f"`{flags}`", re.sub(r"\s+\[[\d<=>x]+\]", "", told).replace("<", "&lt;")


def print_options_of(command):
    """These have a table of their own. `calibrate` gives their names other meanings."""
    return [] if command.name == "calibrate" else [each for each in command.params if each.name in OPTIONS]


def option_parts(command, context):
    options = [each for each in command.params if isinstance(each, click.Option)]
    shared = print_options_of(command)
    if own := [option_row(each, context) for each in options if each not in shared]:
        yield table(("Option", "Meaning"), own)
    if shared:
        flags = ", ".join(f"`{each.opts[-1]}`" for each in shared)
        yield f"It takes these [print options](printing.md#options): {flags}.\n"


def section(name, command):
    context = click.Context(command, info_name=name)
    usage = " ".join(["aidgen", name, *command.collect_usage_pieces(context)]).replace(" [OPTIONS]", "")
    head = [f"## `aidgen {name}`\n", f"`{usage}`\n", inspect.cleandoc(command.help) + "\n"]
    return "\n".join([*head, *option_parts(command, context)])


def fresh():
    return "\n".join([HEAD, *(section(name, command) for name, command in main.commands.items())])


if __name__ == "__main__":
    PAGE.write_text(fresh(), "utf-8", newline="\n")
