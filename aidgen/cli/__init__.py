"""The Click commands: the only place that prints or exits.

Each command imports the stages that it needs when it runs, so that `--help` and `check` start quickly.
"""

import gc

import click

from aidgen.cli.build import build, demo
from aidgen.cli.calibrate import calibrate
from aidgen.cli.check import check
from aidgen.cli.console import Commands
from aidgen.cli.convert import convert
from aidgen.cli.handout import handout
from aidgen.cli.new import new
from aidgen.cli.odds import odds
from aidgen.cli.preview import preview
from aidgen.cli.rules import rules
from aidgen.cli.schema import schema


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="aidgen")
def main() -> None:
    """Print ship sheets, damage tracks, cards and tokens from the rules that checked them.

    Start with `aidgen demo`, or `aidgen new GAME` for a fleet of your own.
    """


for command in (demo, new, check, build, handout, preview, rules, odds, convert, schema, calibrate):
    main.add_command(command)


def run() -> None:
    """The program itself. A build makes millions of objects and little garbage, so it seldom collects."""
    gc.set_threshold(2_000_000)
    try:
        main()
    finally:
        gc.freeze()
