from shutil import copytree

import pytest

import aidgen
from aidgen.files import builtin
from tests.rules.helpers import BS, DV, refused, rules, variant, where

# For each kind of entry: the game, its collection, one entry, a new entry, and a change to the first.
KINDS = {
    "level": (DV, "tracks.hull.levels", "light", "{text: Dented}", "colour"),
    "row": (DV, "tables.salvo.rows", "light", "{from: 1}", "colour"),
    "module": (BS, "parts.module.types", "sick_bay", "{code: ZZ}", "colour"),
    "check": (BS, "checks", "connected", "{require: size < 9, message: too big}", "hint"),
    "card": (DV, "cards", "patching", "{title: Boarding}", "kicker"),
    "token": (DV, "tokens", "shaken", "{label: Fire}", "label"),
    "block": (DV, "sheet.blocks", "notes", "{type: text, text: Hello}", "title"),
    "choice": (DV, "stats.crew.choices", "elite", "{values: {die: 20}}", "name"),
    "ruling": (DV, "rulings", "salvo", "{text: Ours}", "text"),
    "question": (DV, "odds", "repair", "{type: chance, roll: shot}", "name"),
}
each_kind = pytest.mark.parametrize(("game", "path", "key", "new", "field"), KINDS.values(), ids=KINDS)


def laid_over(game, path, entries):
    keys = path.split(".")
    body = f"{keys[0]}: " + "".join(f"{{{key}: " for key in keys[1:]) + f"{{{entries}}}" + "}" * len(keys[1:])
    return variant(body)


def held(found, path):
    node = found.game
    for key in path.split("."):
        node = node[key] if isinstance(node, dict) else getattr(node, key)
    return node


@each_kind
def test_an_entry_is_added_where_it_says(game, path, key, new, field):
    file = laid_over(game, path, f"fresh: {{add: true, before: {key}, {new[1:]}")
    before = list(held(rules(game), path))
    before.insert(before.index(key), "fresh")
    assert list(held(rules(game, file), path)) == before


@each_kind
def test_a_change_keeps_the_rest_of_the_entry(game, path, key, new, field):
    found = rules(game, laid_over(game, path, f"{key}: {{{field}: pink}}"))
    entry, core = held(found, path)[key], held(found.core, path)[key]
    assert getattr(entry, field).source == "pink"
    # A renamed choice keeps its old name as an alias.
    assert entry.model_fields_set - {"aliases"} == (core.model_fields_set | {field}) - {"aliases"}
    assert [change.path for change in found.changes] == [(*path.split("."), key, field)]


@each_kind
def test_an_entry_is_moved(game, path, key, new, field):
    others = [other for other in held(rules(game), path) if other != key]
    found = rules(game, laid_over(game, path, f"{key}: {{after: {others[-1]}}}"))
    assert list(held(found, path)) == [*others, key]


@each_kind
def test_null_removes_an_entry(game, path, key, new, field):
    found = rules(game, laid_over(game, path, f"{key}: null"))
    assert list(held(found, path)) == [other for other in held(found.core, path) if other != key]


@each_kind
def test_a_misspelt_entry_is_not_a_new_one(game, path, key, new, field):
    (problem,) = refused(rules, game, laid_over(game, path, f"{key}x: {new}"))
    assert where(problem) == ("house.yaml", 2, "unknown-key")
    assert f"did you mean {key!r}?" in problem.hint
    assert "add: true" in problem.hint


@pytest.mark.parametrize(
    ("body", "code", "hint"),
    [
        ("options: {destroyed_multipel: 4}", "unknown-key", "'destroyed_multiple'"),
        ("optoins: {destroyed_multiple: 4}", "unknown-key", "'options'"),
        ("build_on: tough-hulls", "unknown-key", "'builds_on'"),
        ("tracks: {hull: {levels: {light: {color: red}}}}", "unknown-key", "'colour'"),
        ("stats: {crew: {choices: {green: {values: {dei: 4}}}}}", "unknown-key", "'die'"),
        ("parts: {weapon: {values: {halvd: 1}}}", "unknown-key", "'halved'"),
        ("odds: {salvoes: {settings: {stps: 1}}}", "unknown-key", "'steps'"),
        ("tracks: {hull: {levels: {light: {after: haevy}}}}", "unknown-name", "'heavy'"),
        ("tracks: {hull: {levels: {light: {after: heavy, before: crippled}}}}", "wrong-value", "keep one"),
        ("tracks: {hull: {levels: {light: {add: true}}}}", "already-there", "remove `add: true`"),
        ("tracks: {hull: {levels: {light: {modifiers: {own_roll: 1}}}}}", "unknown-name", "'own_rolls'"),
        ("options: {destroyed_multiple: lots}", "wrong-type", ""),
        ("options:", "blank-value", "null"),
        ("builds_on: tough-huls", "unknown-variant", "'tough-hulls'"),
        ("builds_on: house", "loop", "builds_on"),
        ("game: battlestations", "wrong-game", "same game"),
        ("tables: {salvo: {rows: {light: {above: 1}}}}", "wrong-value", "null"),
        ("rolls: {repair: {die: null}}", "missing-key", "die"),
        ("options: {heavy_multiple: null}", "unknown-name", "remove or change"),
        ("tables: {critical: null}", "unknown-name", "remove or change"),
    ],
)
def test_a_mistake_is_reported_at_the_variants_line(body, code, hint):
    problems = refused(rules, DV, variant(body))
    assert {where(problem) for problem in problems} == {("house.yaml", 2, code)}
    assert hint in problems[0].hint


