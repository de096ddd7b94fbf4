from itertools import permutations

import pytest
from pypdf import PdfReader

import aidgen
from aidgen import limits

SHIPS = """
game: delta-vector
ships:
  - {name: A, defence: 1, thrust: 1, side: Red, player: Jo-Ann}
  - {name: B, defence: 1, thrust: 1, side: %s, player: %s}
"""


@pytest.mark.parametrize(
    ("side", "player", "expected"),
    [
        ("Blue", "Jo Ann", ["error"]),
        ("Red", "jo-ann", []),
        ("Blue", "Jo-Ann", []),
        ("Red", "JoAnn", ["warning"]),
    ],
)
def test_players_with_like_names_never_share_secrets_by_accident(write, side, player, expected):
    assert [
        problem.severity for problem in aidgen.check(write("f.yaml", SHIPS % (side, player))).problems
    ] == expected


def test_a_hash_in_a_secret_does_not_cut_it_short(write):
    fleet = write("f.yaml", SHIPS % ("Red", "Al") + "scenario:\n  briefing: Kill ship #two, then run\n")
    (problem,) = aidgen.check(fleet).problems
    assert '"Kill ship #two, then run"' in problem.hint


def test_a_list_keeps_its_numbers(pango, write):
    fleet = write(
        "f.yaml", SHIPS % ("Red", "Al") + 'scenario: {setup: "1. Place\\n\\nThen\\n\\n7. Deploy"}\n'
    )
    text = PdfReader(aidgen.write_pack(aidgen.load(fleet), "out").files[1]).pages[0].extract_text()
    assert "7." in text


def test_a_layout_that_never_ends_is_stopped(pango, run, write, monkeypatch):
    monkeypatch.setattr(limits, "LAYOUT_SECONDS", -1.5)
    template = write("t.j2", '<div style="display:flex">' * 40 + "x")
    result = run("build", write("f.yaml", SHIPS % ("Red", "Al")), "--template", template)
    assert result.exit_code == 1 and "laying this out takes more than the limit" in result.stderr


@pytest.mark.parametrize(
    "order", list(permutations([("Red", "Jo-Ann"), ("Red", "Jo Ann"), ("Blue", "Jo-Ann")]))
)
def test_like_names_across_sides_are_refused_in_any_order(write, order):
    ships = ", ".join(f"{{name: A, defence: 1, thrust: 1, side: {s}, player: {p}}}" for s, p in order)
    result = aidgen.check(write("f.yaml", f"game: delta-vector\nships: [{ships}]"))
    assert not result.ok and {problem.code for problem in result.problems} == {"similar-player"}
