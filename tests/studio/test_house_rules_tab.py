import json
import re
from html import unescape
from textwrap import dedent

import pytest

import aidgen
from aidgen.files.builtin import TEMPLATES
from aidgen.site.browser.stored_folder import StoredFolder
from aidgen.studio.editor import Studio
from aidgen.studio.house_rules.figures import CLOSE, OPEN
from aidgen.studio.house_rules.rule_fields import FieldText
from aidgen.studio.house_rules.rulebook import rulebook
from aidgen.studio.house_rules.topics import forms_of, topics
from aidgen.studio.launch import Launch
from aidgen.studio.visit import Visit
from tests.studio.driving import Asking

FLEET = """
    # Tuesday's game.
    game: delta-vector
    ships:
      - {name: Kestrel, defence: 2, thrust: 5}
      - {name: Bastion, defence: 4, thrust: 3}
"""
HEAD = 'variant: House rules\ngame: delta-vector\nwhy: ""\n'
HULL = ["tracks", "hull", "levels"]
GAMES = [
    *(f"games/{name}/example.yaml" for name in ("delta-vector", "full-thrust", "battlestations")),
    *(f"{name}/fleet.yaml" for name in ("own-game", "example-games/tanks", "example-games/cruisers")),
]


def figure(name):
    return f"{OPEN}{name}{CLOSE}"


def fields(page):
    """Each text field of the form, as its action's arguments and its value."""
    pattern = r'<(?:input type="text"|textarea) id="([^"]+)" data-do="([^"]+)"(?:[^>]*? value="([^"]*)"|[^>]*>\n(.*?)</textarea>)'  # noqa: E501
    found = re.findall(pattern, page.regions["form"], re.DOTALL)
    return {
        key: (json.loads(unescape(call))["args"], unescape(one or more)) for key, call, one, more in found
    }


def type_in(page, field, value):
    return page.edit("house_rules.edits.set_value", **fields(page)[field][0], value=value)


def problems_at(page, field):
    found = re.search(rf'id="{field}-problems">(.*?)</ul>', page.regions["form"], re.DOTALL)
    return unescape(found[1]) if found else ""


def finished(page):
    while "data-later" in page.regions["paper"]:
        page.go(work="more")
    return page


@pytest.fixture
def rules(asking):
    def rules(files=None, **view):
        page = asking({"fleet.yaml": FLEET} | (files or {}))
        page.go(tab="rules", **view)
        return page

    return rules


@pytest.fixture
def own(folder):
    return lambda: (folder / "house-rules.yaml").read_text(encoding="utf-8")


def with_variants(*names):
    return FLEET.replace("    ships:", f"    variants: [{', '.join(names)}]\n    ships:")


def test_the_first_change_makes_a_variant_and_going_back_empties_it(rules, own, folder):
    page = rules(topic="options")
    type_in(page, "number-options-destroyed_multiple", "4")
    assert own() == HEAD + "options:\n  destroyed_multiple: 4\n"
    assert (
        "game: delta-vector\nvariants:\n  - house-rules.yaml\nships:" in (folder / "fleet.yaml").read_text()
    )
    assert "Core: 3. Put back" in page.words("form")
    assert "3 × Defence or more 4 × Defence or more" in page.words("paper")
    type_in(page, "number-options-destroyed_multiple", "3")
    assert own() == HEAD


def test_both_tabs_work_on_files_that_are_only_in_memory():
    stored = StoredFolder()
    stored.receive("club/fleet.yaml", dedent(FLEET).encode())
    page = Asking(Studio(stored, Launch()), fleet="club/fleet.yaml", tab="rules", topic="options")
    type_in(page, "number-options-crew_target", "5")
    assert "at 5+" in finished(page).sheet
    page.go(tab="files", file="club/house-rules.yaml", dialog="own")
    assert "crew_target: 5" in page.words("form")
    assert "theme" in page.words("dialog")
    assert "HTML" not in page.words("dialog")


