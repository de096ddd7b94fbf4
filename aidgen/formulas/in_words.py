"""A formula as a player would read it, where there is no ship to work it out for."""

import ast
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from aidgen.files.scalars import number
from aidgen.formulas.formula import Each, Formula
from aidgen.formulas.values import show

# How tightly each form binds, so that brackets appear only where the meaning needs them.
CLAUSE, OR, AND, COMPARED, SUM, PRODUCT, POWER, ATOM = range(8)
_OPERATORS: dict[type, tuple[str, int]] = {
    ast.Add: ("{} + {}", SUM),
    ast.Sub: ("{} − {}", SUM),
    ast.Mult: ("{} × {}", PRODUCT),
    ast.Div: ("{} ÷ {}", PRODUCT),
    ast.FloorDiv: ("({} ÷ {}, rounded down)", PRODUCT),
    ast.Mod: ("(the remainder of {} ÷ {})", PRODUCT),
    ast.Pow: ("{} to the power of {}", POWER),
}
_COMPARISONS: dict[type, str] = {
    ast.Eq: "is",
    ast.Is: "is",
    ast.NotEq: "is not",
    ast.IsNot: "is not",
    ast.Lt: "is less than",
    ast.LtE: "is at most",
    ast.Gt: "is more than",
    ast.GtE: "is at least",
    ast.In: "is among",
    ast.NotIn: "is not among",
}
_PHRASES = {
    ("ceil", 1): "({}, rounded up)",
    ("floor", 1): "({}, rounded down)",
    ("round", 1): "({}, rounded)",
    ("abs", 1): "({} without its sign)",
    ("min", 1): "the least of {}",
    ("max", 1): "the greatest of {}",
    ("min", 2): "(the lesser of {} and {})",
    ("max", 2): "(the greater of {} and {})",
    ("sum", 1): "the total of {}",
    ("len", 1): "the number of {}",
    ("any", 1): "at least once, {}",
    ("all", 1): "always, {}",
    ("unique", 1): "different {}",
    ("range", 1): "the numbers from 0 to below {}",
    ("range", 2): "the numbers from {} to below {}",
    ("chance", 1): "the chance of {}",
    ("chance", 2): "the chance of {} at {}",
    ("dice", 2): "{}d{}",
    ("each_die", 2): "each of {}d{}",
    ("exploding", 2): "a d{0}, rolled again on each {0}",
    ("passes", 1): "a success at {}",
    ("passes", 2): "the successes at {} in {} tries",
    ("passes", 3): "the successes at {} in {} tries at {}",
    ("look_up", 2): "{} for {}",
    ("up_to", 2): "{} for {}",
    ("needs", 1): "what {} needs",
    ("needs", 2): "what {} needs at {}",
    ("plural", 2): "{} {}(s)",
    ("plural", 3): "{0} {2}",
    ("clear", 2): "the {1} has a clear lane on some side",
    ("clear", 3): "the {1} has a clear lane {2}",
    ("neighbours", 2): "the number of the {1}'s neighbours",
    ("groups", 1): "the number of separate groups in {}",
}
_AS_THEY_ARE = ("text", "lower", "signed", "sentences", "join", "percent")
_WORDS = {"true": "yes", "false": "no", "null": "none"}
_POWERS = {2: "squared", 3: "cubed"}
_COLLECTIONS = ("tracks", "tables", "rolls", "levels", "rows", "states")


class Vocabulary(NamedTuple):
    """What a formula's names stand for."""

    options: Mapping[str, Any]  # Told by their values.
    labels: Mapping[str, str]  # What players call each stat and value.
    own: Mapping[str, Any] = {}  # The `values` of the entry that the formula stands in, which are spelt out.
    local: Collection[str] = ()  # Names that hide those above, such as a part's fields.


