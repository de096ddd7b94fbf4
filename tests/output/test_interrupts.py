"""A failure, a signal or a kill at every step of writing."""

import errno
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from shutil import rmtree

import pytest

from aidgen.authoring.starters import new_game
from aidgen.files.output import lock
from aidgen.files.output.record import MadeFrom
from aidgen.files.writing import OutputFile, write_files, write_output
from aidgen.problems import InputError
from tests.output.folders import FLEET, everything, shown

OUT = Path("out")
STEPS = [(Path, "write_bytes"), (os, "rename"), (os, "mkdir"), (os, "rmdir"), (os, "unlink")]
posix = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and POSIX signals")


def publish(rules, **files):
    made = [OutputFile(name.replace("_", "/"), rules.encode(), kind) for name, kind in files.items()]
    return write_output(OUT, made, made_from=lambda: MadeFrom(rules=rules))


def write_old():
    """A folder in which the next run replaces, removes, sets aside and outdates a file each."""
    rmtree(OUT, ignore_errors=True)
    publish("old", a="x", ticked="x", dropped="packs", tts_b="y")
    (OUT / "ticked").write_bytes(b"mine")
    return everything()


def write_new():
    publish("new", a="x", ticked="x", pack="packs", shop_c="z")


@pytest.fixture
def states():
    """All that the folder holds before the new run, and after it."""
    before = write_old()
    write_new()
    assert {"outdated/tts/b", "ticked (kept)"} <= set(shown()) and not {"dropped", "tts"} & set(everything())
    return before, everything()


def at_step(patch, number, fault, steps=STEPS):
    """Makes `fault` happen just before that one of the calls that change the disk. Gives those made."""
    made = []

    def faulty(call):
        def step(*given, **named):
            made.append(call)
            if len(made) == number:
                fault()
            return call(*given, **named)

        return step

    for owner, name in steps:
        patch.setattr(owner, name, faulty(getattr(owner, name)))
    return made


def killed_at(number, kill, work=write_new):
    """Works in a child, which gets the signal at that step. False if it finished in fewer steps."""
    child = os.fork()
    if not child:
        try:
            at_step(pytest.MonkeyPatch(), number, lambda: os.kill(os.getpid(), kill))
            work()
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -kill)
    return bool(status)


def test_a_full_disk_at_any_step_leaves_the_old_files_and_is_named(states):
    def full():
        raise OSError(errno.ENOSPC, "No space left on device")

    refused = 0
    for number in count(1):
        write_old()
        with pytest.MonkeyPatch.context() as patch:
            made = at_step(patch, number, full, STEPS[:3])
            try:
                write_new()
                expected = states[1]
            except InputError as error:
                assert "the disk is full" in str(error)
                expected, refused = states[0], refused + 1
        assert everything() == expected, number
        if len(made) < number:
            break
    assert refused > 15


@pytest.fixture(autouse=True)
def signals_as_in_a_terminal():
    """Tests that were started in the background would otherwise ignore these."""
    usual = {"SIGINT": signal.default_int_handler, "SIGHUP": signal.SIG_DFL}
    numbers = {getattr(signal, name): handler for name, handler in usual.items() if hasattr(signal, name)}
    before = {number: signal.signal(number, handler) for number, handler in numbers.items()}
    yield
    for number, handler in before.items():
        signal.signal(number, handler)


def test_ctrl_c_at_any_step_leaves_all_old_or_all_new(states):
    seen = []
    for number in count(1):
        write_old()
        with pytest.MonkeyPatch.context() as patch:
            at_step(patch, number, lambda: signal.raise_signal(signal.SIGINT))
            try:
                write_new()
                break
            except KeyboardInterrupt:
                pass
        seen.append(states.index(everything()))
    assert set(seen) == {0, 1} and signal.getsignal(signal.SIGINT) is signal.default_int_handler


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_request_to_end_at_any_step_leaves_all_old_or_all_new(states, name):
    seen = []
    while write_old() and killed_at(len(seen) + 1, getattr(signal, name)):
        seen.append(states.index(everything()))
    assert set(seen) == {0, 1}


@posix
def test_after_a_kill_at_any_step_the_next_run_clears_or_completes(states):
    seen = []
    while write_old() and killed_at(len(seen) + 1, signal.SIGKILL):
        write_files(OUT, [])
        seen.append(states.index(everything()))
    assert set(seen) == {0, 1} and len(seen) > 25


def killed_half_way():
    for number in count(1):
        write_old()
        assert killed_at(number, signal.SIGKILL)
        if (OUT / ".aidgen-work/moves.json").exists() and not (OUT / "a").exists():
            return


@posix
def test_a_second_kill_while_completing_loses_nothing(states):
    for number in range(1, 30, 2):
        killed_half_way()
        killed_at(number, signal.SIGKILL, lambda: write_files(OUT, []))
        write_files(OUT, [])
        assert everything() == states[1], number


@posix
def test_a_file_saved_after_a_kill_is_not_lost():
    killed_half_way()
    for name in ("a", "dropped"):
        (OUT / name).write_text(f"saved {name}")
    write_new()
    assert {b"saved a", b"saved dropped", b"mine"} <= set(shown().values())


@posix
def test_a_killed_starter_is_completed_by_the_next(run):
    whole = [path.name for path in new_game(Path("whole"))]
    for number in count(1):
        rmtree(OUT, ignore_errors=True)
        assert killed_at(number, signal.SIGKILL, lambda: new_game(OUT))
        if shown():
            break
    run("new", "--own-game", OUT)
    assert len(whole) > 1 and shown() == shown("whole")


def test_a_file_that_a_viewer_has_locked_is_named(states, monkeypatch):
    rename = os.rename

    def locked(source, target):
        if Path(source) == OUT / "tts/b":
            raise PermissionError(errno.EACCES, "Permission denied", str(source), None, str(target))
        rename(source, target)

    write_old()
    monkeypatch.setattr(os, "rename", locked)
    with pytest.raises(InputError, match=r"tts.b: error: cannot write"):
        write_new()
    assert everything() == states[0]


def test_a_failure_while_drawing_leaves_no_folder():
    def files():
        yield "a", b""
        raise InputError

    with pytest.raises(InputError):
        write_files(Path("new/deep"), files())
    assert everything(".") == {}


def test_writers_in_several_threads_take_turns():
    def pages(number):
        return write_output(OUT, [OutputFile(f"{page}", b"%d" % number, "x") for page in range(20 + number)])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(pages, range(8)))
    (last,) = set(shown().values())
    assert len(everything()) == 20 + int(last) + 1


def test_two_builds_at_once_both_land(write):
    write("fleet.yaml", FLEET)
    command = [sys.executable, "-m", "aidgen", "build", "fleet.yaml", "-o", "out", "--only"]
    builds = [subprocess.Popen([*command, aid], stdout=subprocess.DEVNULL) for aid in ("cards", "tokens")]
    assert [build.wait() for build in builds] == [0, 0]
    assert list(everything()) == [".aidgen-record", "cards.pdf", "tokens.pdf"]
    assert b"cards.pdf" in everything()[".aidgen-record"] and b"tokens.pdf" in everything()[".aidgen-record"]


def test_a_writer_that_never_ends_is_reported(monkeypatch):
    monkeypatch.setattr(lock, "WAIT_SECONDS", 0)
    OUT.mkdir()
    with lock.locked(OUT), pytest.raises(InputError, match="folder-busy"):
        write_files(OUT, [("a", b"")])