def test_steps_and_modifiers_are_replaced_whole():
    found = rules(DV, variant("tracks: {hull: {levels: {heavy: {modifiers: {own_rolls: -3}}}}}"))
    assert list(found.game.tracks["hull"].levels["heavy"].modifiers) == ["own_rolls"]


def test_a_plain_value_is_added_with_value():
    found = rules(DV, variant("options: {limit: {add: true, value: 5}}"))
    assert found.game.options["limit"] == 5


def test_variants_stack_and_one_named_twice_applies_once():
    found = rules(DV, "tough-hulls", "tied-repairs", "tough-hulls")
    assert [each.key for each in found.variants] == ["tough-hulls", "tied-repairs"]
    assert (found.game.options["destroyed_multiple"], found.game.options["repair_ties_succeed"]) == (4, True)
    assert found.core.game.options["destroyed_multiple"] == 3


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("options: {destroyed_multiple: 4}", "options: {destroyed_multiple: 5}"),
        ("options: {destroyed_multiple: 3}", "options: {destroyed_multiple: 5}"),
        ("cards: {patching: null}", "cards: {patching: {title: Patches}}"),
        ("cards: {patching: {title: Patches}}", "cards: {patching: null}"),
        ("cards: {patching: {before: hit}}", "cards: {patching: {before: sums}}"),
        ("cards: {x: {add: true, title: A}}", "cards: {x: {add: true, title: B}}"),
    ],
)
def test_a_conflict_names_both_places_unless_one_builds_on_the_other(one, other):
    (problem,) = refused(rules, DV, variant(one, "one"), variant(other, "other"))
    assert where(problem) == ("other.yaml", 2, "variant-conflict")
    assert "one.yaml:2" in problem.message
    if not one.endswith("null}"):
        assert len(rules(DV, "one.yaml", variant(f"builds_on: one\n{other}", "other")).variants) == 2


@pytest.mark.parametrize(
    "body",
    ["options: {destroyed_multiple: 4}", "cards: {patching: null}", "cards: {x: {add: true, title: A}}"],
)
def test_variants_that_agree_do_not_conflict(body):
    assert rules(DV, variant(body, "one"), variant(body, "other")).data == rules(DV, "one.yaml").data


@pytest.mark.parametrize("named", [[], ["tough-hulls"]])
def test_builds_on_applies_the_base_first_whatever_the_order(named):
    found = rules(DV, variant("builds_on: tough-hulls\noptions: {destroyed_multiple: 5}"), *named)
    assert [each.key for each in found.variants] == ["tough-hulls", "house"]
    assert found.game.options["destroyed_multiple"] == 5


def test_a_change_marks_what_reads_it_and_nothing_else():
    changed = rules(DV, "tough-hulls").changed
    assert ("tables", "salvo", "rows", "destroyed") in changed
    assert ("tables", "salvo", "rows", "light") not in changed


def test_a_block_named_like_its_type_is_faulted_at_the_right_line(write):
    variant = write(
        "v.yaml", "variant: V\ngame: delta-vector\nsheet:\n  blocks:\n    hull:\n      style: rwos\n"
    )
    (problem,) = aidgen.check(variant).problems
    assert (problem.place.file, problem.place.line, problem.hint) == (str(variant), 6, "did you mean 'rows'?")


def test_a_copy_of_a_game_takes_its_own_variants(tmp_path):
    copy = copytree(builtin.games()["battlestations"], tmp_path / "mine")
    assert aidgen.check(copy, variants=["expanded-damage"]).ok
