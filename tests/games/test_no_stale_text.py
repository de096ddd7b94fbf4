"""No text outlives the rule that it states: each rule of each built-in game is changed in turn."""

import json
import re
from contextlib import suppress
from functools import cache
from numbers import Real
from pathlib import Path

import pytest

import aidgen
from aidgen import MemoryWorkspace, markup
from aidgen.files import builtin
from aidgen.files.workspace import DiskWorkspace
from aidgen.fleet.loading import load_fleet
from aidgen.formulas.formula import Each, Formula, Text
from aidgen.formulas.sentences import replaced
from aidgen.problems import InputError
from aidgen.rules.loading import Named, load_rules
from aidgen.rules.name_swaps import NameFinder, bare_name, stem
from aidgen.rules.named_things import named_things
from aidgen.rules.references import formulas, overlap
from tests.games.wording import BS, DV, FT, SHIPS, lines_of
from tests.pieces import example_fleet

# What the core rules' pieces say, and the entries that would make it untrue.
STATEMENTS = {
    DV: {
        "Half thrust|like thrust": ["values.halved_thrust"],
        "Half the CQ range|CQ range round": ["values.halved_cq_range"],
        "Half the weapon dice|Halved dice|^halved$|Halved batteries": ["parts.weapon.values.halved"],
        "Half Defence|Defence ÷ 2( |$)(?!\\+)": ["tables.salvo.rows.shaken.above"],
        "2 × Defence or": ["options.heavy_multiple", "tables.salvo.rows.heavy.from"],
        "3 × Defence or": ["options.destroyed_multiple", "tables.salvo.rows.destroyed.from"],
        r"\b4\+": ["options.crew_target", "rolls.repair.target"],
        "a CQ die for each point|4d8": ["rolls.repair.dice", "rolls.repair.die"],
        "must outnumber|roll fails|need 3 at": ["options.repair_ties_succeed", "rolls.repair.need"],
        "Roll d10 for each weapon": ["rolls.shot.dice", "rolls.shot.die"],
        "A natural 1 misses": ["rolls.shot.always_fails"],
        "range in inches, and": ["rolls.shot.target"],
        "^Roll d10$|d10 at each|d10 odd": ["tables.critical.die"],
        "through is −1|is enemy range −1|^range −1": ["options.shaken_range"],
        "−1 for each shaken|−1 on repair": ["options.shaken_repair"],
        "three lights|two lights": ["tracks.hull.levels.*.boxes", "tables.salvo.rows.*.step"],
        "third critical": ["tracks.systems.levels.*.boxes", "tracks.mobility.levels.*.boxes"],
        "comes back only 1 level": ["tracks.*.repair"],
        "Large: range −1": ["stats.size.choices.large", "modifiers.enemy_range.base"],
    },
    BS: {
        r"2d6 \+ (Engineering|skill)": ["rolls.repair.dice", "rolls.repair.die"],
        "(skill|Engineering) against 11": ["options.repair_difficulty", "rolls.repair.target"],
        "hull check on 2d6|roll 2d6 for the number": ["rolls.hull_check.dice", "rolls.hull_check.die"],
        r"^3\+$": ["rolls.hull_check.target"],
        "against 14": ["tracks.module.levels.slagged.values", "rolls.repair.target"],
        "check is 2d6 plus": ["rolls.skill_check.dice", "rolls.skill_check.die"],
        "Athletics (against )?11": ["options.vacuum_difficulty"],
        "at −6": ["options.dying_below_zero", "tracks.wounds.levels.unconscious.boxes"],
        r"rank \+ 5": ["options.luck_above_rank", "parts.character.fields.luck.default"],
        "stop at 2": ["tracks.module.levels.*.boxes"],
        "the count rounds down": ["values.filled_size"],
        "adds no capacity": ["parts.module.values.crew"],
    },
    FT: {
        "Half thrust|Halved thrust rounds down": ["values.halved_thrust"],
        "[Ll]ost on 4": ["options.third_threshold", "rolls.threshold.target"],
        "[Ll]ost on 6$": ["options.first_threshold", "rolls.threshold.dice", "rolls.threshold.die"],
        "[Rr]oll d6 for each": ["rolls.threshold.dice", "rolls.threshold.die"],
        "roll d6 for it": ["rolls.repair.dice", "rolls.repair.die"],
        r"\+1 on the roll": ["options.extra_row_bonus"],
        "up to 3 parties": ["options.most_parties"],
        "four rows": ["tracks.hull.levels.*.boxes"],
        "Armour takes half, rounded up": ["tables.warhead.rows.hit.step"],
        "with −1 on the die": ["options.core_modifier"],
        "A torpedo's hit does": ["tables.warhead.rows.hit.step"],
        "A 6 adds a die": ["tables.beam_reroll.rows.six.step"],
        "thrust 1 is out": ["values.drive_boxes"],
        "halves round up": ["values.drive_mass", "values.ftl_mass"],
        "rounding up, and any left": ["values.boxes_per_star"],
    },
}
# Figures that no entry holds: the sentence is itself the rule, and a variant changes it by rewriting it.
RULES_IN_WORDS = re.compile(
    "1 damage|2d6 (for|picks) the lane|plus 1 for each die left over|^[12]d6$|costs double|or takes 1d6"
)
FIGURE = re.compile(r"(?i)\b(\d*d?\d+|two|three|four|half|halve[ds]|twice|double|round\w* (up|down))\b")


