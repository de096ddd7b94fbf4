"""The results, as Markdown."""

import os
import platform
import re
import subprocess
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from tests.benchmarks.goals import Goal, shown
from tests.benchmarks.timing import Case

VERSIONS_SCRIPT = """
import platform, sys
from importlib.metadata import distributions
found = {each.name.lower(): each.version for each in distributions()}
versions = (f"{name} {found.get(name.lower(), 'is not installed')}" for name in sys.argv[1:])
print("Python " + platform.python_version(), *versions, sep=", ")
"""


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (headings, ["---"] * len(headings), *rows)
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def _case_row(case: Case) -> list[str]:
    if case.failure:
        return [case.name, f"failed: {case.failure}", "", "", "", "", ""]
    times = sorted(sample.seconds for sample in case.samples)
    spread = f"{shown(times[0], 'seconds')} to {shown(times[-1], 'seconds')}" if len(times) > 1 else ""
    seconds, cpu, memory, size = (
        shown(case.median(measure), measure) for measure in ("seconds", "cpu", "memory", "size")
    )
    return [case.name, seconds, spread, str(len(times)), cpu, memory, size]


def section(title: str, lines: Sequence[Goal | Case]) -> str:
    goals = [line.row() for line in lines if isinstance(line, Goal)]
    cases = dict.fromkeys(
        case for line in lines for case in (line.cases if isinstance(line, Goal) else [line])
    )
    parts = [f"## {title}", table(["Work", "Goal", "Measured", "Result"], goals) if goals else ""]
    parts.append(
        table(["Case", "Median", "Range", "Runs", "CPU", "Peak memory", "Output"], map(_case_row, cases))
    )
    return "\n\n".join(filter(None, parts))


def machine() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError, TypeError):
        processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[1]
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 1e9
    return f"{processor}, {os.cpu_count()} cores, {memory:.0f} GB, {platform.system()}"


def versions(python: str, *packages: str) -> str:
    done = subprocess.run(
        [python, "-c", VERSIONS_SCRIPT, *packages], capture_output=True, text=True, check=True
    )
    return done.stdout.strip()
