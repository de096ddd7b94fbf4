import os
import subprocess
import sys

import pytest
from PIL import Image

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="packs use a second core only on Linux")
PROGRAM = """
import os, sys, aidgen
cores, fork = int(sys.argv[1]), os.fork
os.sched_getaffinity = lambda _: set(range(cores))
os.fork = lambda: print("forked", flush=True) or fork()
try:
    aidgen.write_pack(aidgen.load("fleet.yaml"), f"on-{cores}")
except aidgen.InputError as error:
    print(error)
"""
FLEET = """
game: delta-vector
scenario: {players: {Dee: {secret: "%s"}}}
ships:
  - {name: Ash, player: Ann, defence: 4, thrust: 3}
  - {name: Birch, player: Bob, defence: 2, thrust: 3}
  - {name: Cedar, player: Cy, defence: 3, thrust: 2}
  - {name: Dogwood, player: Dee, defence: 2, thrust: 3, image: dogwood.png}
"""


@pytest.fixture
def packs(pango, write, tmp_path):
    """Gives what was printed and what was written, on so many cores."""
    Image.new("RGB", (8, 8), "red").save(tmp_path / "dogwood.png")
    (temporary := tmp_path / "temporary").mkdir()

    def made(cores, secret):
        write("fleet.yaml", FLEET % secret)
        words, settings = [sys.executable, "-c", PROGRAM, str(cores)], os.environ | {"TMPDIR": str(temporary)}
        done = subprocess.run(words, cwd=tmp_path, env=settings, capture_output=True, text=True, check=True)
        assert (done.stderr, list(temporary.iterdir())) == ("", [])
        return done.stdout, {file.name: file.read_bytes() for file in tmp_path.glob(f"on-{cores}/*")}

    return made


def test_two_cores_write_the_same_packs_and_leave_no_fonts_behind(packs):
    (said_alone, alone), (said, together) = packs(1, "Жук"), packs(2, "Жук")
    assert (said_alone, said) == ("", "forked\n")
    assert together == alone and {"pack-dee.pdf", ".aidgen-record"} <= set(alone)


def test_a_fault_in_a_later_seat_is_reported_as_on_one_core(packs):
    no_font_has_it = "\U000f0123"
    (said_alone, alone), (said, together) = packs(1, no_font_has_it), packs(2, no_font_has_it)
    assert "U+F0123" in said_alone and said == f"forked\n{said_alone}"
    assert together == alone == {}
