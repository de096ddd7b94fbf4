"""The files that `next` writes, and what stays the same in them."""

import io
import json
import random
import re
from pathlib import Path

import pytest
import yaml
from PIL import Image

import aidgen
from aidgen.campaign.rewriting import Rewriter
from aidgen.files.edits import draft
from tests.campaign.playing import CREW, LEAGUE, PATROL, Club, codes
from tests.fleet.ticking import printed, ticked
from tests.handout.pdfs import everything

CSV = "Name,Side,Defence,Thrust,Damage,Qty,Record: K\nAsh,North,4,2,heavy,2,1\nElm,South,2,2,destroyed,,\n"
SHIP = "defence: 2, thrust: 2"


def png():
    Image.new("RGB", (4, 4)).save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def holds_the_secret(file):
    return "Xyzzy" in (everything(file) if file.suffix == ".pdf" else file.read_text("utf-8"))


def states(club):
    return [
        (ship.name, ship.tag, ship.status, ship.scope["damage"]["hull"]["now"]) for ship in club.fleet.roster
    ]


@pytest.mark.parametrize("text", [LEAGUE, CREW, PATROL], ids=["league", "crew", "patrol"])
def test_a_fleet_builds_makes_packs_and_goes_on_twice(text, write, run):
    earlier = {write("club.yaml", text): text}
    for name, following in (("club", "club-2"), ("club-2", "club-3")):
        assert f"Wrote {following}.yaml" in run("next", f"{name}.yaml").stdout
        earlier[Path(f"{following}.yaml")] = Path(f"{following}.yaml").read_text("utf-8")
    assert [run(command, "club-3.yaml").exit_code for command in ("build", "handout")] == [0, 0]
    assert {file: file.read_text("utf-8") for file in earlier} == earlier
    files = [file for file in Path("output").rglob("*") if file.is_file()]
    told = filter(holds_the_secret, files)
    assert len(files) > 4 and [file.stem for file in told] == ["handout"] * ("Xyzzy" in text)


def test_no_tag_colour_or_picture_changes_through_a_loss_a_capture_or_a_refit():
    club = Club(re.sub(r"(?s)limit: 60.*?ships:", "ships:", LEAGUE))
    before = club.looks()
    club.next(refits="Bastion")
    assert club.looks() == before
    club.save(re.sub(r"(?s)  - \{name: Bastion.*?(  - \{name: Tabard)", r"\1", club.text).encode())
    club.edit("side: Wardens, player: Seat 2, defence: 4", "side: Reavers, weapons: beam 3 x4, defence: 5")
    club.next()
    tag, _, picture = before["Tabard"]
    prize = {"Tabard": (tag, before["Low Tide"][1], picture)}
    assert club.looks() == {name: before[name] for name in before.keys() - {"Bastion", "Needle"}} | prize


def test_an_untouched_ships_sheet_is_drawn_just_as_before():
    club = Club(LEAGUE)
    before = aidgen.render(club.fleet, only="sheets", format="svg", ships=["Tabard", "R1"])
    club.next()
    assert aidgen.render(club.fleet, only="sheets", format="svg", ships=["Tabard", "R1"]) == before


def test_a_lost_module_leaves_the_picture_as_it_was():
    club = Club(PATROL)
    before = club.looks()
    club.next()
    assert club.looks() == before


def test_many_sides_keep_their_colours_when_the_first_has_gone():
    sides = ["", *(f"House {letter}" for letter in "ABCDEFGHIJK"), "Red Fleet", "Purple", "Gold"]
    ships = "".join(f"  - {{name: N{at}, side: '{side}', {SHIP}}}\n" for at, side in enumerate(sides))
    club = Club(f"game: delta-vector\nships:\n{ships}")
    before = club.looks()
    club.next()
    club.save(re.sub(r"  - \{name: N1,.*\n", "", club.text).encode())
    assert club.looks() == {name: look for name, look in before.items() if name != "N1"}
    assert [(each.code, each.severity) for each in club.fleet.problems] == [("empty-side", "warning")]


def test_comments_layout_encoding_and_line_ends_stay():
    club = Club(files={"fleet.yaml": LEAGUE.replace("\n", "\r\n").encode("utf-16")})
    club.next()
    text = club.content.decode("utf-16")
    added = r"follows: .*\n|, (tag: (\w+|\[.*?\])|status: lost|silhouette: [\w. *]+|family: \w+|colour: blue)"
    assert re.sub(added, "", text) == LEAGUE.replace("\n", "\r\n")


