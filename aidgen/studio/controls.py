"""A form's control, as `controls.html.j2` draws it, and the control that suits each kind of stat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from markupsafe import Markup

from aidgen import markup
from aidgen.files.scalars import Number, fold
from aidgen.fleet.fields import Fields
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.values import show
from aidgen.problems import InputError
from aidgen.rules.schema.ships import ChoiceStat, NumberStat, PlainStat, SwitchStat, WordsStat
from aidgen.studio.problem_words import ShownProblem

ControlKind = Literal["text", "number", "lines", "switch", "choice", "name"]
"""A `name` is text that counts only once it is finished, since half of it would name something else."""


@dataclass
class Control:
    """One labelled field."""

    id: str
    label: str
    kind: ControlKind
    calls: Markup  # From `rendering.calling`.
    value: str | bool = ""
    placeholder: str = ""
    options: Mapping[str, str] = field(default_factory=dict)  # A choice's labels, or a name's suggestions.
    help: str = ""
    problems: Sequence[ShownProblem] = ()
    least: Number | None = None
    most: Number | None = None
    reset: Markup | None = None  # Calls the action that gives back the value which this one replaces.
    reset_words: str = ""


def fit_to_stat(
    control: Control, stat: PlainStat, given: object, typed: object, fields: Fields, values: Names
) -> None:
    """Gives a control the kind, value and bounds of a stat. `typed` is its value once any default applies."""
    written = as_text(given)
    if isinstance(stat, SwitchStat):
        control.kind, control.value = "switch", bool(typed)
    elif isinstance(stat, ChoiceStat):
        _fit_to_choice(control, stat, written, fields)
    else:
        control.kind, control.value = "number" if isinstance(stat, NumberStat) else "text", written
        control.placeholder = show(typed) if typed is not None and not written else ""
    if isinstance(stat, NumberStat):
        control.least, control.most = bound(stat.min, values), bound(stat.max, values)
    if isinstance(stat, WordsStat):
        control.help = control.help or "Put a comma between them."


def as_text(given: object) -> str:
    """A value of a file as a field holds it. A list has commas."""
    return ", ".join(map(str, given)) if isinstance(given, list) else str(given or "")


def _fit_to_choice(control: Control, stat: ChoiceStat, written: str, fields: Fields) -> None:
    spellings, choices = fields.choices(stat)
    options = {key: markup.plain(show(choice)) for key, choice in choices.items()}
    chosen = spellings.get(fold(written), written) or stat.default or ""
    if not stat.default and (stat.optional or not chosen):
        options = {"": "Not set" if stat.optional else "Choose one"} | options
    control.kind, control.value = "choice", chosen
    control.options = options if chosen in options else {chosen: chosen} | options


def bound(formula: Formula | None, values: Names) -> Number | None:
    """A stat's least or greatest value, if it has one that can be worked out."""
    try:
        return formula.number(values) if formula else None
    except InputError:
        return None


def as_written(stat: PlainStat | None, value: str | bool) -> str | bool | int | None:
    """What a file should hold for a control's value. None is to leave the key out."""
    if isinstance(value, bool):
        return value if value or (stat and stat.default) else None
    return number_or_text(value) if isinstance(stat, NumberStat) else value.strip() or None


def number_or_text(typed: str) -> int | str | None:
    """A whole number is written without quotes. Anything else is kept as it is typed, to be put right."""
    text = typed.strip()
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 16 else text or None
