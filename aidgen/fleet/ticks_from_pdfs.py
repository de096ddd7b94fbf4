"""The state in which a game left each ship, from the PDFs that its players ticked."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from aidgen.fleet.damage_state import ShipTallies, Tally
from aidgen.fleet.model import Fleet, Ship
from aidgen.fleet.ticks import ImpossibleTicks, Ticks, state_from_ticks, ticks_of, with_what_follows
from aidgen.fleet.ticks_fields import TickedField, fields_in
from aidgen.fleet.ticks_stamps import BoxStamp, name_stamp, rules_stamp
from aidgen.problems import InputError, Place, Problem, counted, refusal, stop_on_errors
from aidgen.rules.box_address import BoxKind, TallyKey
from aidgen.rules.damage_taken import Damage

_TYPE_IT = "use the fleet file that it was printed from, or type this damage there"


class TicksRead(NamedTuple):
    """What some PDFs say."""

    states: dict[Ship, dict[TallyKey, Damage]]  # The whole state of each ship whose ticks changed it.
    warnings: list[Problem]
    absent: list[Ship]  # Those in the game that none of the files shows.


def read_ticks(fleet: Fleet, pdfs: Mapping[str, bytes]) -> TicksRead:
    """Reads fillable sheets, strips, cards and packs, by their files' names. Raises `InputError`.

    A track that was left as it was printed says nothing, so a player need mark only one copy of it.
    """
    reader = _TicksReader(fleet)
    for name, pdf in pdfs.items():
        try:
            reader.read(name, pdf)
        except InputError as error:
            reader.problems += error.problems
    problems = list(dict.fromkeys(reader.problems))
    stop_on_errors(problems)
    return TicksRead(reader.states(), problems, [ship for ship in fleet.ships if ship not in reader.seen])


class _Reading(NamedTuple):
    damage: Damage
    place: Place


class _TicksReader:
    def __init__(self, fleet: Fleet) -> None:
        self.fleet = fleet
        self.problems: list[Problem] = []
        self.seen: set[Ship | None] = set()
        self._tallies: dict[Ship, ShipTallies] = {}
        self._readings: dict[Ship, dict[TallyKey, _Reading]] = {}
        self._named: dict[str, list[Ship]] = {}
        for ship in fleet.ships:
            self._named.setdefault(name_stamp(ship.name), []).append(ship)

    def states(self) -> dict[Ship, dict[TallyKey, Damage]]:
        states = {}
        for ship in self.fleet.ships:
            if ship not in self._readings:
                continue
            before = self._tallies[ship].state
            after = before | {key: reading.damage for key, reading in self._readings[ship].items()}
            if after != before:
                states[ship] = after
        return states

    def read(self, file: str, pdf: bytes) -> None:
        fields, other_pages = fields_in(pdf, Place(file))
        ships = self._ships_of(fields, Place(file))
        self.seen.update(ships.values())
        touched = list(_touched(fields))
        for run in touched:
            first = _first_changed(run)
            place, ship = _on_page(file, first.page), ships[first.address.ship, first.stamp.name]
            if ship is None:
                message = f"{first.ship_words} has ticks here, but is not in this fleet"
                self.problems.append(Problem(place, "other-fleet", message, _TYPE_IT))
            else:
                self._read_run(ship, run, place)
        for page in other_pages:
            message = "some ticks here are in boxes that no ship's `damage` holds, so they are left out"
            self.problems.append(Problem(_on_page(file, page), "ticks-left-out", message, "", "warning"))
        if not touched and not other_pages:
            hint = "if it was ticked, save it in the viewer first; marks drawn with a pen tool cannot be read"
            self.problems.append(Problem(Place(file), "no-ticks", "no box here has changed", hint, "warning"))

    def _ships_of(self, fields: Sequence[TickedField], place: Place) -> dict[tuple[str, str], Ship | None]:
        """The ship of each tag and name in a file. Raises `InputError` if it is of other ships or rules."""
        tags: dict[str, set[str]] = {}
        for field in fields:
            tags.setdefault(field.stamp.name, set()).add(field.address.ship)
        ships = {(tag, name): self._ship(tag, name, len(tags[name])) for name in tags for tag in tags[name]}
        if not any(ships.values()):
            message = f"this PDF is of another fleet: its {fields[0].ship_words} is not in this one"
            raise refusal(place, "other-fleet", message, "name the fleet file that it was printed from")
        other = next((field for field in fields if field.stamp.rules != rules_stamp(self.fleet.rules)), None)
        if other:
            message = f"{other.ship_words} was printed here under other rules than this fleet's"
            raise refusal(place, "other-rules", message, "give the game and variants that its footer names")
        return ships

    def _ship(self, tag: str, name: str, namesakes: int) -> Ship | None:
        """By its name, since its tag moves if an earlier ship leaves the file. Namesakes go by their tags."""
        named = self._named.get(name, [])
        if len(named) == 1 == namesakes:
            return named[0]
        return next((ship for ship in named if ship.tag == tag), None)

    def _read_run(self, ship: Ship, run: Sequence[TickedField], place: Place) -> None:
        if ship not in self._tallies:
            self._tallies[ship] = ShipTallies(ship.scope)
        tally, printed = self._tallies[ship].get(run[0].address.tally), run[0].stamp
        stamp = BoxStamp.of(tally, ship.scope) if tally else None
        if not (tally and stamp and stamp.boxes == printed.boxes and _are_on(tally, run)):
            what = _first_changed(run).box_words
            message = f"{what} is ticked here, but the ship's design has changed since this was printed"
            self._error(place, "other-fleet", message, _TYPE_IT, ship)
            return
        if stamp.taken == printed.taken:
            try:
                self._note_all(
                    ship, with_what_follows(tally, state_from_ticks(tally, _ticks(tally, run))), place
                )
            except ImpossibleTicks as error:
                self._error(place, error.code, str(error), error.hint, ship)
        elif _is_typed_in(tally, run):
            self._note(ship, tally, _Reading(tally.taken, place))
        else:
            message = f"{tally.label} is ticked here, but was printed with other damage than the ship now has"
            self._error(place, "other-fleet", message, _TYPE_IT, ship)

    def _note_all(self, ship: Ship, state: Mapping[TallyKey, Damage], place: Place) -> None:
        for key, damage in state.items():
            self._note(ship, self._tallies[ship][key], _Reading(damage, place))

    def _note(self, ship: Ship, tally: Tally, reading: _Reading) -> None:
        earlier = self._readings.setdefault(ship, {}).setdefault(tally.key, reading)
        if earlier.damage != reading.damage:
            here, there = (_in_words(tally, each.damage) for each in (reading, earlier))
            message = f"{tally.label} is ticked as {here} here, but as {there} in {earlier.place}"
            hint = "make the two agree, or put one back as it was printed"
            self._error(reading.place, "ticks-disagree", message, hint, ship)

    def _error(self, place: Place, code: str, message: str, hint: str, ship: Ship) -> None:
        self.problems.append(Problem(place, code, message, hint, ship=ship.name))


def _on_page(file: str, page: int) -> Place:
    return Place(file, within=f"page {page}")


def _touched(fields: Sequence[TickedField]) -> Iterator[list[TickedField]]:
    """The fields of each printed copy of a run of boxes in which something has changed."""
    runs: dict[tuple[str, TallyKey, BoxStamp, object], list[TickedField]] = {}
    for field in fields:
        runs.setdefault((field.address.ship, field.address.tally, field.stamp, field.copy), []).append(field)
    return (run for run in runs.values() if any(field.is_ticked != field.was_ticked for field in run))


def _first_changed(run: Sequence[TickedField]) -> TickedField:
    return next(field for field in run if field.is_ticked != field.was_ticked)


def _are_on(tally: Tally, run: Sequence[TickedField]) -> bool:
    return all(tally.has(field.address) for field in run)


def _is_typed_in(tally: Tally, run: Sequence[TickedField]) -> bool:
    """Whether the ship's `damage` has since been given just what these ticks say."""
    try:
        return state_from_ticks(replace(tally, taken=Damage()), _ticks(tally, run)) == tally.taken
    except ImpossibleTicks:
        return False


def _ticks(tally: Tally, run: Sequence[TickedField]) -> Ticks:
    """A copy may show only some of the boxes. The others are as the ship began."""
    boxes, circles = map(set, ticks_of(tally, tally.taken))
    for field in run:
        marks = circles if field.address.kind is BoxKind.PATCH else boxes
        (marks.add if field.is_ticked else marks.discard)(field.address.number)
    return Ticks(boxes, circles)


def _in_words(tally: Tally, damage: Damage) -> str:
    if tally.is_scale:
        return str(tally.numbers[damage.now])
    if damage.picked:
        return f"boxes {', '.join(map(str, damage.picked))}"
    words = counted(damage.worst, "box", "boxes")
    if tally.track and tally.is_ladder:
        words = tally.track.level_at(damage.worst).name.lower()
    if tally.track and damage.patched:
        words += f" ({damage.patched} {tally.track.spec.repair.word})"
    return words