def test_one_undo_takes_back_the_file_and_its_name_in_the_fleet(rules, folder):
    page = rules(topic="options")
    before = (folder / "fleet.yaml").read_bytes()
    type_in(page, "number-options-crew_target", "5")
    page.edit("undoing.undo")
    assert [path.read_bytes() for path in folder.iterdir()] == [before]


def test_the_odds_wait_for_a_pause_and_set_the_core_beside_the_variant(rules):
    page = rules(topic="options")
    type_in(page, "number-options-destroyed_multiple", "2")
    assert "Variant" not in page.words("paper")
    assert re.search(r"1 Core [\d% ]+ 1 Variant [\d% ]+", finished(page).words("paper"))
    assert "work" not in page.view


def test_comments_outlive_the_keys_that_they_were_on(rules, own):
    written = HEAD + "options:\n  # Agreed in May.\n  destroyed_multiple: 4  # Not 5!\n"
    page = rules(
        {"fleet.yaml": with_variants("house-rules.yaml"), "house-rules.yaml": written}, topic="options"
    )
    type_in(page, "number-options-destroyed_multiple", "3")
    assert own() == HEAD + "# Agreed in May.\n# Not 5!\n"


def test_a_starters_unused_house_rules_are_put_to_use(rules, own):
    starter = (TEMPLATES / "games/delta-vector/starter/house-rules.yaml").read_bytes()
    type_in(rules({"house-rules.yaml": starter}, topic="options"), "number-options-crew_target", "5")
    assert set(starter.decode().splitlines()) < set(own().splitlines())


@pytest.mark.parametrize("typed", ["-", "1/", "", "lots"])
def test_half_a_number_is_a_problem_at_its_field_also_after_a_restart(rules, asking, own, typed):
    field = "number-options-crew_target"
    type_in(rules(topic="options"), field, typed)
    page = asking({}, opens=["fleet.yaml"])
    page.go(tab="rules", topic="options")
    assert "must be a number" in problems_at(page, field)
    type_in(page, field, "5")
    assert own().endswith("crew_target: 5\n")
    assert "Kestrel" in page.sheet


def test_a_gap_in_a_table_is_a_problem_at_the_row_that_made_it(rules):
    page = rules(topic="tables-critical", entry="entry-tables-critical-rows-systems")
    field = "word-tables-critical-rows-systems-faces"
    type_in(page, field, "1, 3, 5, 7")
    assert "9" in problems_at(page, field)
    assert ".yaml" not in page.words("form")
    type_in(page, field, "odd")
    assert not problems_at(page, field)


def test_a_formula_is_typed_with_players_names(rules, own):
    page = rules(topic="tables-salvo", entry="entry-tables-salvo-rows-heavy")
    field = "formula-tables-salvo-rows-heavy-from"
    assert fields(page)[field][1] == f"{figure('Multiple of Defence for a heavy hit')} × {figure('Defence')}"
    type_in(page, field, "2 x Defence + 1")
    assert "from: 2 * defence + 1" in own()
    type_in(page, field, "2 x (")
    assert "cannot be worked out" in problems_at(page, field)


def test_wording_keeps_its_figures_and_what_it_describes(rules, own, folder):
    page = rules(topic="tracks-mobility", entry="entry-tracks-mobility-levels-slowed")
    brief, text = (f"lines-tracks-mobility-levels-slowed-{key}" for key in ("brief", "text"))
    assert fields(page)[text][1] == "Half thrust, rounded up"
    type_in(page, brief, f"Limps at {figure('Thrust when slowed')} {{{{ 6 * 7 }}}}")
    assert "Limps at 3 { { 6 * 7 }}" in page.sheet
    type_in(page, brief, "Limps at 3")
    assert "will not follow the rule" in problems_at(page, brief)
    type_in(page, text, "Half speed, rounded up")
    later = "variant: Later\nbuilds_on: house-rules.yaml\nvalues: {halved_thrust: thrust // 3}\n"
    (folder / "later.yaml").write_text(later)
    level = aidgen.load(folder / "fleet.yaml", variants=folder / "later.yaml").rules.game.tracks["mobility"]
    assert "Half speed" in own()
    assert "Half speed" not in level.levels["slowed"].text.source


