"""The words on the paper follow the rules, whatever a variant does to them."""

import pytest

DV, BS = "delta-vector.yaml", "campaign.yaml"
CRITICAL = """
tracks: {sensors: {add: true, levels: {blind: {text: Sees nothing}}}}
tables:
  critical:
    rows:
      systems: {faces: 1-4}
      mobility: {faces: 5-8}
      sensors: {add: true, faces: 9-10, step: {sensors: 1}}
"""
CASES = [
    (DV, "rolls: {repair: {target: 5}}", "cards", "Repair", "Your sheet says what they need. Δ", "4+"),
    (
        DV,
        "tracks: {systems: {repair: {levels_from_worst: 0}}}",
        "cards",
        "Weapons impaired 1",
        "cannot be repaired",
        "clears",
    ),
    (
        DV,
        "tracks: {hull: {repair: {levels_from_worst: 0}}}",
        "cards",
        "Repair",
        "Patch systems",
        "Patch hull",
    ),
    (DV, "tracks: {hull: {repair: null}}", "cards", "Repair", "Rub out a cross on hull", "Patch hull"),
    (
        DV,
        "tracks: {hull: {repair: {levels_from_worst: 2}}}",
        "sheets",
        "Resolute",
        "HULL Δ",
        "CRITICAL HITS Δ",
    ),
    (
        DV,
        "tables: {salvo: {rows: {destroyed: {step: {hull: 3}}}}}",
        "sheets",
        "Resolute",
        "cross 3 boxes",
        "remove the",
    ),
    (
        DV,
        "tracks: {mobility: {levels: {slowed: {text: One less}}}}",
        "sheets",
        "Resolute",
        "One less. Δ",
        'Thrust 2"',
    ),
    (
        DV,
        "rolls: {shot: {always_fails: 2}}",
        "cards",
        "Resolving",
        "natural 2 or less misses. Δ",
        "applies. Δ",
    ),
    (DV, "rolls: {shot: {always_fails: null}}", "cards", "Resolving", "1 damage. Δ", "natural"),
    (DV, "tracks: {hull: {levels: {light: {boxes: 2}}}}", "cards", "adds up", "box 1 Light Heavy", "box 3"),
    (DV, "parts: {weapon: {values: {halved: dice // 2}}}", "sheets", "Resolute", "WEAPONS Δ", "HULL Δ"),
    (DV, "tables: {salvo: {rows: {shaken: null}}}", "sheets", "Resolute", "4–7", "SHAKEN"),
    (DV, "options: {destroyed_multiple: 4}", "cards", "adds up", "Damage adds up ship is", "up Δ"),
    (DV, "options: {destroyed_multiple: 4}", "sheets", "Resolute", "SALVO Δ", "SHAKEN Δ"),
    (DV, CRITICAL, "cards", "Blind 1", "Sees nothing", "Cannot shoot"),
    (BS, "options: {crew_per_life_support: 3}", "sheets", "Heron", "LIFE SUPPORT Δ 6", "SIZE Δ"),
    (BS, "options: {repair_difficulty: 10}", "cards", "Broken", "against 10 removes one counter. Δ", "11"),
    (BS, "rolls: {hull_check: {target: 1}}", "sheets", "Heron", "4+ Δ 92% holds", " 3+"),
    (BS, "parts: {module: {types: {helm: {name: Bridge}}}}", "sheets", "Heron", "Bridge", "Bridge Δ"),
]


@pytest.mark.parametrize(
    ("fleet", "change", "aid", "piece", "says", "never"), CASES, ids=[case[4] for case in CASES]
)
def test_the_paper_follows(printed, data, write, fleet, change, aid, piece, says, never):
    pack = printed(data / fleet, variants=[write("house.yaml", f"variant: House\n{change}")], only=aid)
    text = pack(aid).text_of(piece)
    assert says in text and never not in text