@pytest.mark.parametrize(
    "ships",
    [
        "ships:\n  - name: Elm  # Alike.\n    count: 3\n    defence: 2\n    thrust: 2\n    damage: light",
        f"ships: [{{name: Elm, count: 3, {SHIP}, damage: light}}]",
        f"classes: {{Tree: {{count: 3, {SHIP}, damage: light}}}}\nships:\n- {{Name: Elm, class: Tree}}\n",
        f"ships:\n  - &elm {{name: Elm, Count: 3, {SHIP}, Damage: &hurt {{hull: 1}}}}\n",
    ],
)
def test_a_count_splits_only_when_its_ships_differ(ships):
    club = Club(f"game: delta-vector\n{ships}")
    looks = club.looks()
    club.next()
    assert len(club.fleet.entries) == 1
    club.next(refits="Elm 2")
    assert states(club) == [(f"Elm {n}", f"S{n}", "active", hull) for n, hull in ((1, 1), (2, 0), (3, 1))]
    assert len(club.fleet.entries) == 3 and club.looks() == looks


def test_an_edit_under_an_anchor_changes_no_other_ship():
    club = Club(f"""
        game: delta-vector
        ships:
          - &first {{name: A, {SHIP}, damage: destroyed}}
          - {{<<: *first, name: B, damage: &hurt {{hull: 1}}}}
          - {{<<: *first, name: C, damage: *hurt}}
          - *first
          - {{<<: *first, name: E}}
        """)
    club.next(refits=["B", "E"])
    fates = [("lost", 4), ("active", 0), ("active", 1), ("lost", 4), ("active", 0)]
    assert [state[2:] for state in states(club)] == fates and club.text.count("<<: *first") == 4


def test_a_spreadsheet_becomes_a_fleet_file():
    club = Club(files={"a.csv": CSV}, names=["a.csv"], game="delta-vector", variants="tough-hulls")
    club.next(refits="N1")
    assert states(club) == [
        ("Ash 1", "N1", "active", 0),
        ("Ash 2", "N2", "active", 2),
        ("Elm", "S1", "lost", 4),
    ]
    assert (club.names, club.fleet.follows) == ([Path("a-2.yaml")], (Path("a.csv"),))
    assert club["Ash 2"].record == {"K": "1"} and club.fleet.rules.variants


@pytest.mark.parametrize(
    "ships", ["a.csv", "[a.csv]", "\n  # Ours.\n  - a.csv", "\n  - from: a.csv\n    player: Seat 1\n"]
)
def test_ships_from_a_spreadsheet_are_written_out(ships):
    club = Club(f"game: delta-vector  # Still.\nships: {ships}", {"a.csv": CSV})
    players = [ship.player for ship in club.fleet.roster]
    club.next()
    assert [state[2] for state in states(club)] == ["active", "active", "lost"] and "a.csv" not in club.text
    assert [ship.player for ship in club.fleet.roster] == players
    assert "# Still." in club.text and ("# Ours." in club.text) == ("# Ours." in ships)


@pytest.mark.parametrize(("output", "count"), [(None, 4), ("later", 4), ("all.yaml", 1)])
def test_several_files_go_on_together(output, count):
    files = {
        "a.yaml": f"title: Both\nclasses: {{Tug: {{{SHIP}}}}}\nships: [{{name: A, class: Tug}}]",
        "a.csv": CSV,
        "b/b.json": json.dumps(
            {"game": "delta-vector", "ships": [{"name": "B", "class": "Tug", "side": "North"}]}
        ),
        "story.yaml": "scenario: {sides: {North: {secret: Run.}}}",
    }
    club = Club(files=files, names=list(files))
    looks = club.looks()
    assert len({file.path for file in club.next(output).files}) == count
    assert club.looks() == looks and club["Elm"].status == "lost" and club.fleet.title == "Both"
    assert club.fleet.scenario.story.sides["North"].secret == "Run."


