"""Cases, and timing them in turns as whole processes."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

import click

STOPWATCH = ["-IS", Path(__file__).with_name("stopwatch.py")]
MEMORY_GAUGE = ["-P", Path(__file__).with_name("memory_gauge.py")]
# How often a case runs. Of the long ones, only a race with a peer or the last release is repeated by default.
Length = Literal["short", "race", "long", "once"]
Check = Callable[[Path, str], None]  # Given the output folder and what was printed; raises Failure.


class Failure(Exception):
    """A case did not run, or its output is wrong."""


class Sample(NamedTuple):
    seconds: float
    memory: float | None = None
    size: float | None = None
    cpu: float | None = None  # Seconds, with those of its own processes.


@dataclass(eq=False)
class Case:
    name: str
    run: Callable[[Path], Sample]  # Given an empty folder.
    length: Length = "short"
    samples: list[Sample] = field(default_factory=list)
    failure: str = ""

    def median(self, measure: str) -> float | None:
        values = [getattr(sample, measure) for sample in self.samples]
        return None if self.failure or None in values else median(values)


def environment(home: Path) -> dict[str, str]:
    """With an empty home, no cache or setting survives from an earlier run."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": str(home)}


def last_words(text: str) -> str:
    lines = text.strip().splitlines() or ["it gave no message"]
    found = next((line for line in lines if "error:" in line.lower()), lines[-1])
    return found.split(": error: ")[-1]


def command(
    words: Sequence[str | Path],
    check: Check,
    folder: Path | None = None,
    settings: Mapping[str, str] = {},
    times_itself: bool = False,
    meter: Sequence[str | Path] = STOPWATCH,
) -> Callable[[Path], Sample]:
    """One run of a command, in which `{out}` stands for an empty output folder.

    One that `times_itself` prints its seconds, and nothing else.
    """

    def run(scratch: Path) -> Sample:
        out = scratch / "out"
        out.mkdir()
        done = subprocess.run(
            [sys.executable, *meter, *(str(word).replace("{out}", str(out)) for word in words)],
            cwd=folder or scratch,
            env=environment(scratch) | dict(settings),
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise Failure(last_words(done.stderr))
        printed, _, figures = done.stdout.rstrip().rpartition("\n")
        check(out, printed + done.stderr)
        size = sum(file.stat().st_size for file in out.rglob("*") if file.is_file())
        seconds, memory, cpu = map(float, figures.split())
        return Sample(float(printed)) if times_itself else Sample(seconds, memory, size or None, cpu)

    return run


def time_in_turns(cases: Iterable[Case], runs: Mapping[Length, int]) -> None:
    """Each case runs once before any runs again, so that a busy moment does not fall on one alone."""
    for turn in range(max(runs.values())):
        for case in cases:
            if case.failure or turn >= runs[case.length]:
                continue
            with TemporaryDirectory() as scratch:
                try:
                    case.samples.append(case.run(Path(scratch)))
                except Failure as failure:
                    case.failure = str(failure)
            outcome = f"failed: {case.failure}" if case.failure else f"{case.samples[-1].seconds:.3f} s"
            click.echo(f"run {turn + 1}: {case.name}: {outcome}", err=True)
