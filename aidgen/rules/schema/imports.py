"""How another tool's files map onto a game.

A path names something in such a file by the keys or elements that lead to it, joined by dots.
"""

from typing import Literal

from aidgen.files.validation import Model, NameList, Plain


class ImportKey(Model):
    """One key or attribute of the other tool's. If it says nothing, it is passed over."""

    to: Plain | None = None
    """The ship's key or the part's field that it gives. On a grid: also `row`, `column`, `rotation` in
    degrees clockwise, or `cell`, which counts along the rows from 0."""
    translate: dict[Plain, Plain] = {}
    """Our word for each of its values, where they differ. One that becomes `""` counts as empty."""
    blank: dict[Plain, Plain] = {}
    """The keys to set if it is empty or absent."""
    join: bool = False
    """It may come several times, and each is a line of the text."""
    order_by: Plain | None = None
    """Where it comes several times: its own key whose number gives the order."""
    refers_to: Plain | None = None
    """It holds the `id` of a part of this type. That becomes the part's number among them, or 0 if none."""
    gives_number: Plain | None = None
    """It holds the ids of other parts. This field of each becomes this part's number among its kind."""
    switches: bool = False
    """It holds a list of words, and each turns on the switch of that name, after `translate`."""
    columns: NameList = ()
    """For a path that ends in a number: that item and each later one is a row of these fields, and becomes a
    part in the list that `to` names. A single value is the first field."""
    only: NameList | None = None
    """The values that these rules cover. Any other is an error; `[]` allows only false, 0 or nothing."""
    means: Plain = ""
    """What another value stands for, in players' words, for that error."""

    @property
    def passed_over(self) -> bool:
        """Whether nothing is made of it."""
        return self.only is None and not (self.to or self.gives_number or self.switches)


class ImportCorrection(Model):
    """A value that the other tool changes as it reads its own files. It speaks of our keys and words."""

    when: dict[Plain, NameList] = {}
    """The values of the part's fields, or of the ship's keys, for which it applies."""
    allow: dict[Plain, NameList]
    """What some fields may be. Any other number drops to the nearest below, or else rises to the least. Any
    other word, or none, becomes the first."""
    rise: bool = False
    """A number rises to the nearest above, or else drops to the greatest."""


class ImportPart(Model):
    """One of the other tool's kinds of part."""

    type: Plain | None = None
    """Our part's type. It joins the list or grid that draws on it. Without one, its keys go to the ship."""
    set: dict[Plain, Plain] = {}
    """Keys that it always sets."""
    keys: dict[Plain, ImportKey] = {}
    """The keys that this kind alone has."""
    corrections: dict[Plain, ImportCorrection] = {}
    """Changes to what has been read, made in order."""


class Import(Model):
    """One other tool."""

    name: Plain
    """What the tool is called."""
    format: Literal["xml", "json"]
    """The kind of file that it saves."""
    ships: NameList
    """The paths at which its files hold ships. `.` is the whole file, and a list is stepped through."""
    signs: NameList = ()
    """Paths within a ship that tell its files from others of the same format. One is enough."""
    fleet_name: Plain | None = None
    """The key that names a group of ships. It gives their side, and the title if there is one group."""
    unknown: Literal["error", "warning"] = "error"
    """What a key that is not listed here draws. One that is false, 0 or empty is never an error."""
    keys: dict[Plain, ImportKey] = {}
    """A ship's keys, by path. A number in a path picks one item of a list, from 0."""
    parts: NameList = ()
    """The paths within a ship at which its parts are."""
    type_key: Plain = "name"
    """The key that holds a part's kind."""
    usual_kinds: dict[Plain, Plain] = {}
    """For a path in `parts`: the kind of a part there that names none."""
    id_key: Plain = ""
    """The key by which one part refers to another."""
    unique_ids: NameList = ()
    """The paths in `parts` across which no id may come twice."""
    part_keys: dict[Plain, ImportKey] = {}
    """The keys that every kind of part may have."""
    types: dict[Plain, ImportPart] = {}
    """The tool's kinds of part, under its own names. Any other is an error."""
