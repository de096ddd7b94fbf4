import errno
import os

import pytest

from aidgen.studio.calls import BadRequest
from aidgen.studio.desktop import disk_folder
from tests.studio.driving import Asking, upload
from tests.studio.fleets import PATROL


@pytest.fixture
def file(folder):
    return folder / "fleet.yaml"


def thrust(page, value, **more):
    return page.do("ships.fields.set_field", key="thrust", value=value, **more)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.rstrip().encode(),
        lambda text: text.replace("defence: 4", "defence: &tough 4").encode(),
    ],
)
def test_an_edit_keeps_the_file_as_it_was_saved(asking, file, saved):
    text = PATROL.replace("Our patrol", "Our café patrol")
    page = asking({"fleet.yaml": saved(text)})
    page.edit("ships.fields.set_field", key="name", value="Kité")
    page.go(ship=2, name="Crow")
    page.edit("ships.fields.set_field", key="name", value="Raven")
    assert file.read_bytes() == saved(text.replace("Kite", "Kité").replace("Crow", "Raven"))


def test_typing_is_one_step_and_undo_goes_back_to_where_it_was_made(asking, file):
    page = asking({"fleet.yaml": PATROL})
    for name in ("K", "Ke", "Kestrel"):
        page.edit("ships.fields.set_field", key="name", value=name, field="stat-name")
    page.go(ship=2, name="Crow")
    page.edit("ships.entries.delete")
    page.edit("undoing.undo")
    assert file.read_text() == PATROL.replace("Kite", "Kestrel") and "Crow" in page.sheet
    page.edit("undoing.undo")
    assert file.read_text() == PATROL and "Kite" in page.sheet
    page.edit("undoing.redo")
    assert "Kestrel" in page.sheet


def test_undo_never_takes_back_another_programs_change(asking, file):
    page = asking({"fleet.yaml": PATROL})
    thrust(page, "4")
    file.write_text(theirs := file.read_text().replace("Rook", "Wren"))
    assert "another program" in page.do("undoing.undo")["refusal"].lower()
    assert file.read_text() == theirs


def test_an_edit_on_a_stale_page_waits_and_then_finds_its_ship(asking, file):
    page = asking({"fleet.yaml": PATROL})
    other = Asking(page.studio)
    page.go(ship=2, name="Crow")
    view = page.view
    other.edit("ships.entries.delete")
    theirs = file.read_text()
    assert thrust(page, "9")["unsaved"]["why"] == "conflict" and file.read_text() == theirs
    page.view = view
    thrust(page, "9", insists=True)
    assert file.read_text() == theirs + "    thrust: 9\n"


def test_an_edit_to_a_ship_that_has_gone_changes_no_other(asking, file):
    page = asking({"fleet.yaml": PATROL})
    Asking(page.studio).edit("ships.entries.delete")
    theirs = file.read_text()
    assert "no longer here" in thrust(page, "9", insists=True)["refusal"] and file.read_text() == theirs


def test_a_full_disk_leaves_the_old_file_and_nothing_else(asking, file, folder, monkeypatch):
    page = asking({"fleet.yaml": PATROL})

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(disk_folder.os, "fsync", full)
        assert thrust(page, "9")["unsaved"] == {
            "why": "failed",
            "message": "fleet.yaml: No space left on device",
        }
    assert file.read_text() == PATROL and list(folder.iterdir()) == [file]
    assert "unsaved" not in thrust(page, "9") and "thrust: 9" in file.read_text()


def test_a_save_keeps_a_link_and_the_files_permissions(asking, file, folder):
    (folder / "real.yaml").write_text(PATROL)
    (folder / "real.yaml").chmod(0o600)
    file.symlink_to("real.yaml")
    thrust(asking({}, opens=["fleet.yaml"]), "9")
    assert file.is_symlink() and "thrust: 9" in file.read_text()
    assert os.name == "nt" or file.stat().st_mode & 0o777 == 0o600


def test_a_file_that_breaks_says_where_and_comes_back(asking, file):
    page = asking({"fleet.yaml": PATROL})
    file.write_text(PATROL.replace("[beam 3", "[[beam 3"))
    page.go()
    assert "cannot be shown" in page.words("form") and "fleet.yaml:" in page.words("form")
    assert thrust(page, "9")["refusal"]
    file.write_text(PATROL)
    page.go()
    assert "Kite" in page.sheet


@pytest.mark.parametrize(
    "name", ["../outside.yaml", "link.yaml", ".hidden.yaml", "sub/../../outside.yaml", "C:x", "\0"]
)
def test_the_page_reaches_no_file_outside_its_folder(asking, folder, name):
    outside = folder.parent / "outside.yaml"
    outside.write_text(PATROL)
    (folder / "link.yaml").symlink_to(outside)
    page = asking({".hidden.yaml": PATROL}, opens=[])
    for each in (name, str(outside)):
        page.go(fleet=each, tab="ships")
        assert "not in the studio's folder" in page.words("form") and "Kite" not in str(page.regions)
        assert thrust(page, "9", insists=True)["refusal"]
        assert page.do("start.importing.ask_about", name=each)["refusal"]
    assert outside.read_text() == PATROL


def test_the_preview_writes_nothing(asking, file, folder):
    page = asking({"fleet.yaml": PATROL}, editable=False)
    page.go(tab="ships")
    assert "Kite" in page.sheet and thrust(page, "9")["refusal"]
    assert page.do("ships.entries.add")["refusal"]
    assert file.read_text() == PATROL and list(folder.iterdir()) == [file]


def test_the_preview_gives_away_no_more_than_its_pages(asking):
    secrets = PATROL.replace("name: Kite", "name: Kite\n    gm_notes: A decoy.")
    assert "A decoy." in asking({"fleet.yaml": secrets}).regions["form"]
    page = asking({"fleet.yaml": secrets}, editable=False)
    for tab in ("print", "ships", "files", "scenario", "after"):
        page.go(tab=tab)
        assert "A decoy." not in "".join(page.regions.values())
    for call in (page.do, page.picture):
        for name in (
            "scenario.packs.look",
            "start.importing.ask_about",
            "sharing.downloading.download_all",
        ):
            with pytest.raises(BadRequest, match="the preview has no"):
                call(name)


@pytest.mark.parametrize(
    ("name", "args"),
    [
        ("ships.entries.remove_entries", {}),
        ("ships.listing.thumbnail", {"look": ""}),
        ("desktop.server.serving", {}),
        ("os.system", {}),
        ("ships.fields.set_field", {"key": [], "value": ""}),
        ("ships.fields.set_picture", {"value": {**upload("a", ""), "content": "?"} | {"name": 1}}),
    ],
)
def test_only_actions_are_called_and_only_with_their_own_arguments(asking, name, args):
    with pytest.raises(BadRequest):
        asking({"fleet.yaml": PATROL}).do(name, **args)
