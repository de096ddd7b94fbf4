"""A control for each print option, made from its declaration, and the actions that save them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from aidgen.aids.registry import AIDS
from aidgen.files.option_values import Length, NameOrPath, OneOf, OnOrOff, Parsed, SomeOf, WholeNumber
from aidgen.files.scalars import fold, switch
from aidgen.print_options import OPTIONS, PrintOption, PrintOptions
from aidgen.problems import Place, Problem
from aidgen.studio.calls import BadRequest, action
from aidgen.studio.controls import Control, number_or_text
from aidgen.studio.printing.downloads import usable_formats
from aidgen.studio.problem_words import relabelled, shown
from aidgen.studio.rendering import calling
from aidgen.studio.ships.sides import set_at
from aidgen.studio.visit import Visit

_ANOTHER = "…"  # The choice that opens a field to type in.
_A_FILE = "A file of your own…", "{}: the name of its file"
_A_SIZE = "Another size…", "{}: your own"


class OptionControls(NamedTuple):
    """One option. A list of words has a switch for each, under a `legend`."""

    controls: list[Control]
    is_usual: bool
    is_set: bool
    legend: str = ""


def choice_words(name: str, choice: str) -> str:
    """What a form calls one of an option's values."""
    if choice in AIDS:
        return AIDS[choice].title
    return OPTIONS[name].form.choices.get(choice) or choice.replace("-", " ").capitalize()


def _written(visit: Visit, name: str) -> tuple[str, Place | None]:
    section = visit.fleet.print
    for key, value in section.items() if section else ():
        if section and fold(key) == name and value is not None:
            return ",".join(map(str, value)) if isinstance(value, list) else str(value), section.at(key)
    return "", None


def option_controls(visit: Visit, problems: Sequence[Problem]) -> list[OptionControls]:
    """Each option, as declared, with those of these problems that are its own."""
    settings, _ = PrintOptions.read(visit.fleet.print)
    found = []
    for name, option in OPTIONS.items():
        written, place = _written(visit, name)
        is_list = isinstance(option.kind, SomeOf)
        controls = _switches(visit, name, settings) if is_list else _controls(visit, name, written, settings)
        controls[-1].help = controls[-1].help or option.form.help
        controls[-1].problems = [
            relabelled(shown(each), name, option.form.title)
            for each in problems
            if place and (each.place.file, each.path) == (place.file, place.path)
        ]
        found.append(
            OptionControls(controls, option.form.is_usual, bool(place), option.form.title if is_list else "")
        )
    return found


def _switches(visit: Visit, name: str, settings: PrintOptions) -> list[Control]:
    kind, chosen = OPTIONS[name].kind, getattr(settings, name)
    assert isinstance(kind, SomeOf)
    words = {each: choice_words(name, each) for each in kind.choices}
    if name == "format":
        words = {each: exporter.title or each.upper() for each, exporter in usable_formats(visit).items()}
    return [
        Control(
            f"print-{name}-{each}",
            label,
            "switch",
            calling("printing.option_form.tick", name=name, word=each),
            each in chosen,
        )
        for each, label in words.items()
    ]


def _controls(visit: Visit, name: str, written: str, settings: PrintOptions) -> list[Control]:
    option, calls = OPTIONS[name], calling("printing.option_form.set_option", name=name)
    kind, control = option.kind, Control(f"print-{name}", option.form.title, "name", calls, written)
    control.placeholder = _if_absent(option)
    if isinstance(kind, OnOrOff):
        control.kind, control.value = "switch", getattr(settings, name)
    elif isinstance(kind, WholeNumber | Length):
        control.kind, control.least, control.most = "number", int(kind.least), int(kind.most)
    elif listed := _listed(name):
        return _menu(control, name, listed, is_opened=visit.view.get("another") == name)
    return [control]


def _default(option: PrintOption) -> str:
    return option.if_absent.strip("`")


def _if_absent(option: PrintOption) -> str:
    words = _default(option)
    return option.form.choices.get("") or option.form.choices.get(words) or words.capitalize()


def _listed(name: str) -> dict[str, str]:
    """The values that a menu offers, with the default under the empty word. Empty if there are no others."""
    option = OPTIONS[name]
    kind, usual = option.kind, _default(option)
    values: Sequence[str] = ()
    if isinstance(kind, OneOf):
        values = kind.choices
    elif isinstance(kind, NameOrPath | Parsed):
        values = kind.names if isinstance(kind, NameOrPath) else kind.examples
    others = {each: choice_words(name, each) for each in (*values, *option.form.choices) if each}
    others.pop(usual, None)
    return {"": _if_absent(option)} | others if others else {}


def _as_listed(option: PrintOption, written: str, listed: Mapping[str, str]) -> str | None:
    """The menu's entry for what the file says, if it has one."""
    if option.alone and switch(written) is not None:
        return option.alone if switch(written) else ""
    entries = {fold(each): each for each in listed} | {fold(_default(option)): ""}
    return entries.get(fold(written))


def _menu(control: Control, name: str, listed: Mapping[str, str], is_opened: bool) -> list[Control]:
    """A menu, and under it a field if what is wanted is not in the menu."""
    option, written = OPTIONS[name], str(control.value)
    chosen = _as_listed(option, written, listed)
    control.kind = "choice"
    if isinstance(option.kind, OneOf):
        control.value = written if chosen is None else chosen
        control.options = {**listed, control.value: listed.get(control.value, written)}
        return [control]
    another, label = _A_FILE if isinstance(option.kind, NameOrPath) else _A_SIZE
    control.options = {**listed, _ANOTHER: another}
    if chosen is not None and not is_opened:
        control.value = chosen
        return [control]
    control.value, typed = _ANOTHER, written if chosen is None else ""
    return [
        control,
        Control(
            f"{control.id}-own",
            label.format(control.label),
            "name",
            control.calls,
            typed,
            option.form.example,
        ),
    ]


@action
def set_option(visit: Visit, name: str, value: str | bool) -> None:
    """Saves an option under the fleet's `print`. The default is saved by leaving it out."""
    if name not in OPTIONS:
        raise BadRequest("there is no such option")
    visit.go(another=name if value == _ANOTHER else None)
    if value == _ANOTHER:
        visit.answer["focus"] = f"print-{name}-own"
    elif isinstance(value, bool):
        _save(visit, name, None if value == OPTIONS[name].default else value)
    else:
        _save(visit, name, True if value == OPTIONS[name].alone else number_or_text(value))


@action
def tick(visit: Visit, name: str, word: str, value: bool) -> None:
    """Puts a word into an option's list, or takes it out. The last one stays."""
    kind = OPTIONS[name].kind if name in OPTIONS else None
    if not isinstance(kind, SomeOf) or word not in kind.choices:
        raise BadRequest("there is no such choice")
    before = getattr(PrintOptions.read(visit.fleet.print)[0], name)
    chosen = [each for each in kind.choices if (value if each == word else each in before)]
    if chosen:
        _save(visit, name, None if tuple(chosen) == OPTIONS[name].default else chosen)
    else:
        visit.answer["refusal"] = "At least one of these must stay ticked."


def _save(visit: Visit, name: str, value: str | bool | int | list[str] | None) -> None:
    set_at(visit, ("print", name), value, _written(visit, name)[1])
