"""Running npm, Node and pip."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from aidgen.problems import COMMAND_LINE, refusal

_LINES_SHOWN = 6
_ONLINE = "check that this machine is online, and try again"


def program(name: str) -> str:
    """The path of `npm` or `node`. Raises `InputError` if it is not installed."""
    found = shutil.which(name)
    if found is None:
        hint = "install Node.js, which includes npm, from https://nodejs.org"
        raise refusal(COMMAND_LINE, "missing-program", f"making a site needs {name}, which is missing", hint)
    return found


def npm(*arguments: str, within: Path) -> str:
    """What it prints. Raises `InputError` if it fails, as do the others."""
    return _run("npm", [program("npm"), *arguments], within, _ONLINE)


def node(*arguments: str | Path, within: Path) -> str:
    """What it prints."""
    return _run("node", [program("node"), *arguments], within, "it needs Node.js 20 or later")


def pip(*arguments: str | Path, within: Path) -> str:
    """What it prints."""
    if find_spec("pip") is None:
        hint = f"add it with: {sys.executable} -m ensurepip"
        raise refusal(COMMAND_LINE, "missing-program", "making a site needs pip, which is missing", hint)
    return _run("pip", [sys.executable, "-m", "pip", *arguments], within, _ONLINE)


def _run(name: str, command: list[str | Path], within: Path, hint: str) -> str:
    done = subprocess.run(
        command, cwd=within, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        last_words = "\n".join(done.stderr.strip().splitlines()[-_LINES_SHOWN:])
        raise refusal(COMMAND_LINE, "program-failed", f"{name} failed:\n{last_words}", hint)
    return done.stdout
