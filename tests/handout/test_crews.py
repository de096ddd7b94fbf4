"""Several players aboard one ship: their seats, their own pieces, and their secrets."""

import re
from pathlib import Path

import pytest

import aidgen
from aidgen.api.packs import render_pack, render_packs
from aidgen.fleet.writers.spreadsheet import as_spreadsheet
from aidgen.problems import InputError
from tests.handout import pdfs

MANUAL = re.findall(
    r"```yaml\n(.*?)```", (Path(__file__).parents[2] / "docs/crews.md").read_text("utf-8"), re.DOTALL
)
CREW = """
game: battlestations
scenario:
  sides: {Red: {secret: Redsecret}, Blue: {secret: Bluesecret}}
  players: {Ann: {secret: Annsecret}, Bob: {objective: Bobgoal}, Cy: {secret: Cysecret}}
classes:
  Scout: {layout: MB HE CA / HY LS SC / EN TE EN}
ships:
  - name: Redship
    class: Scout
    side: Red
    characters:
      - {name: Spanner, player: Ann, species: human, notes: Spannerkit}
      - {name: Tiller, player: bob, species: human, notes: Tillerkit}
      - {name: Lens, player: Bob, species: human, notes: Lenskit}
      - {name: Extra, species: human, notes: Extrakit}
  - name: Blueship
    class: Scout
    side: Blue
    player: Cy
    characters: [{name: Hook, species: human, notes: Hookkit}]
"""
KNOWN = {
    "Ann": {"Redsecret", "Redship", "Annsecret", "Spannerkit"},
    "bob": {"Redsecret", "Redship", "Bobgoal", "Tillerkit", "Lenskit"},
    "Cy": {"Bluesecret", "Blueship", "Cysecret", "Hookkit"},
}
ALL = {"Extrakit"}.union(*KNOWN.values())
GUNNERS = "game: delta-vector\nships:\n  - {name: A, side: Red, defence: 4, thrust: 3, weapons: %s}\n"


def loaded(text, read=aidgen.load, **files):
    return read("f.yaml", workspace=aidgen.MemoryWorkspace({"f.yaml": text, **files}))


def contents(files):
    """All that can be read in these files."""
    for name, data in files.items():
        Path(name).write_bytes(data)
    return " ".join(
        pdfs.everything(Path(name)) if name.endswith("pdf") else files[name].decode() for name in files
    )


def test_each_player_aboard_has_a_seat_and_a_crewed_ship_needs_no_other():
    seats = {name: [ship.name for ship in ships] for name, ships in loaded(CREW).seats.items()}
    assert seats == {"Ann": ["Redship"], "bob": ["Redship"], "Cy": ["Blueship"]}


@pytest.mark.parametrize("html", [True, False])
@pytest.mark.parametrize("seat", KNOWN)
def test_crewmates_share_the_ship_and_nothing_else(seat, html, request):
    if not html:
        request.getfixturevalue("pango")
    found = contents(render_pack(loaded(CREW), seat, html=html))
    assert {word for word in ALL if word in found} == KNOWN[seat]


def test_a_template_reaches_no_crewmates_orders():
    template = (
        "{% for each in sides + players %}{{ each.name }}:{{ each.secret }}{{ each.objective }}{% endfor %}"
    )
    fleet = loaded(CREW, **{"mine/seat.html.j2": template})
    page = render_pack(fleet, "Ann", html=True, templates="mine")["pack-ann.html"].decode()
    assert {word for word in (*ALL, "bob:") if word in page} == {"Redsecret", "Annsecret"}


def test_a_player_aboard_on_two_sides_is_refused():
    with pytest.raises(InputError, match="player-on-two-sides"):
        render_packs(loaded(CREW.replace("name: Hook,", "name: Hook, player: Ann,")), html=True)


def test_a_wrong_stat_does_not_unseat_the_crew():
    problems = loaded(CREW.replace("side: Red", "side: Red\n    size: many"), aidgen.check).problems
    assert [problem.code for problem in problems] == ["wrong-type"]


