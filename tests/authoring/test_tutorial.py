from pathlib import Path

import aidgen
from tests.authoring.tutorial import follow, listings
from tests.authoring.validating import faults, schema_named_in


def squeezed(text):
    return " ".join(text.split())


def test_the_tutorial_works_as_written(printed):
    steps = 0
    for command, shown, result in follow():
        steps += 1
        assert result.exit_code == any(": error: " in line for line in shown), (command, result.output)
        assert [line for line in shown if squeezed(line) not in squeezed(result.output)] == [], result.output
        assert result.output.count("warning: ") == sum("warning: " in line for line in shown), result.output
    assert steps == sum(text.count("$ aidgen") for _, text in listings("own-game.md")) > 10

    sections = aidgen.load("fleet.yaml").rules.game.model_fields_set
    assert {"parts", "checks", "tables", "rolls", "odds", "examples", "strip", "cards", "tokens"} <= sections
    core, grudge = printed("fleet.yaml"), printed("fleet.yaml", variants=["grudge-match"])
    thunder = core("sheets").text_of("Old Thunder")
    assert all(words in thunder for words in ("4–6", "7+", "4+ (70%)", "Turnip mortar", 'Speed 2"'))
    assert "8+ with 2d6 (42%)" in core("cards").text and "Soaked" in core("tokens").text
    assert "Burst" in grudge("cards").text and "Burst" not in core("cards").text

    for file in map(Path, ("game.yaml", "fleet.yaml", "rivals/fleet.yaml", "rivals/house-rules.yaml")):
        assert faults(schema_named_in(file), file.read_text("utf-8")) == []
