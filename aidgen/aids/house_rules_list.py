"""The house rules in force, as the card of that name and each pack's reference list them."""

from aidgen import markup
from aidgen.aids.blocks.base import Block, Titled
from aidgen.aids.blocks.text import Paragraphs
from aidgen.explain.changes import ABSENT, Difference, house_rule_differences
from aidgen.rules.rules import Rules

LONGEST_CHANGE = 110  # A new level that takes more characters to tell is left to its own card.


def house_rules(rules: Rules) -> list[Block]:
    """Under each variant's title: its `why`, which may be a rule in itself, and what it changes."""
    differences = house_rule_differences(rules)
    blocks: list[Block] = []
    for variant in rules.house_rules:
        head = variant.head
        lines = [
            *rules.why(variant).splitlines(),
            *(_told(each) for each in differences if each.variant == head.name),
        ]
        lines = [line for line in lines if line.strip()] or ["It changes nothing that these pieces show."]
        blocks.append(Titled(Paragraphs(lines), head.name))
    return blocks


def variant_notes(rules: Rules) -> list[Block]:
    """The `why` of each variant that changes only wording or layout. It may still say how to play."""
    heads = (variant.head for variant in rules.variants if variant not in rules.house_rules)
    lines = {head.name: [line for line in head.why.splitlines() if line.strip()] for head in heads}
    return [Titled(Paragraphs(why), name) for name, why in lines.items() if why]


def _told(change: Difference) -> str:
    was = f" (was {change.old})" if change.old != ABSENT else ""
    new = change.brief if change.brief and len(change.new) > LONGEST_CHANGE else change.new
    subject = markup.bold(change.subject.replace(": ", ", ") + ":")
    return " ".join(f"{subject} {new}{was}".split())