def test_paths_work_from_another_folder():
    text = f"""
        game: delta-vector
        variants: [tough-hulls, mine]
        print: {{theme: look.yaml}}
        Scenario: {{Picture: map.png, briefing: "![](map.png)"}}
        classes: {{Tug: {{{SHIP}, image: map.png}}}}
        ships: [{{name: A, class: Tug}}, {{name: B, {SHIP}, image: map.png}}]
        """
    others = {"mine.yaml": "variant: Mine", "look.yaml": "sides: [tan]", "map.png": png()}
    files = {f"old/{name}": content for name, content in others.items()}
    files["old/a.yaml"] = re.sub(r"(?m)^ +", "", text)
    club = Club(files=files, names=["old/a.yaml"])
    with pytest.raises(aidgen.InputError) as error:
        club.next("elsewhere/b.yaml")
    assert set(codes(error)) == {"outside-folder"}
    club.next("b.yaml")
    assert club.text.count("old/map.png") == 4 and "[tough-hulls, old/mine.yaml]" in club.text
    assert "old/look.yaml" in club.text and club.fleet.follows == (Path("old/a.yaml"),)


@pytest.mark.parametrize(
    ("name", "following"), [("a-9", "a-10"), ("game-01", "game-02"), ("points-1500", "points-1500-2")]
)
def test_the_new_file_has_the_next_number(name, following):
    club = Club(files={f"{name}.yaml": LEAGUE}, names=[f"{name}.yaml"])
    assert club.next().files[0].path == Path(f"{following}.yaml")


def test_nothing_is_ever_overwritten(write, run):
    files = write("a.yaml", LEAGUE), write("a-2.yaml", "mine")
    assert [run("next", "a.yaml", "-o", name).exit_code for name in ("a.yaml", "a-2.yaml", "b.csv")] == [
        1,
        1,
        1,
    ]
    assert run("next", "a.yaml", "--refit", "Nobody").exit_code == 1
    assert (
        "this writes a-3.yaml" in run("next", "a.yaml", "--dry-run").stdout and not Path("a-3.yaml").exists()
    )
    assert "left alone: a-2.yaml" in run("next", "a.yaml").stdout and Path("a-3.yaml").exists()
    assert [file.read_text() for file in files] == [LEAGUE, "mine"]


def test_ticks_can_destroy_one_copy_and_a_wrong_pdf_is_refused():
    club = Club(f"game: delta-vector\nships: [{{name: Elm, count: 2, {SHIP}}}]")
    pdf = ticked(printed(club.fleet), "Elm 2 — Hull: destroyed")
    club.workspace.write("ticked.pdf", pdf)
    club.next(ticked="ticked.pdf")
    assert states(club) == [("Elm 1", "S1", "active", 0), ("Elm 2", "S2", "lost", 4)]
    with pytest.raises(aidgen.InputError) as error:
        Club(LEAGUE, {"ticked.pdf": pdf}).next(ticked="ticked.pdf")
    assert error.value.problems[0].place.file == "ticked.pdf"


def test_the_parses_do_not_grow_with_the_ships(monkeypatch):
    parses, outline = [], draft.yaml_outline
    monkeypatch.setattr(draft, "yaml_outline", lambda text: parses.append(text) or outline(text))
    club = Club("game: delta-vector\nships:\n" + f"  - {{name: A, {SHIP}, damage: destroyed}}\n" * 50)
    club.next()
    assert len(parses) == 2 and len(club.fleet.inactive) == 50


@pytest.mark.parametrize("seed", range(60))
def test_any_file_can_be_rewritten_to_hold_any_data(seed):
    pick = random.Random(seed)

    def value(depth):
        kind = pick.random() if depth < 3 else 0
        if kind < 0.5:
            return pick.choice(["a", "b c", "x: y", "#1", "one\ntwo\n", "é, ü", "null"])
        return [value(depth + 1) for _ in range(pick.randrange(3))] if kind < 0.7 else keys(depth + 1)

    def keys(depth):
        return {key: value(depth) for key in pick.sample("pqrst", pick.randrange(1, 5))}

    shared = keys(1)
    old, new = ({"game": "g", "ships": [keys(1), shared, keys(1), last]} for last in (shared, keys(1)))
    text = yaml.safe_dump(
        old, default_flow_style=pick.choice([None, True, False]), width=pick.choice([30, 200])
    )
    rewritten = Rewriter(f"# Kept.\n{text}".encode(), "a.yaml").holding(new).decode()
    ships = [
        {key: each for key, each in ship.items() if each is not None}
        for ship in yaml.safe_load(rewritten)["ships"]
    ]
    assert ships == new["ships"] and rewritten.startswith("# Kept.\n")
