"""The Click commands: the only place that prints or exits.

Each command imports the stages that it needs when it runs, so that `--help` and `check` start quickly.
"""

from functools import partial

import click

from aidgen.api.collector import collect_seldom
from aidgen.cli.build import build, demo
from aidgen.cli.calibrate import calibrate
from aidgen.cli.check import check
from aidgen.cli.console import Commands
from aidgen.cli.convert import convert
from aidgen.cli.handout import handout
from aidgen.cli.new import new
from aidgen.cli.next import next_command
from aidgen.cli.odds import odds
from aidgen.cli.own_process import run_and_exit
from aidgen.cli.rules import rules
from aidgen.cli.schema import schema
from aidgen.cli.site import site
from aidgen.cli.studio import preview, studio

_OWN_PROCESS = object()
_SERVERS = ("studio", "preview")  # These run for hours, and so need their garbage collected as usual.


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="aidgen")
@click.pass_context
def main(context: click.Context) -> None:
    """Print ship sheets, damage tracks, cards and tokens from the rules that checked them.

    Start with `aidgen studio`, which does it all in a browser, or with `aidgen demo`.
    """
    if context.obj is _OWN_PROCESS and context.invoked_subcommand not in _SERVERS:
        collect_seldom()


for command in (
    studio,
    demo,
    new,
    check,
    build,
    handout,
    next_command,
    preview,
    rules,
    odds,
    convert,
    schema,
    calibrate,
    site,
):
    main.add_command(command)


def run() -> None:
    """The program itself. To run a command inside another program, call `main`."""
    run_and_exit(partial(main, obj=_OWN_PROCESS))