def test_a_variants_own_tags_stay_on_their_sentences(rules, own):
    text = "Slow. Half thrust. {{ describes values.halved_thrust else Less }} No ramming."
    written = HEAD + f"rulings:\n  slow: {{add: true, text: '{text}'}}\n"
    page = rules(
        {"fleet.yaml": with_variants("house-rules.yaml"), "house-rules.yaml": written}, topic="rulings"
    )
    type_in(page, "lines-rulings-slow-text", "Very slow. Only half thrust. No ramming.")
    assert "Only half thrust. {{ describes values.halved_thrust else Less }} No ramming." in own()


def test_levels_are_added_moved_removed_and_put_back(rules, own, folder):
    def levels():
        return list(aidgen.load(folder / "fleet.yaml").rules.game.tracks["hull"].levels)

    page = rules(topic="tracks-hull")
    page.edit("house_rules.edits.add_member", path=HULL, words="Battered")
    assert levels() == ["light", "heavy", "crippled", "battered", "destroyed"]
    for key, by in [("battered", -1), ("battered", -1), ("light", 1), ("crippled", -1)]:
        page.edit("house_rules.edits.move", path=[*HULL, key], by=by)
    assert levels() == ["battered", "light", "crippled", "heavy", "destroyed"]
    page.edit("house_rules.edits.move", path=[*HULL, "crippled"], by=1)
    page.edit("house_rules.edits.remove", path=[*HULL, "light"])
    assert levels() == ["battered", "heavy", "crippled", "destroyed"]
    page.edit("house_rules.edits.remove", path=[*HULL, "battered"])
    page.edit("house_rules.edits.reset", path=[*HULL, "light"])
    assert own() == HEAD


def test_modifiers_and_steps_are_written_whole(rules, own):
    page = rules(topic="tracks-hull", entry="entry-tracks-hull-levels-heavy")
    type_in(page, "formula-tracks-hull-levels-heavy-modifiers-own_rolls", "-2")
    assert re.search(r"enemy_range: -2,\s+own_rolls: -2", own())
    page.edit("house_rules.edits.reset", path=[*HULL, "heavy", "modifiers", "own_rolls"])
    assert own() == HEAD
    page.edit("house_rules.edits.add_step", path=["tables", "salvo", "rows", "heavy"], value="mobility")
    assert re.search(r"hull: 2,\s+mobility: 1", own())


def test_a_row_is_added_and_starts_above_its_number(rules, folder):
    page, path = rules(topic="tables-salvo"), ["tables", "salvo", "rows"]
    page.edit("house_rules.edits.add_member", path=path, words="Vaporised!")
    page.edit("house_rules.edits.set_edge", path=[*path, "vaporised"], value="above")
    row = aidgen.load(folder / "fleet.yaml").rules.game.tables["salvo"].rows["vaporised"]
    assert (row.name.source, row.first, row.above.source) == (
        "Vaporised!",
        None,
        "destroyed_multiple * defence + 1",
    )


def test_a_rule_in_plain_words_is_on_the_card_and_stays_text(rules, own):
    page = rules(topic="rulings")
    page.edit("house_rules.edits.add_ruling", name="Ram", words="<b>both</b> take a hit # twice")
    assert "<b>both" not in page.regions["form"] + page.regions["paper"]
    assert "twice" in page.sheet
    assert "already" in page.do("house_rules.edits.add_ruling", name="Ram", words="Again.")["refusal"]
    page.edit("house_rules.edits.rename_ruling", key="ram", value="Ramming at FTL")
    assert "Ramming at FTL" in page.sheet
    page.edit("house_rules.edits.remove", path=["rulings", "ramming-at-FTL"])
    assert own() == HEAD


