"""Formulas and wording as a player types them. A figure of the rules is its name in angle quotes."""

import re
from collections.abc import Iterable
from contextlib import suppress
from difflib import SequenceMatcher
from fractions import Fraction
from textwrap import shorten

from aidgen import markup
from aidgen.files.mismatch_words import Mismatch
from aidgen.formulas.formula import Formula
from aidgen.formulas.in_words import in_words
from aidgen.formulas.sentences import HOLE, Sentence, sentence_spans, without_tags
from aidgen.rules.rules import Rules
from aidgen.rules.schema.common import name_of

OPEN, CLOSE = "\u2039", "\u203a"
FIGURE = re.compile(f"{OPEN}([^{OPEN}{CLOSE}]*){CLOSE}")
_QUOTED = r"""'[^']*'|"[^"]*\""""
_IN_A_FORMULA = re.compile(rf"{_QUOTED}|\*\*|//|[*/]|(?<![\w.])[^\W\d]\w*(?![\w(])")
_SIGNS = {"*": "×", "/": "÷"}
_LONGEST_NAME = 48


class Figures:
    """The name that each of some formulas goes by. No two share one."""

    def __init__(self, rules: Rules, sources: dict[str, str] | None = None) -> None:
        self.rules, game = rules, rules.game
        self.sources = {} if sources is None else sources
        """Each formula, by its name."""
        self.names = {source: name for name, source in self.sources.items()}
        self.known = {*game.options, *game.data, *game.stats, *game.values, *game.fleet_values}

    def name(self, source: str) -> str:
        """What a formula is called, without its quotes."""
        source = " ".join(source.split())
        if source not in self.names:
            words = shorten(
                re.sub(f"[{OPEN}{CLOSE}]", "", self._in_words(source)), _LONGEST_NAME, placeholder="…"
            )
            name = next(each for each in _numbered(words) if each not in self.sources)
            self.names[source], self.sources[name] = name, source
        return self.names[source]

    def _in_words(self, source: str) -> str:
        if source.isidentifier():
            return self.rules.label(source)
        labels = {key: self.rules.label(key) for key in self.known}
        with suppress(Mismatch):
            return markup.plain(
                in_words(Formula(source), self.rules.vocabulary._replace(options={}, labels=labels))
            )
        return source

    def of_the_game(self) -> dict[str, str]:
        """Every option, stat and value, by its name."""
        return {self.name(key): key for key in sorted(self.known)}

    def on_offer(self) -> tuple[list[str], list[str]]:
        """The names of the single figures that hold for the whole game, and of those that are a ship's."""
        game = self.rules.game
        shared = [key for key, each in (game.options | game.data).items() if type(each) in (int, Fraction)]
        stats = [key for key, stat in game.stats.items() if stat.type == "number"]
        return sorted(map(self.name, shared)), sorted(map(self.name, {*stats, *game.values}))

    def shown_formula(self, source: str) -> str:
        """`2 * heavy_multiple`, with a times sign and the option's label."""

        def shown(found: re.Match[str]) -> str:
            is_named = found[0] in self.known or (found[0].isidentifier() and "_" in found[0].strip("_"))
            return f"{OPEN}{self.name(found[0])}{CLOSE}" if is_named else _SIGNS.get(found[0], found[0])

        return _IN_A_FORMULA.sub(shown, " ".join(source.split()))

    def formula(self, typed: str) -> str:
        """The formula that was meant. A name may be typed without its quotes, and `x` is times."""
        named = {name.casefold(): key for name, key in self.of_the_game().items()}
        bare = "|".join(map(re.escape, sorted(named, key=len, reverse=True))) or "$^"
        pattern = rf"{_QUOTED}|{FIGURE.pattern}|(?<![\w.])({bare})(?![\w(])|[×÷−]|(?<=[\d\s])x(?=[\s\d]+\S)"

        def meant(found: re.Match[str]) -> str:
            if found[1] is not None:
                spelt = "_".join(found[1].lower().split())
                return self.sources.get(found[1]) or named.get(found[1].casefold(), spelt)
            if found[2] and not (found[2].isidentifier() and found[2].islower()):
                return named.get(found[2].casefold(), found[2])
            return {"×": "*", "x": "*", "X": "*", "÷": "/", "−": "-"}.get(found[0], found[0])

        return re.sub(pattern, meant, typed.strip(), flags=re.IGNORECASE)

    def shown_wording(self, source: str) -> str:
        """A text without its tags, and with a name in the place of each hole."""
        return HOLE.sub(lambda hole: f"{OPEN}{self.name(hole[1])}{CLOSE}", without_tags(source)[0]).strip()

    def wording(self, typed: str) -> str:
        """The text that was meant. Only a known name becomes a hole: all else stays as words."""
        self.of_the_game()

        def hole(found: re.Match[str]) -> str:
            return f"{{{{ {self.sources[found[1]]} }}}}" if found[1] in self.sources else found[0]

        return FIGURE.sub(hole, re.sub(rf"\{{(?=[{{{OPEN}])", "{ ", typed.strip()))


def _numbered(name: str) -> Iterable[str]:
    yield name
    yield from (f"{name} ({number})" for number in range(2, 10_000))


def formula_in_words(rules: Rules, source: str) -> str:
    """Such as "the total of Layer boxes". It is empty for what is not a formula yet."""
    try:
        return markup.plain(in_words(Formula(source), rules.vocabulary))
    except Mismatch:
        return ""


def described(rules: Rules, source: str) -> list[tuple[tuple[str, ...], str]]:
    """The path and the name of each rule that a text says it describes."""
    paths = dict.fromkeys(path for sentence in without_tags(source)[1] for path in sentence.describes)
    return [(path, rules.label(path[-1]) if path[-2] == "values" else _called(path)) for path in paths]


def _called(path: tuple[str, ...]) -> str:
    return name_of(" ".join(key for key in path[1:] if key not in ("*", "levels", "rows", "text", "types")))


def with_tags_of(old: str, new: str) -> str:
    """New wording, with each of the old one's `describes` tags after the sentence that took its place."""
    authored, sentences = without_tags(old)
    spans = sentence_spans(new)
    tags = [
        (_end_of_successor(authored[each.start : each.end], new, spans), each) for each in sentences if spans
    ]
    for end, sentence in sorted(tags, key=lambda tag: tag[0], reverse=True):
        new = f"{new[:end]} {_tag(sentence)}{new[end:]}"
    return new


def _end_of_successor(words: str, text: str, spans: list[tuple[int, int]]) -> int:
    return max(spans, key=lambda span: SequenceMatcher(None, words, text[span[0] : span[1]]).ratio())[1]


def _tag(sentence: Sentence) -> str:
    paths = ", ".join(".".join(path) for path in sentence.describes)
    otherwise = "" if sentence.otherwise is None else f" else {sentence.otherwise}".rstrip()
    return f"{{{{ describes {paths}{otherwise} }}}}"
