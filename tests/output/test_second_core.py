import os
import subprocess
import sys

import pytest

import aidgen
from aidgen.api import second_core
from aidgen.drawing.preflight import Fault, Preflight
from aidgen.files.forked_process import forked

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="a build uses a second core only on Linux"),
    pytest.mark.filterwarnings("ignore:.*multi-threaded"),  # As the tests' own process may be.
]
FLEET = "game: delta-vector\nships:\n" + "".join(
    f"  - {{name: Kite {letter}, defence: {size}, thrust: 3}}\n" for size, letter in enumerate("ABC", 1)
)


@pytest.fixture
def build(write, tmp_path, monkeypatch):
    """Gives the files of a build on so many cores, with the folder's record."""
    fleet = aidgen.load(write("fleet.yaml", FLEET))
    monkeypatch.setattr(second_core, "LEAST_SHIPS", 1)

    def built(cores, **options):
        monkeypatch.setattr(second_core, "can_fork", lambda: cores > 1)
        folder = aidgen.build(fleet, tmp_path / f"on-{cores}", **options).folder
        return {file.name: file.read_bytes() for file in folder.iterdir()}

    return built


def on_checking(monkeypatch, faults_of):
    monkeypatch.setattr(Preflight, "faults", lambda *_: faults_of())


def test_two_cores_write_the_same_files_and_the_same_record(build, monkeypatch):
    alone, checked_here = build(1), []
    on_checking(monkeypatch, lambda: checked_here.append(True) or [])
    assert build(2) == alone and {"sheets.pdf", ".aidgen-record"} <= set(alone)
    assert not checked_here


def test_a_piece_that_fails_its_check_gives_the_same_error_and_no_file(build, monkeypatch, tmp_path):
    on_checking(monkeypatch, lambda: [Fault("text-overlaps", "one word is on another")])
    errors = []
    for cores in (1, 2):
        with pytest.raises(aidgen.InputError) as caught:
            build(cores)
        errors.append(caught.value.problems)
    assert errors[0] == errors[1] and errors[0][0].ship == "Kite A"
    assert not list(tmp_path.glob("on-*/*.pdf"))


def test_a_build_finishes_if_its_second_process_dies(build, monkeypatch):
    alone, first = build(1), os.getpid()
    on_checking(monkeypatch, lambda: [] if os.getpid() == first else os._exit(1))
    assert build(2) == alone


def test_or_if_it_cannot_start(build, monkeypatch):
    def refused():
        raise OSError

    alone = build(1)
    monkeypatch.setattr(os, "fork", refused)
    assert build(2) == alone


@pytest.mark.parametrize("options", [{"format": "pdf,svg"}, {"ships": "Kite A"}])
def test_other_formats_and_reprints_stay_on_one_core(build, monkeypatch, options):
    monkeypatch.delattr(os, "fork")
    assert "sheets.pdf" in build(2, **options)


def test_work_that_is_no_longer_wanted_is_ended():
    reading, writing = os.pipe()
    with pytest.raises(KeyError), forked(lambda: os.read(reading, 1)):
        raise KeyError
    os.close(reading)
    with pytest.raises(BrokenPipeError):  # Nobody is left to read.
        os.write(writing, b".")
    os.close(writing)


def test_a_result_may_be_larger_than_a_pipe_holds():
    with forked(lambda: "x" * 2**20) as answer:
        assert len(answer()) == 2**20


def test_a_program_with_threads_is_not_forked():
    program = """
import os, threading
from aidgen.files.forked_process import can_fork
os.sched_getaffinity = lambda _: {0, 1}
print(can_fork())
threading.Thread(target=threading.Event().wait, daemon=True).start()
print(can_fork())
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["True", "False"]
