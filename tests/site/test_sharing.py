"""Downloads, uploads and links, on the site's own folder but with no browser."""

import io
import re
from base64 import b64decode
from zipfile import ZipFile

import pytest
from PIL import Image

import aidgen
from aidgen.files.builtin import games
from aidgen.site.browser.stored_folder import StoredFolder
from aidgen.studio.editor import Studio
from aidgen.studio.launch import Launch
from aidgen.studio.sharing.links import sent_in
from aidgen.studio.sharing.zips import MOST_FILES, unzipped, zipped
from tests.studio.driving import Asking, upload
from tests.studio.fleets import PATROL


def picture(colour):
    Image.new("RGB", (8, 8), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


PLOT = {
    "plot.yaml": """\
# HUSH: the League are the villains.
game: delta-vector
title: The plot
follows: other.yaml
variants: [club]
print: {theme: looks/theme.yaml}
scenario:
  briefing: "Meet here. ![](maps/table.png)"
  sides:
    League:
      Objective: HUSH objective
      briefing: HUSH briefing
      set-up: HUSH corner
      secret: &plan "HUSH ![](maps/hidden.png)"
  players:
    Seat 1: {secret: *plan}
classes:
  Cutter: {defence: 2, thrust: 5, gm_notes: HUSH of a class}
ships:
  - {name: Kite, side: League, player: Seat 1, class: Cutter, image: kite.png, GM notes: HUSH}  # HUSH
  - {name: Rook, side: League, defence: many, thrust: 1, gm-notes: HUSH unread, gm_note: HUSH misspelt}
""",
    "club.yaml": "variant: Club  # HUSH\ngame: delta-vector\n",
    "looks/theme.yaml": "# HUSH\nfonts: {regular: FiraSansCondensed-Light.ttf}\n",
    "kite.png": picture("red"),
    "maps/table.png": picture("green"),
    "maps/hidden.png": picture("blue"),
    "other.yaml": PATROL + "    image: kite.png\n    gm_notes: HUSH\n",
    "table.png": picture("black"),
}


class Stored(Asking):
    def __init__(self, files, launch=None, **view):
        self.folder = StoredFolder()
        for name, content in files.items():
            self.folder.receive(name, content.encode() if isinstance(content, str) else content)
        super().__init__(Studio(self.folder, launch or Launch(in_browser=True)), **view)

    @property
    def files(self):
        return {self.folder.name_of(file): self.folder.content(file) for file in self.folder.files()}

    def link(self, **view):
        self.go(dialog="share", **view)
        return re.search('data-link="([^"]+)"', self.regions["dialog"])[1]

    def bring(self, files):
        return self.do("sharing.uploading.dropped", value=[upload(*each) for each in files.items()])


def test_a_download_holds_what_the_fleet_uses_and_nothing_else():
    studio = Stored(PLOT)
    given = unzipped(studio.download("sharing.downloading.download", name="plot.yaml"), "")
    assert given == {
        name: each for name, each in studio.files.items() if name not in ("other.yaml", "table.png")
    }


def test_a_fleet_that_needs_nothing_is_downloaded_as_its_file():
    answer = Stored({"club/a.yaml": PATROL}).edit("sharing.downloading.download", name="club/a.yaml")
    assert (answer["download"]["name"], b64decode(answer["download"]["content"])) == (
        "a.yaml",
        PATROL.encode(),
    )


def test_a_fleet_that_cannot_be_read_is_still_downloaded_with_its_picture():
    studio = Stored({"a.yaml": PATROL + "    image: kite.png\n  oops: [", "kite.png": b"x"})
    assert unzipped(studio.download("sharing.downloading.download", name="a.yaml"), "") == studio.files


def test_everything_comes_back_from_a_backup_and_twice_changes_nothing():
    first, second = Stored(PLOT), Stored({})
    backup = first.download("sharing.downloading.download_all")
    second.bring({"fleets.zip": backup})
    assert second.bring({"fleets.zip": backup})["notice"] == "You had all of that already."
    assert second.files == first.files


def test_an_upload_replaces_nothing_and_keeps_its_own_picture():
    studio = Stored({"kite.png": picture("red")})
    studio.bring({"a.yaml": PATROL + "    image: kite.png\n", "kite.png": picture("blue")})
    assert studio.view["fleet"] == "a/a.yaml"
    assert (studio.files["kite.png"], studio.files["a/kite.png"]) == (picture("red"), picture("blue"))


def test_a_zip_made_on_a_mac_opens_its_fleet():
    studio = Stored({})
    files = {
        "Club/": b"",
        "Club/a.yaml": PATROL.encode(),
        "Club/.DS_Store": b"",
        "__MACOSX/Club/._a.yaml": b"",
    }
    studio.bring({"Club.ZIP": zipped(files)})
    assert (studio.view["fleet"], list(studio.files)) == ("Club/a.yaml", ["Club/a.yaml"])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (zipped({"a.yaml": PATROL.encode(), "../out.yaml": b""}), "not in the studio's folder"),
        (zipped({"a.yaml": PATROL.encode(), "/out.yaml": b""}), "not in the studio's folder"),
        (zipped({"a.yaml": PATROL.encode()})[:-30], "damaged"),
        (zipped({"a": b"", "a/b": b""}), "both a file and a folder"),
        (zipped({f"{number}.txt": b"" for number in range(MOST_FILES + 1)}), "over the limit"),
        (zipped({}), "no files"),
    ],
)
def test_a_bad_zip_is_refused_whole(content, words):
    studio = Stored({})
    assert words in studio.bring({"bad.zip": content})["refusal"]
    assert studio.files == {}


