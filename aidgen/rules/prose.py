"""Rewording the prose in a rule file, while leaving alone the words that its formulas use as keys.

In `'Ram hit' if part.family == 'ram' else ''`, the first text is prose. The second is a key, and the rule
would break if it followed a rename of the ram.
"""

import ast
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from aidgen.formulas.data import keys_within
from aidgen.formulas.formula import Formula, Text, Written
from aidgen.rules.references import KeyPath, formulas, models
from aidgen.rules.schema.game import Game

Reword = Callable[[str], str]

# Texts that name a colour, a file or the like, or that say what to type.
_NOT_PROSE = ("colour", "icon", "picture", "file", "smallest", "hint")
_ONLY_PRINTED = ("sheet", "strip", "cards", "tokens", "rulings")  # No formula can read their texts.
_LOOKS_LIKE_A_KEY = re.compile(r"[a-z\d_-]+")
# Holes, icons, text in backquotes, and escapes.
_NOT_WORDS = re.compile(r"(\{\{.*?\}\}|\[\[.*?\]\]|`[^`]*`|\\x\w\w|\\u\w{4}|\\.)", re.DOTALL)
_DESCRIBES_ELSE = re.compile(r"(\{\{\s*describes\s[^{}]*?\belse\b)([^{}]*)(\}\})")
_QUOTED = re.compile(r"""(['"])((?:\\.|(?!\1)[^\\])*)\1""", re.DOTALL)
_SAFE_IN_QUOTES = str.maketrans({"'": "’", '"': "”", "\\": "∖"})


class GameProse:
    """Tells one game's prose from its keys: the words that formulas compare, look up or take for icons."""

    def __init__(self, game: Game) -> None:
        self.written = [(path, each) for path, each, _ in formulas(game)]
        nodes = [node for _, each in self.written for node in _used_as_keys(each)]
        entry_keys = (path[-1] for path, _ in models(game) if path)
        self._keys = {*_strings(nodes), *keys_within(game.data.values()), *entry_keys}
        self._names_read = {*_names(nodes), *_read_by_formulas(self.written)}

    def reworded(self, path: KeyPath, written: Written | None, source: str, reword: Reword) -> str:
        """`source` with `reword` applied to its prose. `written` is None for a plain name or for data."""
        if path[-1] in _NOT_PROSE:
            return source
        if isinstance(written, Formula):
            return _within_quotes(source, reword, lambda words: self._is_key(words, is_read=True))
        own_keys = set(_strings(_used_as_keys(written))) if written else set()
        if written and path[0] in _ONLY_PRINTED:
            return _in_text(source, reword, lambda words: words in own_keys)
        is_read = self._is_read_by_formulas(path)
        if (written or is_read) and self._is_key(source, is_read):
            return source
        return _in_text(source, reword, lambda words: words in own_keys or self._is_key(words, is_read))

    def _is_read_by_formulas(self, path: KeyPath) -> bool:
        return path[0] == "data" or (path[-2] == "words" and path[-1] in self._names_read)

    def _is_key(self, words: str, is_read: bool) -> bool:
        """A single lower-case word, such as `ram`, is taken for a key just if other formulas read it."""
        return is_read if _LOOKS_LIKE_A_KEY.fullmatch(words) else words in self._keys


def _in_text(source: str, reword: Reword, is_key: Callable[[str], bool]) -> str:
    """Rewords the words between a text's holes, the `else` of its tags, and what its holes quote."""
    pieces = _NOT_WORDS.split(source)
    pieces[::2] = map(reword, pieces[::2])
    for index, piece in enumerate(pieces):
        if tag := _DESCRIBES_ELSE.fullmatch(piece):
            pieces[index] = tag[1] + reword(tag[2]) + tag[3]
        elif piece.startswith("{{"):
            pieces[index] = _within_quotes(piece, reword, is_key)
    return "".join(pieces)


def _within_quotes(formula: str, reword: Reword, is_key: Callable[[str], bool]) -> str:
    """Rewords each quoted text in a formula. A name such as "Devil's mark" must not end the quotes."""

    def safely(words: str) -> str:
        new = reword(words)
        return words if new == words else new.translate(_SAFE_IN_QUOTES)

    def reworded(found: re.Match[str]) -> str:
        quote, words = found.groups()
        return found[0] if is_key(words) else quote + _in_text(words, safely, is_key) + quote

    return _QUOTED.sub(reworded, formula)


def _used_as_keys(written: Written) -> Iterator[ast.AST]:
    """Every node within a comparison, within the brackets of a look-up, or within a call of `icon`."""
    for formula in written.formulas:
        for node in ast.walk(formula.translation.tree()):
            match node:
                case ast.Subscript():
                    yield from ast.walk(node.slice)
                case ast.Compare() | ast.Call(func=ast.Name(id="icon")):
                    yield from ast.walk(node)


def _strings(nodes: Iterable[ast.AST]) -> Iterator[str]:
    return (node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))


def _names(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Name | ast.Attribute):
            yield node.id if isinstance(node, ast.Name) else node.attr


def _read_by_formulas(written: Iterable[tuple[KeyPath, Written]]) -> Iterator[str]:
    """The names that are read for anything but to be printed."""
    for path, each in written:
        if not isinstance(each, Text) or path[-1] in _NOT_PROSE:
            yield from chain(*each.references, each.inner_attributes)
