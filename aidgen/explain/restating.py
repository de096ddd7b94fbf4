"""Generated wording, in the place of each sentence whose rule a variant has changed."""

from aidgen.explain.facts import MEMBERS, Fact, facts
from aidgen.explain.wording import joined
from aidgen.rules.references import KeyPath
from aidgen.rules.rules import Rules


def restated(rules: Rules) -> Rules:
    """The rules, ready to print. `load_rules` takes out what is no longer true, and this says what is."""
    wanting = [each for each in rules.stale if each.sentence.otherwise is None]
    told = facts(rules, {path[0] for each in wanting for path in each.causes})
    said: set[tuple[KeyPath, str]] = set()
    for path, text, sentence, causes in wanting:
        rules_now = dict.fromkeys(_rule_at(told, cause) for cause in causes)
        words = joined(rule for rule in rules_now if (path, rule) not in said)
        said.update((path, rule) for rule in rules_now)
        has_stop = text.authored[: sentence.end].endswith(".")
        text.restate({sentence: words.removesuffix(".") + "." if words and has_stop else words})
    return rules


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
