"""The benchmark's command."""

import compileall
import os
import shutil
import sys
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import aidgen
from tests.benchmarks import report
from tests.benchmarks.cases import Cases
from tests.benchmarks.fleets import SEED
from tests.benchmarks.goals import Goal
from tests.benchmarks.groups import GROUPS, SETS
from tests.benchmarks.timing import time_in_turns

OURS = ("aidgen", "ReportLab", "pydantic", "click", "WeasyPrint")
SETS_IN_WORDS = [f"`{name}` stands for {', '.join(groups)}." for name, groups in SETS.items()]
GROUP = click.Choice([*SETS, *GROUPS])


def _interpreter(context: click.Context, option: click.Parameter, name: str) -> str:
    if not (found := shutil.which(name)):
        raise click.BadParameter(f"{name} is not a program")
    return str(Path(found).absolute())


def _groups(names: Iterable[str]) -> list[str]:
    return [group for name in names for group in SETS.get(name, [name])]


@click.command(epilog=f"Groups: {', '.join(GROUPS)}.\n\n{' '.join(SETS_IN_WORDS)}")
@click.argument("groups", nargs=-1, type=GROUP, metavar="[GROUP]...")
@click.option("--skip", multiple=True, type=GROUP, metavar="GROUP", help="Leave a group out. Repeatable.")
@click.option(
    "--runs",
    default=3,
    type=click.IntRange(1),
    show_default=True,
    help="Runs of each short case, and of each race.",
)
@click.option(
    "--long-runs", default=1, type=click.IntRange(1), show_default=True, help="Runs of each long case."
)
@click.option("--seed", default=SEED, show_default=True, help="Another seed gives other fleets.")
@click.option(
    "--peers-python",
    default=sys.executable,
    callback=_interpreter,
    metavar="PATH",
    help="The Python that has the peers. protograf 0.6 needs 3.13.",
)
def main(groups: tuple, skip: tuple, runs: int, long_runs: int, seed: int, peers_python: str) -> None:
    """Time aidgen against its goals and its peers, and print the results as Markdown.

    Exits with 1 if a case fails. A missed goal is only reported.
    """
    start, load = time.perf_counter(), os.getloadavg()[0]
    compileall.compile_dir(aidgen.__path__[0], quiet=1)  # As pip does for an installed copy.
    counts = {"short": runs, "race": max(runs, long_runs), "long": long_runs, "once": 1}
    with TemporaryDirectory() as folder:
        cases = Cases(Path(folder), seed, peers_python)
        names = [name for name in _groups(groups or GROUPS) if name not in _groups(skip)]
        chosen = {name: list(GROUPS[name](cases)) for name in names}
        time_in_turns(cases.made.values(), counts)
    goals = Counter(line.outcome for lines in chosen.values() for line in lines if isinstance(line, Goal))
    failures = sum(bool(case.failure) for case in cases.made.values())
    click.echo(
        f"# Benchmark\n\n- Machine: {report.machine()}; load {load:.1f} at the start.\n"
        f"- Ours: {report.versions(sys.executable, *OURS)}.\n"
        f"- Peers: {report.versions(peers_python, 'Typst', 'WeasyPrint', 'Jinja2', 'protograf')}.\n"
        f"- Whole processes, taken in turns, with seed {seed}; {time.perf_counter() - start:.0f} s in all.\n"
        f"- Goals: {goals['met']} met, {goals['missed']} missed, {goals['failed']} not measured. "
        f"Cases that failed: {failures}."
    )
    for name, lines in chosen.items():
        click.echo(f"\n{report.section(GROUPS[name].__doc__, lines)}")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
