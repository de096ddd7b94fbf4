"""Print options: the command line's, over those under `print:` in the fleet file, over the defaults.

Each is declared once, as a field of `PrintOptions`. Its flag, its help, its key, its schema and its row
in the manual all come from that. `--help` imports this module, so it imports the readers only to read.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, Self, TypeVar, cast

from aidgen.files import builtin
from aidgen.files.option_values import (
    Length,
    NameOrPath,
    OneOf,
    OnOrOff,
    Parsed,
    SomeOf,
    ValueKind,
    WholeNumber,
)
from aidgen.files.print_lengths import read_bleed, read_card_size, read_offset, read_paper, read_sheet_size

if TYPE_CHECKING:
    from aidgen.files.located_data import Map
    from aidgen.problems import Place, Problem

T = TypeVar("T")
_AIDS = ("sheets", "tracks", "cards", "tokens")
_THEMES, _FORMATS = list(builtin.themes()), builtin.export_formats()


class InAForm(NamedTuple):
    """An option in the words of someone who has never seen a file or a command line."""

    title: str
    help: str = ""
    choices: Mapping[str, str] = {}  # Words for values that do not speak for themselves. "" is the default.
    is_usual: bool = False  # A form shows it at once, and folds the others away.
    example: str = ""  # Of a value that is typed, since no menu has it.


class PrintOption(NamedTuple):
    """The declaration of one option, from which a command line, a schema or a form can be made."""

    kind: ValueKind[object]
    default: object
    placeholder: str  # What stands for its value in `--help`. A switch has none.
    help: str  # In Markdown, which marks each value as code.
    if_absent: str  # The default, in words.
    alone: str | None  # What the flag means with no value after it, if it may have none.
    form: InAForm


def _option(
    kind: ValueKind[T],
    default: T,
    placeholder: str,
    help: str,
    form: InAForm | None = None,
    if_absent: str = "",
    alone: str | None = None,
) -> T:
    """Declares an option. It is typed as the option's value, which takes its place on each instance."""
    form = form or InAForm(help.replace("`", "").rstrip("."))
    return cast(T, PrintOption(kind, default, placeholder, help, if_absent or f"`{default}`", alone, form))