def in_words(formula: Formula, vocabulary: Vocabulary) -> str:
    """Options become their numbers and stats their names: `heavy_multiple * armour` is "2 × Armour"."""
    wording, tree = _Wording(vocabulary), formula.translation.tree()
    if isinstance(formula, Each) and isinstance(tree, ast.ListComp):
        return wording.loops(tree)
    return _bare(wording.of(tree))


def is_choice(formula: Formula) -> bool:
    """Whether it has an `if` and an `else`, and so is too long in words to stand in a name."""
    return any(isinstance(node, ast.IfExp) for node in ast.walk(formula.translation.tree()))


def _bare(words: str) -> str:
    """Without brackets that enclose the whole."""
    depth = 0
    for letter in words[:-1]:
        depth += (letter == "(") - (letter == ")")
        if not depth:
            return words
    return words[1:-1] if words.startswith("(") and words.endswith(")") else words


def _text(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _ends_in_nothing(node: ast.expr) -> bool:
    return _ends_in_nothing(node.orelse) if isinstance(node, ast.IfExp) else _text(node) == ""


def _spaced(key: str) -> str:
    return key.replace("_", " ")


class _Wording:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def of(self, node: ast.expr, within: int = CLAUSE) -> str:
        words, binding = self.bound(node)
        return f"({words})" if binding < within else words

    def bound(self, node: ast.expr) -> tuple[str, int]:
        """The words, and how tightly they bind."""
        match node:
            case ast.BinOp():
                return self.operation(node)
            case ast.UnaryOp():
                return self.unary(node)
            case ast.BoolOp():
                word, binding = (" and ", AND) if isinstance(node.op, ast.And) else (" or ", OR)
                return word.join(self.of(value, COMPARED) for value in node.values), binding
            case ast.Compare():
                return self.comparison(node), COMPARED
            case ast.IfExp():
                return self.choice(node)
            case ast.Name():
                return self.name(node.id)
        return self.atom(node), ATOM

    def unary(self, node: ast.UnaryOp) -> tuple[str, int]:
        if isinstance(node.op, ast.Not):
            return f"not {self.of(node.operand, SUM)}", COMPARED
        sign = "−" if isinstance(node.op, ast.USub) else "+"
        return sign + self.of(node.operand, POWER), PRODUCT

    def comparison(self, node: ast.Compare) -> str:
        sides = [self.of(side, SUM) for side in (node.left, *node.comparators)]
        tests = (f"{sides[n]} {_COMPARISONS[type(op)]} {sides[n + 1]}" for n, op in enumerate(node.ops))
        return " and ".join(tests)

    def choice(self, node: ast.IfExp) -> tuple[str, int]:
        """Where an option decides it, only the case that holds is told."""
        options = self.vocabulary.options
        if isinstance(node.test, ast.Name) and node.test.id in options:
            return self.bound(node.body if options[node.test.id] else node.orelse)
        test = self.of(node.test, OR)
        if _text(node.orelse) == "":
            return f"{self.quoted(node.body, OR)} if {test}", CLAUSE
        if _text(node.body) == "":
            return f"{self.quoted(node.orelse, OR)} unless {test}", CLAUSE
        if _text(node.body) and _ends_in_nothing(node):
            return f"{self.quoted(node.body, OR)} if {test}, otherwise {self.of(node.orelse)}", CLAUSE
        return f"{self.of(node.body, OR)} if {test}, otherwise {self.of(node.orelse)}", CLAUSE

    def quoted(self, node: ast.expr, within: int) -> str:
        """Words that are printed as they stand are quoted, to tell them from the names beside them."""
        text = (_text(node) or "").strip()
        return f"“{text}”" if text else self.of(node, within)

    def listed(self, items: list[ast.expr]) -> str:
        told = [self.bound(item) for item in items]
        between = "; " if any(binding == CLAUSE for _, binding in told) else ", "
        return f"({between.join(words for words, _ in told) or 'nothing'})"

    def operation(self, node: ast.BinOp) -> tuple[str, int]:
        form, binding = _OPERATORS[type(node.op)]
        left = self.quoted(node.left, binding + (binding == POWER))
        right = self.quoted(node.right, binding + 1)
        if isinstance(node.op, ast.Mult) and self.figure(node.left) == 1:
            return right, binding
        if isinstance(node.op, ast.Pow) and self.figure(node.right) in _POWERS:
            return f"{left} {_POWERS[self.figure(node.right)]}", binding
        return form.format(left, right), ATOM if form.startswith("(") else binding

    def figure(self, node: ast.expr) -> Any:
        """The value of a constant or an option, and otherwise None."""
        if isinstance(node, ast.Name) and node.id not in (*self.vocabulary.local, *self.vocabulary.own):
            return self.vocabulary.options.get(node.id)
        return node.value if isinstance(node, ast.Constant) else None

    def atom(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(value=float(value)):
                return show(number(f"{value:.12f}"))
            case ast.Constant():
                return _spaced(show(node.value))
            case ast.Attribute():
                return self.attribute(node)
            case ast.Subscript():
                return self.subscript(node)
            case ast.List() | ast.Tuple():
                return self.listed(node.elts)
            case ast.ListComp() | ast.GeneratorExp():
                return f"({self.of(node.elt)} for {self.loops(node)})"
        assert isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
        return self.numbers(node) or self.call(node.func.id, self.arguments(node))

    def arguments(self, node: ast.Call) -> list[str]:
        return [self.of(each, COMPARED) for each in node.args]

    def numbers(self, node: ast.Call) -> str:
        """`range(1, 7)` as "1 to 6", and any other call as nothing."""
        ends = [self.figure(each) for each in node.args]
        is_range = isinstance(node.func, ast.Name) and node.func.id == "range" and len(ends) in (1, 2)
        if not (is_range and all(type(end) is int for end in ends)):
            return ""
        first, stop = (0, *ends)[-2:]
        return f"{show(first)} to {show(stop - 1)}"

    def subscript(self, node: ast.Subscript) -> str:
        key = self.of(node.slice, ATOM)
        match node.value:
            case ast.Name(id=owner) if owner in _COLLECTIONS:
                return key
            case ast.Subscript():
                return f"{self.subscript(node.value)} and {key}"
        return f"{self.of(node.value, ATOM)} for {key}"

    def attribute(self, node: ast.Attribute) -> str:
        match node.value:
            case ast.Name(id="given"):
                return f"the stated {self.name(node.attr)[0]}"
            case ast.Name(id=owner) | ast.Attribute(attr=owner) if owner in _COLLECTIONS:
                return _spaced(node.attr)
        return f"{self.of(node.value, ATOM)}'s {_spaced(node.attr)}"

    def name(self, name: str) -> tuple[str, int]:
        options, labels, own, local = self.vocabulary
        if name in local:
            return _spaced(name), ATOM
        if isinstance(own.get(name), Formula):
            others = {key: value for key, value in own.items() if key != name}
            return _Wording(self.vocabulary._replace(own=others)).bound(own[name].translation.tree())
        if name in options:
            return show(options[name]), ATOM
        return labels.get(name) or _WORDS.get(name) or _spaced(name), ATOM

    def call(self, function: str, arguments: list[str]) -> str:
        if function == "dice" and arguments[:1] == ["1"] and len(arguments) == 2:
            return f"d{arguments[1]}"
        phrase = _PHRASES.get((function, len(arguments)))
        if phrase:
            return phrase.format(*arguments)
        if function in _AS_THEY_ARE and arguments:
            return arguments[0]
        listed = f"({', '.join(arguments)})"
        return _PHRASES.get((function, 1), f"{_spaced(function)} {{}}").format(listed)

    def loops(self, node: ast.ListComp | ast.GeneratorExp) -> str:
        return " and ".join(
            f"each {self.of(loop.target)} in {self.of(loop.iter)}"
            + "".join(f" where {self.of(test)}" for test in loop.ifs)
            for loop in node.generators
        )