@cache
def core(game):
    return load_rules(DiskWorkspace(), Named(game))


def variant_of(edits):
    variant = {"variant": "V"}
    for path, value in edits:
        holder = variant
        for key in path[:-1]:
            holder = holder.setdefault(key, {})
        holder[path[-1]] = value
    return json.dumps(variant)


def said(game, *edits):
    """Every line of the pieces and the rulings under these edits, or None if they are refused."""
    files = {
        "f.yaml": f"game: {game}\nvariants: [v.yaml]\nships: [{SHIPS[game]}]",
        "v.yaml": variant_of(edits),
    }
    fleet = load_fleet(MemoryWorkspace(files), [Path("f.yaml")], allow_illegal=True)
    with suppress(InputError):
        return lines_of(fleet) if fleet.ships else None


def rule_formulas(game):
    sections = ("stats", "parts", "values", "modifiers", "tracks", "tables", "rolls")
    found = ((path, each) for path, each, _ in formulas(core(game).game) if path[0] in sections)
    return [
        (path, each.source)
        for path, each in found
        if isinstance(each, Formula) and not isinstance(each, Each)
    ]


def other_option(value):
    return not value if isinstance(value, bool) else value + 1 if value > 0 else value - 1


def formula_edits(game):
    for path, source in rule_formulas(game):
        if path[-2] == "step":
            yield path, 1 if source == "2" else 2
        elif path[-1] not in ("when", "min", "max", "covered") and "marks" not in path:
            unless_null = f" if ({source}) is not null else null" if "null" in source else ""
            yield path, f"({source}) + 1{unless_null}"


def edits_of_defaults(rules):
    """Two dice and two boxes, where the game does not say how many."""
    yield from ((("rolls", key, "dice"), 2) for key, roll in rules.rolls.items() if not roll.dice)
    for key, track in rules.tracks.items():
        plain = (name for name, level in track.levels.items() if not level.boxes)
        yield from ((("tracks", key, "levels", name, "boxes"), 2) for name in plain)


def every_edit(game):
    """A change to each option, formula, die and target, as its path and its new value."""
    rules = core(game).game
    yield from ((("options", key), other_option(value)) for key, value in rules.options.items())
    yield from ((("tables", key, "die"), table.die + 2) for key, table in rules.tables.items() if table.die)
    yield from formula_edits(game)
    yield from edits_of_defaults(rules)


def stating(pattern, lines):
    return sorted(line for line in lines if re.search(pattern, line))


@pytest.mark.parametrize("game", builtin.games())
def test_the_core_rules_make_every_statement(game):
    lines = said(game)
    assert [pattern for pattern in STATEMENTS[game] if not stating(pattern, lines)] == []


