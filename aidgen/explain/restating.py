"""Generated wording, in the place of each sentence whose rule a variant has changed."""

from collections import defaultdict

from aidgen.explain.facts import MEMBERS, Fact, facts
from aidgen.explain.wording import joined
from aidgen.formulas.functions import sentences
from aidgen.rules.references import KeyPath
from aidgen.rules.rules import Rules

_TOLD_ALONE = ("overflow", "repair")


def restated(rules: Rules) -> Rules:
    """The rules, ready to print. `load_rules` takes out what is no longer true, and this says what is."""
    wanting = [each for each in rules.stale if each.sentence.otherwise is None]
    told = facts(rules, {path[0] for each in wanting for path in each.causes})
    said: dict[KeyPath, set[str]] = defaultdict(set)  # So that no text says one thing twice.
    for path, text, sentence, causes in wanting:
        phrases = dict.fromkeys(_rule_at(told, cause) for cause in causes)
        words = joined(phrase for phrase in phrases if phrase not in said[path])
        said[path].update(phrases)
        text.restate({sentence: _ending_like(words, text.authored[: sentence.end])})
    return rules


def _ending_like(words: str, authored: str) -> str:
    return sentences(words) if authored.endswith(".") else words


def _rule_at(told: dict[KeyPath, Fact], path: KeyPath) -> str:
    """The rule at this key in words, from the innermost entry that holds it."""
    for length in range(len(path), 1, -1):
        if path[:length] in told:
            return _told(told[path[:length]], path[:length], path[length:])
    return ""


def _told(fact: Fact, entry: KeyPath, within: KeyPath) -> str:
    """The whole entry, unless the key within it can stand alone."""
    key = within[0] if within else ""
    if len(within) == 2 and key in MEMBERS:
        return ""  # A member has been removed.
    if within == ("name",):
        return fact.name
    if entry[0] == "rulings":
        return fact.aspects.get("text", "")
    if key in ("values", "words"):
        return fact.aspects.get(".".join(within), "")
    if key in _TOLD_ALONE and key in fact.aspects:
        return f"{fact.name}: {fact.aspects[key]}"
    return _whole(fact)


def _whole(fact: Fact) -> str:
    return fact.gist and f"{fact.subject.replace(': ', ', ')}: {fact.gist}"
