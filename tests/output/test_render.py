"""Checking and drawing in memory, and what they leave of the caller's process."""

import gc
import json
import subprocess
import sys
import threading

import pytest
from PIL import Image

import aidgen
from tests.output.folders import FLEET, everything, shown

IN_A_NEW_PROCESS = """
import json, os, subprocess, sys, threading, _thread

def refused(*given, **named):
    raise RuntimeError("not here")

threading.Thread.start = _thread.start_new_thread = os.fork = subprocess.Popen.__init__ = refused
os.mkdir = refused
import aidgen

def libraries():
    return sorted({name.partition(".")[0] for name in sys.modules})

files, loaded = aidgen.MemoryWorkspace({"fleet.yaml": sys.argv[1]}), {}
assert aidgen.check("fleet.yaml", workspace=files).ok
fleet = aidgen.load("fleet.yaml", workspace=files)
loaded["check"] = libraries()
assert aidgen.render(fleet, backs="long-edge")["cards.pdf"].startswith(b"%PDF")
loaded["pdf"] = libraries()
assert aidgen.render(fleet, format="png", only="tracks", dpi=36)["tracks-1.png"].startswith(b"\\x89PNG")
print(json.dumps(loaded))
"""


def in_memory():
    return aidgen.load("fleet.yaml", workspace=aidgen.MemoryWorkspace({"fleet.yaml": FLEET}))


def test_render_gives_what_build_writes_and_writes_nothing():
    options = {"format": "pdf,svg,cut,png,tts", "only": "tracks,cards", "dpi": 36}
    files = aidgen.render(in_memory(), **options)
    assert everything(".") == {} and {"cards.pdf", "tracks-1-cut.svg", "tts/back.png"} < set(files)
    aidgen.build(in_memory(), "out", **options)
    assert shown() == files


def test_a_check_gives_the_totals(write):
    totals = aidgen.check(write("fleet.yaml", FLEET)).totals
    assert [(side.name, side.cost) for side in totals] == [("Red", 16), ("Blue", 4)]


def test_one_name_stands_for_a_list_of_it(write):
    write("fleet.yaml", FLEET)
    for variant in ("tough-hulls", write("ours.yaml", "variant: Ours\noptions: {destroyed_multiple: 5}")):
        assert len(aidgen.load("fleet.yaml", variants=variant).rules.variants) == 1
        assert aidgen.check("fleet.yaml", variants=variant).ok
    assert list(aidgen.render(aidgen.load("fleet.yaml"), only="cards", format="pdf")) == ["cards.pdf"]


def test_in_memory_there_is_no_folder_thread_process_or_unused_library():
    done = subprocess.run(
        [sys.executable, "-B", "-c", IN_A_NEW_PROCESS, FLEET], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    loaded = json.loads(done.stdout)
    never = {"jinja2", "pypdfium2", "rich", "click", "weasyprint", "pypdf", "platformdirs", "python_calamine"}
    never |= {"multiprocessing", "markdown_it"}
    assert "reportlab" in loaded["pdf"] and never.intersection(loaded["pdf"]) == set()
    assert {"reportlab", "PIL", "uharfbuzz"}.intersection(loaded["check"]) == set()


def test_png_is_the_same_without_threads(monkeypatch):
    def refused(_):
        raise RuntimeError("can't start new thread")

    with_threads = aidgen.render(in_memory(), format="png", dpi=36)
    monkeypatch.setattr(threading.Thread, "start", refused)
    assert aidgen.render(in_memory(), format="png", dpi=36) == with_threads


@pytest.mark.filterwarnings("error::PIL.Image.DecompressionBombWarning")
def test_the_finest_png_gives_no_warning(monkeypatch):
    # An A4 page at 1200 dpi is half again Pillow's limit. This has the same ratio, and is quick.
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", Image.MAX_IMAGE_PIXELS // 400)
    assert aidgen.render(in_memory(), format="png", only="tracks", dpi=60)


@pytest.mark.parametrize("enabled", [True, False])
def test_the_collector_is_left_as_it_was_found(run, write, enabled):
    def state():
        return gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()

    (gc.enable if enabled else gc.disable)()
    try:
        before = state()
        aidgen.render(in_memory(), only="tracks")
        run("build", write("f.yaml", FLEET), "--only", "tracks")
        with pytest.raises(aidgen.InputError):
            aidgen.build(in_memory(), paper="none")
        assert state() == before
    finally:
        gc.enable()