@pytest.mark.parametrize("game", builtin.games())
def test_no_piece_still_states_a_rule_that_has_changed(game):
    tried, stale = set(), []
    statements = [(pattern, entry) for pattern, entries in STATEMENTS[game].items() for entry in entries]
    for path, value in every_edit(game):
        untrue = [(pattern, entry) for pattern, entry in statements if overlap(path, tuple(entry.split(".")))]
        if untrue and (after := said(game, (path, value))):
            tried.update(untrue)
            stale += [(path, line) for pattern, _ in untrue for line in stating(pattern, after)]
    assert stale == []
    assert tried == set(statements)


@pytest.mark.parametrize("game", builtin.games())
def test_a_line_follows_the_rule_and_not_only_the_option_behind_it(game):
    before, tried = said(game), 0
    for option, value in core(game).game.options.items():
        name, other = re.compile(rf"\b{option}\b"), other_option(value)
        inlined = [
            (path, name.sub(str(other), source))
            for path, source in rule_formulas(game)
            if name.search(source)
        ]
        if inlined:
            outdated = before - said(game, (("options", option), other))
            assert (option, outdated & said(game, *inlined)) == (option, set())
            tried += bool(outdated)
    assert tried >= 3


@pytest.mark.parametrize("game", builtin.games())
def test_each_authored_figure_says_which_rule_it_describes(game):
    texts = [(path, each) for path, each, _ in formulas(core(game).game) if isinstance(each, Text)]
    loose = []
    for path, text in texts:
        if path[0] in ("tracks", "tables", "sheet", "strip", "cards", "tokens", "rulings"):
            untagged = Text(replaced(text.authored, dict.fromkeys(text.sentences, "")))
            words = RULES_IN_WORDS.sub("", markup.plain("…".join(untagged.literals)))
            loose += [(".".join(path), found[0]) for found in FIGURE.finditer(words)]
    assert len(texts) > 50 and loose == []


def things_by_name(game):
    found = {}
    for thing in named_things(core(game).game):
        if len(bare_name(thing.name)) > 1:
            found.setdefault(stem(bare_name(thing.name)), []).append(thing)
    return found


def renamed(game, things, word):
    for thing in things:
        is_label = thing.path[1] in core(game).game.labels and thing.kind in ("stat", "label")
        path = ("labels", thing.path[1]) if is_label else (*thing.path, "name")
        yield path, thing.name.replace(bare_name(thing.name), word)


def longer_part_names(name, things):
    """Renaming a cannon leaves the fusion cannon, which is another part, as it is."""
    others = (each for key, alike in things.items() if key != name for each in alike)
    parts = (each for each in others if each.kind in ("part", "detail"))
    return [bare_name(each.name) for each in parts if name in stem(each.name)]


def naming(name, lines, kept=()):
    """The lines that have this name in any form, but for where it is part of one that is kept."""
    words = re.escape(name.removesuffix("y")).replace("\\ ", "[ -]")
    hidden = NameFinder(kept)
    lines = (hidden.swapped(line, lambda found: (found, "X")) for line in lines)
    return stating(rf"(?i)\b{words}(y|ies|e?s)?\b", lines)


@pytest.mark.parametrize("game", builtin.games())
def test_no_piece_still_has_a_name_that_has_changed(game):
    before, things, stale, tried = said(game), things_by_name(game), [], 0
    for name, alike in things.items():
        kept = longer_part_names(name, things)
        if any(each.is_prominent for each in alike) and naming(name, before, kept):
            after = said(game, *renamed(game, alike, "Zork"))
            stale += [(name, line) for line in naming(name, after, kept)]
            tried += 1
    assert stale == []
    assert tried >= 15


@pytest.mark.parametrize("game", builtin.games())
def test_renaming_everything_changes_no_figure_and_still_prints(game, write):
    things = things_by_name(game).values()
    edits = [edit for number, alike in enumerate(things) for edit in renamed(game, alike, f"Z{number}k")]
    plain = example_fleet(game)
    fleet = example_fleet(game, variants=write("v.yaml", variant_of(edits)))
    assert list(map(figures_of, fleet.ships)) == list(map(figures_of, plain.ships))
    assert len(fleet.rules.house_rules) == len(plain.rules.house_rules)
    assert aidgen.render(fleet).keys() == aidgen.render(plain).keys()


def figures_of(ship):
    return {name: value for name, value in ship.values.items() if isinstance(value, Real)}
