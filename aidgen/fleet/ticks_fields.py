"""The check boxes of a fillable PDF: how they are named, and reading them as viewers save them."""

import io
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from aidgen.fleet.ticks_stamps import BoxStamp
from aidgen.problems import InputError, Place, refusal
from aidgen.rules.box_address import BoxAddress, ShipBox

_PREFIX = "aidgen"
_DASH = " — "
_DEEPEST_FIELD = 8  # How many parents a check box may have. A broken file's may form a ring.
_AGAIN = "use the file that the player ticked and saved, and not a print of it"


class TickedField(NamedTuple):
    """One of a ship's check boxes, as a player left it."""

    address: BoxAddress
    stamp: BoxStamp
    copy: tuple[str, int]  # Tells apart the places where one box is drawn in a file.
    was_ticked: bool  # As it was printed.
    is_ticked: bool
    page: int
    words: str  # Its tooltip, as in "L1 Resolute — Hull, box 7", unless a viewer has dropped that.

    @property
    def ship_words(self) -> str:
        """Its ship's tag and name."""
        return self.words.rpartition(_DASH)[0] or self.address.ship

    @property
    def box_words(self) -> str:
        """Which of the ship's boxes it is."""
        return self.words.rpartition(_DASH)[2] or self.address.tally.key


class TickedPdf(NamedTuple):
    """What one file holds."""

    fields: list[TickedField]
    other_pages: list[int]  # Those with a tick in a box that is no ship's, as on a blank sheet.


def field_name(box: ShipBox, copy: int) -> str:
    """The name of a box's field, which `fields_in` reads."""
    return f"{_PREFIX}:{box.address.text}:{box.stamp}:{int(box.marked)}:{copy}"


def field_words(box: ShipBox) -> str:
    """A field's tooltip, which is also what a screen reader says."""
    return f"{box.address.ship} {box.ship_name}{_DASH}{box.label}"


def fields_in(pdf: bytes, place: Place) -> TickedPdf:
    """The check boxes on a PDF's pages. Raises `InputError` if it cannot be read, or has none of a ship's."""
    with _reading(place):
        widgets = list(_widgets(pdf, place))
    fields, others, seen = [], [], Counter[str]()
    for widget in widgets:
        seen[widget.name] += 1
        field = _of_a_ship(widget, seen[widget.name])
        if field is not None:
            fields.append(field)
        elif widget.is_ticked:
            others.append(widget.page)
    if not fields and widgets:
        message = "this PDF's boxes do not say which ship they belong to"
        raise refusal(place, "no-tick-boxes", message, "build it again with --fillable, or type its damage")
    if not fields:
        message = (
            "this PDF has no tick boxes: it was built without --fillable, or flattened when it was saved"
        )
        raise refusal(place, "no-tick-boxes", message, _AGAIN)
    return TickedPdf(fields, list(dict.fromkeys(others)))


class _Widget(NamedTuple):
    name: str
    words: str
    is_ticked: bool
    page: int


@contextmanager
def _reading(place: Place) -> Iterator[None]:
    """pypdf logs what it mends, and raises errors of many kinds for what it cannot."""
    import logging

    log = logging.getLogger("pypdf")
    level = log.level
    log.setLevel(logging.CRITICAL)
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        raise refusal(place, "bad-pdf", "this is not a PDF, or it is damaged", "save it again") from error
    finally:
        log.setLevel(level)


def _widgets(pdf: bytes, place: Place) -> Iterator[_Widget]:
    """From the pages, since some viewers leave the document's list of fields behind."""
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    try:
        for number, page in enumerate(PdfReader(io.BytesIO(pdf)).pages, 1):
            for annotation in _entry(page, "/Annots") or ():
                widget = _widget(annotation.get_object(), number)
                if widget:
                    yield widget
    except (DependencyError, FileNotDecryptedError) as error:
        raise refusal(place, "bad-pdf", "this PDF is encrypted", "save it without a password") from error


def _entry(holder: Any, key: str) -> Any:
    """A dictionary's value, with a reference followed and a null taken for none."""
    value = holder[key] if isinstance(holder, dict) and key in holder else None
    return value if isinstance(value, str | list | dict) else None


def _widget(annotation: Any, page: int) -> _Widget | None:
    family = [annotation]
    while len(family) < _DEEPEST_FIELD and _entry(family[-1], "/Parent"):
        family.append(_entry(family[-1], "/Parent"))

    def inherited(key: str) -> str:
        return str(next(filter(None, (_entry(each, key) for each in family)), ""))

    if inherited("/FT") != "/Btn":
        return None
    # Some viewers change only the value, and some only the appearance. So whichever has changed counts.
    name = inherited("/T")
    said = {value.lstrip("/") not in ("Off", "") for value in (inherited("/V"), inherited("/AS")) if value}
    was_ticked = name.split(":")[-2:-1] == ["1"]  # As `field_name` has it.
    is_ticked = not was_ticked if said == {True, False} else any(said)
    return _Widget(name, inherited("/TU"), is_ticked, page)


def _of_a_ship(widget: _Widget, repeat: int) -> TickedField | None:
    """A program that joins PDFs leaves names repeated, or else adds to their ends."""
    try:
        prefix, text, stamp, marked, copy = widget.name.split(":")
        address = BoxAddress.parse(text)
        field = TickedField(
            address,
            BoxStamp.parse(stamp),
            (copy, repeat),
            marked == "1",
            widget.is_ticked,
            widget.page,
            widget.words,
        )
    except ValueError:
        return None
    return field if prefix == _PREFIX else None
