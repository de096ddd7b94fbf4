"""Generated wording, in the place of each sentence whose rule a variant has changed."""

from collections import defaultdict

from aidgen.explain.facts import MEMBERS, Fact, facts
from aidgen.explain.wording import joined
from aidgen.formulas.functions import sentences
from aidgen.rules.references import KeyPath
from aidgen.rules.rules import Rules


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
    """The innermost entry that holds this key, in words; or only the key, if it is one of its `values`."""
    for length in range(len(path), 1, -1):
        fact = told.get(path[:length])
        if fact and len(path) == length + 2 and path[length] in MEMBERS:
            return ""  # The entry has been removed.
        if fact:
            is_value = path[length : length + 1] in (("values",), ("words",))
            return fact.aspects.get(".".join(path[length:]), "") if is_value else _whole(fact)
    return ""


def _whole(fact: Fact) -> str:
    return fact.gist and f"{fact.subject.replace(': ', ', ')}: {fact.gist}"