class PrintOptions:
    """How one build is to be printed. A pydantic model or a dataclass would slow `--help`."""

    paper: tuple[float, float] = _option(
        Parsed(read_paper, "a4", "letter", "legal", "a3", "a5"),
        default=(210.0, 297.0),
        placeholder="SIZE",
        help="`a4`, `letter`, `legal`, `a3`, `a5`, or a size such as `200x250mm` or `8x10in`.",
        if_absent="`a4`",
        form=InAForm("Paper size", is_usual=True, example="200x250mm"),
    )
    theme: str = _option(
        NameOrPath(*_THEMES),
        default="default",
        placeholder="NAME_OR_PATH",
        help=f"`{'`, `'.join(_THEMES)}`, or a theme file.",
        form=InAForm("Theme", choices={"default": "Standard"}, is_usual=True, example="mine.yaml"),
    )
    only: tuple[str, ...] = _option(
        SomeOf(*_AIDS),
        default=_AIDS,
        placeholder="AIDS",
        help=f"Some of `{','.join(_AIDS)}`.",
        if_absent="all",
        form=InAForm("What to print", is_usual=True),
    )
    format: tuple[str, ...] = _option(
        SomeOf(*_FORMATS),
        default=("pdf",),
        placeholder="FORMATS",
        help=f"Some of `{','.join(_FORMATS)}`.",
        if_absent="`pdf`",
        form=InAForm("Formats in the zip of everything"),
    )
    template: str | None = _option(
        NameOrPath(),
        default=None,
        placeholder="FILE",
        help="Your own HTML template, to draw the sheets.",
        if_absent="none",
        form=InAForm("Your own template for sheets", "The name of an HTML file beside the fleet."),
    )
    sheet_size: str | None = _option(
        Parsed(read_sheet_size, "index", "sixth", "quarter", "half", "page"),
        default=None,
        placeholder="SIZE",
        help="`index`, `sixth`, `quarter`, `half`, `page`, or a size. What does not fit goes on another.",
        if_absent="the first of the game's sizes that fits the ship",
        form=InAForm(
            "Sheet size",
            choices={
                "": "To suit each ship",
                "index": "Index card",
                "sixth": "A sixth of a page",
                "quarter": "A quarter page",
                "half": "Half a page",
                "page": "A whole page",
            },
            example="140x100mm",
        ),
    )
    card_size: tuple[float, float] = _option(
        Parsed(read_card_size, "poker", "bridge", "mini", "tarot", "index"),
        default=(63.5, 88.9),
        placeholder="SIZE",
        help="`poker`, `bridge`, `mini`, `tarot`, `index`, or a size.",
        if_absent="`poker`",
        form=InAForm("Card size", choices={"index": "Index card"}, example="60x90mm"),
    )
    token_size: float | None = _option(
        Length(10, 80),
        default=None,
        placeholder="WIDTH",
        help="The width of every marker, from 10 to 80 mm.",
        if_absent="the game's",
        form=InAForm("Marker width, in mm"),
    )
    chip_size: float | None = _option(
        Length(10, 80),
        default=None,
        placeholder="WIDTH",
        help="The width of the chips that lie under a model's base, from 10 to 80 mm.",
        if_absent="the game's",
        form=InAForm("Width of chips under a base, in mm"),
    )
    token_shape: str | None = _option(
        OneOf("round", "square", "hex"),
        default=None,
        placeholder="SHAPE",
        help="`round`, `square` or `hex`, for every token.",
        if_absent="the game's",
        form=InAForm("Token shape"),
    )
    standees: bool = _option(
        OnOrOff(),
        default=False,
        placeholder="",
        help="Adds a fold-up standee for each ship to the tokens.",
        if_absent="off",
        form=InAForm("A fold-up standee for each ship", is_usual=True),
    )
    bleed: tuple[float, float] = _option(
        Parsed(read_bleed),
        default=(0.0, 0.0),
        placeholder="[WIDTH]",
        help="Alone or `true`, 3 mm on cards and 1 mm on tokens; or the cards' bleed, up to 10 mm.",
        if_absent="none",
        alone="true",
        form=InAForm(
            "Bleed",
            "Colour past the edge, so that a cut may stray.",
            {"true": "The usual width"},
            example="2mm",
        ),
    )
    crop_marks: bool = _option(
        OnOrOff(),
        default=True,
        placeholder="",
        help="Marks in line with the straight cuts, where the margin leaves room.",
        if_absent="on",
        form=InAForm("Marks to cut by"),
    )
    copies: int = _option(
        WholeNumber(1, 1000),
        default=1,
        placeholder="N",
        help="How many whole sets, up to 1,000.",
        form=InAForm("Whole sets", is_usual=True),
    )
    blank: int = _option(
        WholeNumber(0, 1000),
        default=0,
        placeholder="N",
        help="How many blank sheets to add, to fill in by hand.",
        form=InAForm("Blank sheets", is_usual=True),
    )
    backs: str = _option(
        OneOf("none", "long-edge", "short-edge", "fold"),
        default="none",
        placeholder="HOW",
        help="`long-edge`, `short-edge` or `fold` gives cards and tokens backs.",
        form=InAForm(
            "Backs of cards and tokens",
            choices={
                "none": "No backs",
                "long-edge": "Two-sided, flipped on the long edge",
                "short-edge": "Two-sided, flipped on the short edge",
                "fold": "One-sided, to fold and glue",
            },
            is_usual=True,
        ),
    )
    offset: tuple[float, float] | None = _option(
        Parsed(read_offset),
        default=None,
        placeholder="RIGHT,DOWN",
        help="Millimetres right and down to move the backs, up to 6 each way, such as `1.5,-0.5`.",
        if_absent="what `aidgen calibrate` saved",
        form=InAForm(
            "Move the backs", "Millimetres right and down, such as 1.5,-0.5.", {"": "As calibrated"}
        ),
    )
    fillable: bool = _option(
        OnOrOff(),
        default=False,
        placeholder="",
        help="Boxes that can be ticked in a PDF viewer, and that `aidgen next --from` reads back.",
        if_absent="off",
        form=InAForm("Boxes that can be ticked on a screen"),
    )
    dpi: int = _option(
        WholeNumber(36, 1200),
        default=300,
        placeholder="N",
        help="The resolution of `png` pages, from 36 to 1200.",
        form=InAForm("PNG dots per inch"),
    )

    given: "Mapping[str, Place]"  # The options that were set, and where.

    def __init__(self, values: Mapping[str, object], given: "Mapping[str, Place]") -> None:
        defaults = {name: option.default for name, option in OPTIONS.items()}
        vars(self).update(defaults, **values, given=given)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("print options are frozen: use model_copy")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PrintOptions) and self._values() == other._values()

    def _values(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in OPTIONS}

    @property
    def paper_name(self) -> str:
        """What to call the paper: "A4", or else its size."""
        from aidgen.files import sizes

        named = (name.capitalize() for name, size in sizes.PAPERS.items() if size == self.paper)
        return next(named, f"{self.paper[0]:g} × {self.paper[1]:g} mm")

    def place(self, key: str) -> "Place":
        """Where an option was set. A path in it is relative to that file."""
        from aidgen.problems import COMMAND_LINE

        return self.given.get(key, COMMAND_LINE)

    def model_copy(self, update: Mapping[str, object]) -> Self:
        """A copy with these values. It is named as pydantic's is, which the other models have."""
        return type(self)({**self._values(), **update}, self.given)

    @classmethod
    def of(cls, in_file: "Map | None" = None, options: Mapping[str, object] | None = None) -> Self:
        """The file's options, under those of the caller. Raises `InputError` with each that is wrong."""
        from aidgen.problems import stop_on_errors

        settings, problems = cls.read(in_file, options)
        stop_on_errors(problems)
        return settings

    @classmethod
    def read(
        cls, in_file: "Map | None" = None, options: Mapping[str, object] | None = None
    ) -> tuple[Self, list["Problem"]]:
        """The same, with the default for any option that is wrong, and the problems of those."""
        from aidgen.files.mismatch_words import Mismatch
        from aidgen.problems import Problem, unknown

        typed = _merged(in_file, options or {})
        problems = []
        values: dict[str, object] = {}
        for key, value in typed.items():
            if key not in OPTIONS:
                problems.append(unknown(typed.at(key), "unknown-key", "key", key, OPTIONS))
                continue
            try:
                values[key] = OPTIONS[key].kind.read(value)
            except Mismatch as error:
                problems.append(Problem(typed.at(key), error.code, f"{key}: {error}", error.hint))
        return cls(values, {key: typed.at(key) for key in values}), problems


def _merged(in_file: "Map | None", options: Mapping[str, object]) -> "Map":
    from aidgen.files.located_data import Map, located
    from aidgen.files.scalars import fold
    from aidgen.problems import COMMAND_LINE

    merged = Map(COMMAND_LINE)
    for source in (in_file or Map(COMMAND_LINE), located(dict(options), COMMAND_LINE)):
        for key, value in source.items():
            if value is not None:
                merged.put(fold(key), value, source.at(key))
    return merged


OPTIONS = {name: each for name, each in vars(PrintOptions).items() if isinstance(each, PrintOption)}
"""Every declaration, by its key under `print:`."""
