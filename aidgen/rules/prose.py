"""Which words of a rule file are prose, and rewording those without touching what its formulas go by."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from aidgen.formulas.data import Data
from aidgen.formulas.formula import Formula, Text, Written
from aidgen.rules.references import KeyPath, formulas, models
from aidgen.rules.schema.game import Game

Reword = Callable[[str], str]

# Texts that name a colour, a file or the like, or that say what to type.
_NOT_PROSE = ("colour", "icon", "picture", "file", "smallest", "hint")
_ONLY_PRINTED = ("sheet", "strip", "cards", "tokens", "rulings")  # No formula can read their texts.
_KEY = re.compile(r"[a-z\d_-]+")
_NOT_WORDS = re.compile(r"(\{\{.*?\}\}|\[\[.*?\]\]|`[^`]*`|\\x\w\w|\\u\w{4}|\\.)", re.DOTALL)
_OTHERWISE = re.compile(r"(\{\{\s*describes\s[^{}]*?\belse\b)([^{}]*)(\}\})")
_QUOTED = re.compile(r"""(['"])((?:\\.|(?!\1)[^\\])*)\1""", re.DOTALL)
_HARMLESS_QUOTES = str.maketrans({"'": "’", '"': "”", "\\": "∖"})


class GameProse:
    """Words that a formula compares, looks up or takes for an icon are data, and all others are prose."""

    def __init__(self, game: Game) -> None:
        self.written = [(path, each) for path, each, _ in formulas(game)]
        nodes = [node for _, each in self.written for node in _looked_up(each)]
        self._compared = set(_strings(nodes))
        self._keys = {*_keys_in(game.data.values()), *(path[-1] for path, _ in models(game) if path)}
        self._read_as_data = {*_names(nodes), *_read_by_formulas(self.written)}

    def reworded(self, path: KeyPath, written: Written | None, source: str, reword: Reword) -> str:
        """The source of a formula or a text, or else a name, with `reword` applied to its prose."""
        if path[-1] in _NOT_PROSE:
            return source
        if isinstance(written, Formula):
            return _within_quotes(source, reword, lambda words: self._is_key(words, may_be_any=True))
        own_keys = set(_strings(_looked_up(written))) if written else set()
        if written and path[0] in _ONLY_PRINTED:
            return _in_text(source, reword, own_keys.__contains__)
        is_read = self._is_read_by_formulas(path)
        if (written or is_read) and self._is_key(source, is_read):
            return source
        return _in_text(source, reword, lambda words: words in own_keys or self._is_key(words, is_read))

    def _is_read_by_formulas(self, path: KeyPath) -> bool:
        return path[0] == "data" or (path[-2] == "words" and path[-1] in self._read_as_data)

    def _is_key(self, words: str, may_be_any: bool) -> bool:
        """`may_be_any` is for words that other formulas go on to use, where any small word may be a key."""
        if _KEY.fullmatch(words):
            return may_be_any
        return words in self._compared or words in self._keys


def _in_text(source: str, reword: Reword, is_key: Callable[[str], bool]) -> str:
    pieces = _NOT_WORDS.split(source)
    pieces[::2] = map(reword, pieces[::2])
    for index, piece in enumerate(pieces):
        if tag := _OTHERWISE.fullmatch(piece):
            pieces[index] = tag[1] + reword(tag[2]) + tag[3]
        elif piece.startswith("{{"):
            pieces[index] = _within_quotes(piece, reword, is_key)
    return "".join(pieces)


def _within_quotes(formula: str, reword: Reword, is_key: Callable[[str], bool]) -> str:
    def harmlessly(words: str) -> str:
        new = reword(words)
        return words if new == words else new.translate(_HARMLESS_QUOTES)

    def one(found: re.Match[str]) -> str:
        quote, words = found.groups()
        return found[0] if is_key(words) else quote + _in_text(words, harmlessly, is_key) + quote

    return _QUOTED.sub(one, formula)


def _looked_up(written: Written) -> Iterator[ast.AST]:
    """Every part of what a formula compares, uses as a key, or asks for as an icon."""
    for formula in written.holes if isinstance(written, Text) else [written]:
        if isinstance(formula, Formula):
            for node in ast.walk(ast.parse(formula.translation.source, mode="eval")):
                if isinstance(node, ast.Subscript):
                    yield from ast.walk(node.slice)
                elif (
                    isinstance(node, ast.Compare) or getattr(getattr(node, "func", None), "id", "") == "icon"
                ):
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


def _keys_in(entries: Iterable[object]) -> Iterator[str]:
    for entry in entries:
        if isinstance(entry, Data):
            yield from entry.entries
        if isinstance(entry, tuple):
            yield from _keys_in(entry)