def test_removing_a_fleet_leaves_rules_and_what_others_use():
    studio = Stored(PLOT)
    studio.edit("sharing.downloading.remove", name="plot.yaml")
    assert set(PLOT) - set(studio.files) == {"plot.yaml", "maps/table.png", "maps/hidden.png"}


def test_a_link_holds_no_secret_note_comment_or_secret_picture():
    sent = sent_in(Stored(PLOT, fleet="plot.yaml").link())
    assert set(sent.files) == {"plot.yaml", "club.yaml", "looks/theme.yaml", "kite.png", "maps/table.png"}
    assert [name for name, content in sent.files.items() if b"HUSH" in content] == []
    assert all(word in sent.files["plot.yaml"] for word in (b"Kite", b"Rook", b"Meet here."))


def test_a_link_leaves_out_the_notes_of_a_spreadsheet_that_the_fleet_draws_on():
    files = {
        "a.yaml": "game: delta-vector\nships: b.csv\n",
        "b.csv": "Name,Defence,Thrust,GM notes\nKite,2,3,HUSH",
    }
    ((name, content),) = sent_in(Stored(files, fleet="a.yaml").link()).files.items()
    assert name == "a.yaml" and b"Kite" in content and b"HUSH" not in content


@pytest.mark.parametrize("name", ["other.yaml", "orders.yaml", "ships.csv", "orders.txt"])
def test_a_link_leaves_out_a_file_that_a_note_only_mentions(name):
    files = {
        "a.yaml": f"{PATROL}    notes: {name}\n",
        "other.yaml": f"{PATROL}    gm_notes: HUSH ![](hidden.png)\n",
        "orders.yaml": "{scenario: {sides: {League: {secret: HUSH}}}}",
        "ships.csv": "Name,GM notes\nKite,HUSH",
        "orders.txt": "HUSH",
        "hidden.png": picture("blue"),
    }
    assert list(sent_in(Stored(files, fleet="a.yaml").link()).files) == ["a.yaml"]


def test_a_link_holds_a_picture_and_a_template_with_rare_endings():
    files = {
        "a.yaml": PATROL + "    image: kite.jfif\nprint: {template: sheet.htm}\n",
        "kite.jfif": picture("red"),
        "sheet.htm": '<link rel="stylesheet" href="sheet.css">',
        "sheet.css": "p {}",
    }
    assert set(sent_in(Stored(files, fleet="a.yaml").link()).files) == set(files)


def test_a_link_leaves_out_the_house_rules_that_are_for_the_game_master_only():
    files = {
        "a.yaml": PATROL + "variants: [club.yaml, tonight.yaml]\n",
        "club.yaml": "variant: Club\nrulings:\n  fog: {add: true, text: It is foggy.}\n"
        "  mines: {add: true, text: HUSH, for_players: false}\n",
        "tonight.yaml": "variant: Tonight\nbuilds_on: club.yaml\nrulings: {mines: {text: HUSH again}}\n",
    }
    sent = sent_in(Stored(files, fleet="a.yaml").link()).files
    assert [name for name, content in sent.items() if b"HUSH" in content] == []
    rulings = aidgen.load("a.yaml", workspace=aidgen.MemoryWorkspace(sent)).rules.game.rulings
    assert "fog" in rulings and "mines" not in rulings


def test_secrets_are_sent_when_asked_for_and_only_that_once():
    studio = Stored(PLOT, fleet="plot.yaml")
    assert sent_in(studio.link(secrets="yes")).files["plot.yaml"] == PLOT["plot.yaml"].encode()
    studio.go(dialog=None)
    assert b"HUSH" not in sent_in(studio.link()).files["plot.yaml"]


