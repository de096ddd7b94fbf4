import errno
import os
import subprocess
import sys

import pytest

import aidgen
from aidgen.api import packs
from tests.output.folders import FLEET


def piped(encoding, *words):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    done = subprocess.run([sys.executable, "-m", "aidgen", *words], capture_output=True, env=environment)
    # Click takes ASCII for a mistake in the settings, and writes UTF-8.
    return (done.stdout + done.stderr).decode("utf-8" if encoding == "ascii" else encoding)


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
def test_signs_survive_a_pipe(encoding):
    words = ("rules", "delta-vector", "--variant", "tough-hulls", "--full")
    whole, narrow = piped("utf-8", *words), piped(encoding, *words)
    assert (
        narrow.count("-1") + narrow.count("−1") == whole.count("-1") + whole.count("−1") > whole.count("-1")
    )
    assert narrow.count("?") == whole.count("?") and "\\" not in narrow
    assert narrow.count("Δ") + narrow.count("Delta") == whole.count("Δ") + whole.count("Delta")


def test_signs_and_names_survive_in_a_usage_error():
    assert "-2 Delta Zmija \\u661f" in piped("cp1252", "−2 Δ Żmija 星")
    assert "'-1x2'" in piped("cp437", "build", "f.yaml", "--paper", "−1×2")


def test_signs_survive_in_help():
    script = "from aidgen.cli import main; main.help = 'Roll −1 × Δ'; main(['--help'])"
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, env=environment)
    assert "Roll -1 × Delta" in done.stdout.decode("cp1252")


def test_a_full_disk_is_named_wherever_it_is_met(run, write, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device", "scratch")

    monkeypatch.setattr(packs, "pack_files", full)
    result = run("handout", write("f.yaml", FLEET))
    assert result.exit_code == 1 and "the disk is full" in result.stderr


def test_the_summary_has_the_jobs_notes(run, write):
    result = run("build", write("f.yaml", FLEET.replace("name: A", "name: A, count: 60")), "--only", "tokens")
    notes = aidgen.build(aidgen.load("f.yaml"), only="tokens").notes
    assert notes and all(note in result.output for note in notes)
