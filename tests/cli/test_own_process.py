import subprocess
import sys

import pytest

PROGRAM = """
import atexit, sys
from aidgen.cli.own_process import run_and_exit

def program():
    atexit.register(print, "tidied up", end="")
    print("unflushed, ", end="")
    {ending}

run_and_exit(program)
"""


@pytest.mark.parametrize(("ending", "status"), [("sys.exit(0)", 0), ("sys.exit(2)", 2), ("1 / 0", 1)])
def test_a_quick_exit_keeps_the_status_the_output_and_the_exit_functions(ending, status):
    words = [sys.executable, "-E", "-c", PROGRAM.format(ending=ending)]
    done = subprocess.run(words, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (status, "unflushed, tidied up")


def test_it_is_quiet_without_a_standard_output():
    """Python has None for a stream that was closed before it started."""
    words = [sys.executable, "-c", PROGRAM.format(ending="sys.stdout = None; sys.exit(0)")]
    done = subprocess.run(words, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