@pytest.mark.parametrize(
    "weapons",
    [
        "[{type: beam, dice: 3, player: Seat  1}, {type: beam, dice: 2}]",
        "'beam 3 player \"Seat 1\", beam 2'",
        "'beam (player: Seat 1) 3, beam 2'",
    ],
)
def test_any_games_parts_may_have_players(weapons):
    fleet = loaded(GUNNERS % weapons)
    assert (fleet.problems, list(fleet.seats)) == ([], ["Seat 1"])
    assert [(gun["dice"], gun["player"]) for gun in fleet.ships[0].values["weapons"]] == [
        (3, "Seat 1"),
        (2, ""),
    ]


def test_the_word_in_a_name_gives_no_seat():
    fleet = loaded(GUNNERS % "'beam 3 \"The (player Bob) special\"'")
    assert list(fleet.seats) == ["Red"]


def test_a_games_own_field_called_player_wins():
    variant = "variant: V\nparts: {weapon: {fields: {player: {add: true, type: number, default: 0}}}}"
    fleet = loaded(
        "variants: [v.yaml]\n" + GUNNERS % "[{type: beam, dice: 3, player: 2}]", **{"v.yaml": variant}
    )
    assert (list(fleet.seats), fleet.ships[0].values["weapons"][0]["player"]) == (["Red"], 2)


def test_players_survive_a_spreadsheet():
    before = loaded(MANUAL[0])
    after = aidgen.load(
        "f.csv", game="battlestations", workspace=aidgen.MemoryWorkspace({"f.csv": as_spreadsheet(before)})
    )
    assert after.ships[0].values["characters"] == before.ships[0].values["characters"]
    assert list(after.seats) == ["Ann", "Ben"]


def test_the_manuals_crew(no_pango, write, run):
    write("crew.yaml", MANUAL[0])
    assert [run(command, "crew.yaml", "-o", "out").exit_code for command in ("build", "handout")] == [0, 0]
    assert "Tin Lizzie" in pdfs.text(Path("out/cards.pdf"))
    assert "You shipped" in Path("out/pack-ann.html").read_text("utf-8")


def test_the_manuals_recipe_for_another_game():
    fleet = loaded(MANUAL[2], **{"officers.yaml": MANUAL[1]})
    assert (fleet.problems, list(fleet.seats)) == ([], ["Ann", "Ben"])
    built = aidgen.render(fleet)
    assert all(
        "Chief Ferro" in contents({name: built[name]}) for name in ("sheets.pdf", "cards.pdf", "tokens.pdf")
    )
    page = render_pack(fleet, "Ben", html=True)["pack-ben.html"].decode()
    assert page.count("whose main drive") == 1 and page.count("Fold under") == 1
    assert fleet.ships[0].scope["damage"]["strain_Captain Oake"]["now"] == 2


def test_a_crewmates_ticks_are_read_back(pango, write, run):
    text = CREW.replace("side: Red", "side: Red\n    damage: {wounds: {Spanner: 2}}")
    assert run("handout", write("crew.yaml", text), "--fillable", "-o", "out").exit_code == 0
    fields = pdfs.PdfReader("out/pack-ann.pdf").get_fields()
    ticked = [name for name, field in fields.items() if field["/V"] == "/Yes"]
    assert len(ticked) == 2 and all("wounds_Spanner" in name for name in ticked)
    assert not any("Tiller" in name for name in fields)
    assert run("next", "crew.yaml", "--from", "out/pack-ann.pdf").exit_code == 0


@pytest.mark.parametrize(("options", "runs_on"), [({}, False), ({"card_size": "poker"}, True)])
def test_a_large_print_card_is_whole_in_a_pack_unless_its_size_was_chosen(options, runs_on):
    page = render_pack(loaded(CREW), "Ann", html=True, theme="large-print", **options)["pack-ann.html"]
    assert ("Ann · 1/" in page.decode()) == runs_on
