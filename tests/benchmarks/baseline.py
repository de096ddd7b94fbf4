"""Release 0.1.0, installed from this repository's own history, to time beside today's code."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import click

RELEASE, COMMIT = "0.1.0", "d078959"
REPOSITORY = Path(__file__).parents[2]


def install(folder: Path) -> None:
    """It runs on the same libraries as today's code, with `folder` as its `PYTHONPATH`."""
    archive, source = folder.with_suffix(".zip"), folder.with_suffix(".source")
    _run("git", "-C", REPOSITORY, "archive", "--output", archive, COMMIT)
    with ZipFile(archive) as files:
        files.extractall(source)
    _run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder, source)


def _run(*words: str | Path) -> None:
    done = subprocess.run(words, capture_output=True, text=True)
    if done.returncode:
        raise click.ClickException(f"Release {RELEASE} could not be installed:\n{done.stderr}")