def test_a_change_over_a_ready_made_variant_builds_on_it(rules, own, folder):
    page = rules(topic="options")
    page.edit("house_rules.rule_sets.turn", name="tough-hulls", value=True)
    type_in(page, "number-options-destroyed_multiple", "5")
    assert "builds_on:\n  - tough-hulls" in own()
    assert "Tough hulls: 4. Put back" in page.words("form")
    page.edit("house_rules.rule_sets.turn", name="tough-hulls", value=False)
    assert own() == HEAD + "options:\n  destroyed_multiple: 5\n"
    page.edit("house_rules.rule_sets.turn", name="tough-hulls", value=True)
    assert aidgen.load(folder / "fleet.yaml").rules.game.options["destroyed_multiple"] == 5


def test_what_needs_a_set_goes_off_with_it(rules, folder):
    files = {
        "fleet.yaml": with_variants("b.yaml"),
        "a.yaml": "variant: A\ngame: delta-vector\nrulings: {ram: {add: true, text: Ram.}}\n",
        "b.yaml": "variant: B\nbuilds_on: a.yaml\nrulings: {ram: {text: Ram hard.}}\n",
        "other.yaml": "variant: Elsewhere\ngame: full-thrust\n",
    }
    page = rules(files)
    assert "Elsewhere" not in page.words("form")
    assert "B went off too" in page.edit("house_rules.rule_sets.turn", name="a.yaml", value=False)["notice"]
    assert "variants" not in (folder / "fleet.yaml").read_text()


def test_sets_that_conflict_are_refused_and_can_be_turned_off(rules):
    files = {
        "a.yaml": "variant: A\nbuilds_on: b.yaml\n",
        "b.yaml": "variant: B\noptions: {destroyed_multiple: 9}\n",
    }
    page = rules(files | {"fleet.yaml": with_variants("a.yaml")})
    assert "same rule" in page.do("house_rules.rule_sets.turn", name="tough-hulls", value=True)["refusal"]
    page = rules(files | {"fleet.yaml": with_variants("tough-hulls", "a.yaml", "missing.yaml")})
    for name in ("missing.yaml", "tough-hulls"):
        page.edit("house_rules.rule_sets.turn", name=name, value=False)
    assert "Kestrel" in page.sheet


def test_search_finds_a_parts_cost_and_a_figure_in_a_list_is_changed(rules, folder):
    fleet = (
        "game: full-thrust\nships: [{name: Dart, mass: 20, hull: 6, thrust: 4, systems: [fire_control]}]\n"
    )
    page = rules({"fleet.yaml": fleet}, search="fire control points")
    points = aidgen.load(folder / "fleet.yaml").ships[0].values["points"]
    type_in(page, "formula-parts-system-types-fire_control-values-points", "10")
    assert aidgen.load(folder / "fleet.yaml").ships[0].values["points"] == points + 6
    page.go(search="hull box rows")
    type_in(page, "number-data-row_price-1", "2")
    assert aidgen.load(folder / "fleet.yaml").ships[0].values["points"] == points + 6 + 12


def assert_round_trip(text, source):
    if text.kind == "formula" and source:
        assert text.figures.formula(text.now).split() == source.split()
    elif text.kind in ("wording", "lines"):
        assert "{{" not in text.now
        assert text.shown(text.figures.wording(text.now)) == text.now


@pytest.mark.parametrize("fleet", GAMES)
def test_every_field_of_every_game_gives_back_what_it_shows(asking, folder, fleet):
    source = TEMPLATES / fleet
    beside = {path.name: path.read_bytes() for path in source.parent.iterdir() if path.is_file()}
    page = asking(beside, opens=[source.name])
    page.go(tab="rules")
    visit = Visit(page.studio.session, page.view)
    book, seen = rulebook(visit), 0
    for topic in topics(book):
        page.go(topic=topic.key)
        for field in (field for form in forms_of(book, topic) for field in form.fields):
            assert_round_trip(FieldText(visit, book, field.path, field.kind), book.was(field.path))
            seen += 1
    assert seen > 20
