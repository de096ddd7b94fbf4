"""A game's rules as a reader wants them: by topic, in words, with its rulings, credits and variants."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from aidgen.explain.changes import describe
from aidgen.explain.facts import facts
from aidgen.explain.wording import text_in_words
from aidgen.files import builtin
from aidgen.files.workspace import DiskWorkspace, Workspace
from aidgen.files.yaml_text import read_yaml
from aidgen.rules.loading import read_variant, variants_of
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.variant import Variant

TOPICS = {
    "options": "Options",
    "data": "Look-up data",
    "stats": "A ship's stats",
    "parts": "Parts",
    "values": "Worked out for each ship",
    "budgets": "Budgets",
    "checks": "A legal ship",
    "modifiers": "Modifiers",
    "tracks": "Tracks",
    "tables": "Tables",
    "rolls": "Rolls",
    "destroyed_when": "Between games",
    "campaign": "Between games",
}


def _head(variant: Variant) -> dict[str, str]:
    head = variant.head
    return {"key": variant.key, "name": head.name, "why": head.why, "credits": head.credits}


def _on_offer(workspace: Workspace, game_file: Path) -> list[dict[str, str]]:
    return [_head(read_variant(workspace, file)) for file in variants_of(workspace, game_file).values()]


def catalogue() -> list[dict[str, Any]]:
    """The built-in games, each with its variants."""
    files = {key: folder / builtin.GAME_FILE for key, folder in builtin.games().items()}
    workspace = DiskWorkspace()
    heads = {key: read_yaml(workspace, file) for key, file in files.items()}
    return [
        {
            "key": key,
            "name": head["name"],
            "about": head.get("about", ""),
            "variants": _on_offer(workspace, files[key]),
        }
        for key, head in heads.items()
    ]


def digest(rules: Rules) -> dict[str, Any]:
    """Plain data, in the shape that `aidgen rules --json` prints."""
    game, scope = rules.game, RuleScope(rules)
    told = [
        {
            "topic": TOPICS[path[0]],
            "path": list(path),
            "name": fact.name,
            "rule": fact.gist,
            "changed": path in rules.changed,
        }
        for path, fact in facts(rules, TOPICS).items()
    ]
    rulings = [
        {"key": key, "standing": ruling.standing, "text": text_in_words(ruling.text, rules.vocabulary, scope)}
        for key, ruling in game.rulings.items()
    ]
    return {
        "key": rules.key,
        "name": game.name,
        "about": game.about,
        "credits": game.credits,
        "variants": _on_offer(rules.workspace, rules.file),
        "in_force": list(map(_head, rules.variants)),
        "changes": list(map(asdict, describe(rules))),
        "rules": told,
        "rulings": [ruling for ruling in rulings if ruling["text"]],
    }
