import json
import stat
from pathlib import Path

import pytest

from aidgen.files.output import names
from aidgen.files.output.record import MadeFrom, digest
from aidgen.files.workspace import DiskWorkspace
from aidgen.files.writing import OutputFile, file_name, write_files, write_output
from aidgen.problems import InputError
from tests.output.folders import everything, shown

OUT = Path("out")


def publish(*names, rules="one", kind="x", workspace=None):
    files = [OutputFile(name, rules.encode(), kind) for name in names]
    return write_output(OUT, files, workspace, made_from=lambda: MadeFrom(rules=rules))


def test_a_folder_in_the_way_leaves_earlier_files(write):
    write("out/a.pdf", "old")
    (OUT / "b.pdf").mkdir()
    with pytest.raises(InputError, match="cannot write"):
        write_files(OUT, [("a.pdf", b"new"), ("b.pdf", b"new")])
    assert everything() == {"a.pdf": b"old", "b.pdf": None}


@pytest.mark.parametrize(
    "record",
    ["", "{", "[]", "[" * 10**5, '{"version": 1, "sets": [3]}', "\ufffd\0", "later"],
    ids=lambda text: repr(text[:9]),
)
def test_a_damaged_or_later_record_vouches_for_nothing(record):
    publish("a", "b")
    file = OUT / ".aidgen-record"
    file.write_text(file.read_text().replace('"version": 1', '"version": 2') if record == "later" else record)
    publish("a", rules="two")
    assert shown() == {"a": b"two", "a (kept)": b"one", "b": b"one"}


def outside(tmp_path):
    """Names that a record must not act on, each of a file that holds "mine" or of none."""
    for name in ("mine", "docs/mine", "out/.git/config"):
        (tmp_path / name).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / name).write_text("mine")
    (OUT / "docs").symlink_to(tmp_path / "docs")
    names = ["../mine", "..\\mine", str(tmp_path / "mine"), "docs/mine", "x/../../mine"]
    return [*names, "", ".", "..", "a\0", "x" * 5000, "x" * 5000 + "/y", "\ud800/a"]


@pytest.mark.parametrize("recorded", [digest(b"mine"), "other"])
def test_a_record_reaches_nothing_outside_the_folder(tmp_path, recorded):
    for name in [*outside(tmp_path), ".git/config"]:
        sets = [{"kind": "x", "made_from": {}, "digests": {name: recorded}}]
        (OUT / ".aidgen-record").write_text(json.dumps({"version": 1, "sets": sets}))
        publish("a")
        assert [Path(each).read_text() for each in ("mine", "docs/mine", "out/.git/config")] == ["mine"] * 3


def test_a_list_of_moves_reaches_nothing_outside_and_no_input(tmp_path, write):
    workspace = DiskWorkspace()
    workspace.read_bytes(write("out/fleet.yaml", "mine"))
    write("out/notes", "other")
    names, inside = outside(tmp_path), ["fleet.yaml", "notes", ".git/config"]
    moves = [[name, ".aidgen-work/old", digest(b"mine")] for name in (*names, *inside)]
    moves += [["notes", f"{name}-2", digest(b"other")] for name in names[:5] if "\\" not in name]
    for move in moves:
        write("out/.aidgen-work/moves.json", json.dumps([move]))
        publish("a", workspace=workspace)
    assert [Path(each).read_text() for each in ("mine", "docs/mine", "out/fleet.yaml")] == ["mine"] * 3
    assert (OUT / ".git/config").exists()
    assert shown()["notes"] == b"other" and not (OUT / ".aidgen-work").exists()


@pytest.mark.parametrize("name", ["a", ".aidgen-record", ".aidgen-packs", ".aidgen-work", "outdated"])
@pytest.mark.parametrize("target", ["docs", "docs/mine", "nowhere"])
def test_nothing_is_written_or_removed_through_a_link(tmp_path, write, name, target):
    write("docs/mine", "mine")
    publish("b", kind="y")
    (OUT / name).unlink(missing_ok=True)
    (OUT / name).symlink_to(tmp_path / target)
    publish("a", rules="two")
    assert everything("docs") == {"mine": b"mine"} and not Path("nowhere").exists()
    assert shown()["a"] == b"two" and b"one" in shown().values()


def test_a_linked_inner_folder_is_refused_but_the_folder_itself_may_be_a_link(tmp_path, write):
    write("docs/back.png", "mine")
    Path("real").mkdir()
    OUT.symlink_to("real")
    publish("shop/a")
    (OUT / "tts").symlink_to(tmp_path / "docs")
    with pytest.raises(InputError, match="link"):
        publish("tts/back.png")
    assert everything("docs") == {"back.png": b"mine"} and Path("real/shop/a").exists()


def test_where_case_counts_a_name_in_other_case_is_another_file(write):
    write("out/Cards.pdf", "mine")
    write("out/Cards (KEPT).pdf", "mine too")
    ignores_case = (OUT / "cards.pdf").exists()
    publish("cards.pdf")
    assert shown()["Cards (kept 2).pdf" if ignores_case else "Cards.pdf"] == b"mine"


def test_where_case_does_not_count_a_file_is_known_by_the_disks_spelling(write, monkeypatch):
    write("out/Cards.pdf", "mine")
    write("out/cards (KEPT).pdf", "mine too")
    monkeypatch.setattr(names, "lexists", lambda path: path.name.lower() == "cards.pdf")
    found = names.FolderNames(OUT, ["Cards (kept 2).pdf"])
    assert found.on_disk("cards.pdf") == "Cards.pdf"
    assert found.unused("Cards.pdf", "kept") == "Cards (kept 3).pdf"


def test_files_are_made_with_the_folders_usual_access():
    def files():
        yield "a", b""
        modes.update(stat.S_IMODE(path.stat().st_mode) for path in (OUT, *OUT.iterdir()) if path.is_dir())

    modes = set()
    write_files(OUT, files())
    Path("plain").write_text("")
    assert len(modes) == 1 and Path("out/a").stat().st_mode == Path("plain").stat().st_mode


@pytest.mark.parametrize(
    ("text", "name"), [("../../Seat 1", "seat-1"), ("Żmija", "żmija"), ("CON", "con-file"), ("<>", "unnamed")]
)
def test_file_names_are_safe(text, name):
    assert file_name(text) == name
