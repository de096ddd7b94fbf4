"""Which texts of a rule file are prose, and rewording one without touching what its formulas go by."""

import ast
import re
from collections.abc import Callable, Iterator

from aidgen.formulas.formula import Formula, Text, Written
from aidgen.rules.references import KeyPath, formulas
from aidgen.rules.schema.game import Game

# Texts that name a colour, a file or the like, or that say what to type.
_NOT_PROSE = ("colour", "icon", "picture", "file", "smallest", "hint")
_NOT_WORDS = re.compile(r"(\{\{.*?\}\}|\[\[.*?\]\]|`[^`]*`)", re.DOTALL)
_OTHERWISE = re.compile(r"(\{\{\s*describes\s[^{}]*?\belse\b)([^{}]*)(\}\})")
_QUOTED = re.compile(r"""(['"])((?:(?!\1).)*)\1""")
_HARMLESS_QUOTES = str.maketrans({"'": "’", '"': "”", "\\": "∖"})


class GameProse:
    """The texts that only players read. One that a formula compares, or takes for an icon, is data."""

    def __init__(self, game: Game) -> None:
        self.written = [(path, each) for path, each, _ in formulas(game)]
        self._compared = {words for _, each in self.written for words in _looked_up(each)}
        self._read_as_data = {
            name
            for path, each in self.written
            if not isinstance(each, Text) or path[-1] in _NOT_PROSE
            for reference in (*each.references, each.inner_attributes)
            for name in reference
        }

    def texts(self) -> Iterator[tuple[KeyPath, Text]]:
        """Each with its path."""
        for path, each in self.written:
            if isinstance(each, Text) and path[-1] not in _NOT_PROSE and each.authored not in self._compared:
                if path[-2:-1] != ("words",) or path[-1] not in self._read_as_data:
                    yield path, each

    def reworded(self, source: str, reword: Callable[[str], str]) -> str:
        """A text's source, with `reword` applied to its plain words and to those that its holes quote."""
        pieces = _NOT_WORDS.split(source)
        pieces[::2] = map(reword, pieces[::2])
        pieces[1::2] = (self._hole(each, reword) if each[0] == "{" else each for each in pieces[1::2])
        return "".join(pieces)

    def _hole(self, hole: str, reword: Callable[[str], str]) -> str:
        if tag := _OTHERWISE.fullmatch(hole):
            return tag[1] + reword(tag[2]) + tag[3]

        def within_quotes(found: re.Match[str]) -> str:
            quote, old = found.groups()
            new = old if old in self._compared else self.reworded(old, reword)
            return found[0] if new == old else quote + new.translate(_HARMLESS_QUOTES) + quote

        return _QUOTED.sub(within_quotes, hole)


def _looked_up(written: Written) -> Iterator[str]:
    """The quoted words that a formula compares, loops over or uses as a key."""
    for formula in written.holes if isinstance(written, Text) else [written]:
        if isinstance(formula, Formula) and ("'" in formula.source or '"' in formula.source):
            for node in ast.walk(ast.parse(formula.translation.source, mode="eval")):
                yield from _constants(_keys_of(node))


def _keys_of(node: ast.AST) -> ast.AST | None:
    if isinstance(node, ast.Subscript):
        return node.slice
    if isinstance(node, ast.comprehension):
        return node.iter
    return node if isinstance(node, ast.Compare) else None


def _constants(node: ast.AST | None) -> Iterator[str]:
    for each in ast.walk(node) if node else ():
        if isinstance(each, ast.Constant) and isinstance(each.value, str):
            yield each.value