@pytest.mark.parametrize("game", games())
def test_an_examples_link_prints_the_same_sheets(game):
    studio = Stored({})
    studio.edit("start.games.open_example", game=game)
    name = studio.view["fleet"]

    def sheets(files):
        return aidgen.render(aidgen.load(name, workspace=aidgen.MemoryWorkspace(files)), only="sheets")

    assert sheets(sent_in(studio.link()).files) == sheets(studio.files)


def test_opening_a_link_saves_nothing_and_keeping_it_replaces_nothing():
    link = Stored({"a.yaml": PATROL}, fleet="a.yaml").link()
    mine = PATROL.replace("Kite", "Mine").encode()
    studio = Stored({"a.yaml": mine}, dialog="link", link=link)
    assert "Patrol · Delta Vector" in studio.words("dialog") and studio.files == {"a.yaml": mine}
    studio.edit("sharing.links.keep")
    assert studio.files["a.yaml"] == mine and "Kite" in studio.words("list") and "link" not in studio.view


@pytest.mark.parametrize("kept", [0, 5, -10])
def test_a_link_that_was_cut_says_so(kept):
    link = Stored({"a.yaml": PATROL}, fleet="a.yaml").link()
    assert "cut short" in Stored({}, dialog="link", link=link[:kept]).words("dialog")


def test_a_large_picture_is_named_as_the_reason_for_no_link():
    Image.effect_noise((900, 900), 99).save(file := io.BytesIO(), "PNG")
    studio = Stored({"a.yaml": PATROL + "    image: big.png\n", "big.png": file.getvalue()}, fleet="a.yaml")
    studio.go(dialog="share")
    assert "because of big.png" in studio.words("dialog")
    assert (
        ZipFile(io.BytesIO(studio.download("sharing.downloading.download", name="a.yaml"))).testzip() is None
    )


@pytest.mark.parametrize("key", ["game:", "ships:"])
def test_a_fleet_with_a_mistyped_key_can_still_be_reached(key):
    words = Stored({"a.yaml": PATROL.replace(key, "oops:"), "club.yaml": PLOT["club.yaml"]}).words("form")
    assert "a.yaml" in words and "club.yaml" not in words


@pytest.mark.parametrize(("game", "kept"), [("steel", []), ("./steel", ["steel/game.yaml"])])
def test_an_upload_leaves_out_the_sites_game_unless_a_fleet_needs_that_copy(game, kept):
    launch = Launch(in_browser=True, games=["steel"], own_rules={"steel/game.yaml": "games/steel/game.yaml"})
    studio = Stored({}, launch)
    studio.bring(
        {"a.zip": zipped({"a.yaml": f"game: {game}\nships: []".encode(), "steel/game.yaml": b"name: S"})}
    )
    assert list(studio.files) == ["a.yaml", *kept]


SHOWN_IN_SECRET = "scenario: {sides: {League: {secret: '![](art/plan.png) ![](art/League.png)'}}}\n"


@pytest.mark.parametrize("secret_in", ["a.yaml", "next-week.yaml"])
def test_a_rules_pattern_brings_no_picture_that_only_a_secret_shows(secret_in):
    files = {
        "a.yaml": PATROL + "variants: [art.yaml]\n",
        "next-week.yaml": PATROL,
        "art.yaml": "variant: Art\nsheet: {blocks: {art: "
        "{add: true, type: image, file: 'art/{{ side }}.png'}}}",
        **{f"art/{name}.png": picture("red") for name in ("League", "Corsairs", "Hive", "plan")},
    }
    files[secret_in] += SHOWN_IN_SECRET
    sent = sent_in(Stored(files, fleet="a.yaml").link()).files
    assert set(files) - set(sent) == {"next-week.yaml", "art/plan.png"}
    assert aidgen.render(aidgen.load("a.yaml", workspace=aidgen.MemoryWorkspace(sent)), only="sheets")


@pytest.mark.parametrize("holder", ["steel/game.yaml", "steel/variants/unused.yaml", "club.json"])
def test_a_link_leaves_out_the_game_masters_rulings_in_any_file(holder):
    files = {
        "a.yaml": "game: ./steel\nvariants: [club.json]\nships: [{name: Kite, speed: 1}]\n",
        "steel/game.yaml": "name: Steel\nstats: {speed: {type: number}}\n",
        "steel/variants/unused.yaml": "variant: Unused\n",
        "club.json": "variant: Club\n",
    }
    adds = "" if holder == "steel/game.yaml" else "add: true, "
    files[holder] += f"rulings: {{mines: {{{adds}text: HUSH, for_players: false}}}}\n"
    sent = sent_in(Stored(files, fleet="a.yaml").link()).files
    assert set(sent) == set(files) and [name for name in sent if b"HUSH" in sent[name]] == []
    assert aidgen.check("a.yaml", workspace=aidgen.MemoryWorkspace(sent)).ok
