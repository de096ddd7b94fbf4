"""Running a rule file's worked examples."""

from collections.abc import Iterator
from dataclasses import replace

from aidgen import markup
from aidgen.files.located_data import Map, located, place_of
from aidgen.files.scalars import fold, number
from aidgen.fleet.report import Report
from aidgen.fleet.ships import ship_keys
from aidgen.formulas.values import FormulaError
from aidgen.lint.sample_ships import PLAIN, SampleShipMaker
from aidgen.lint.tables_and_tracks import Finding
from aidgen.problems import InputError, Place, Problem, refusal, stop_on_errors, unknown
from aidgen.rules.damage_flow import Play, State
from aidgen.rules.damage_taken import Damage
from aidgen.rules.loading import Named, load_rules
from aidgen.rules.provenance import Provenance
from aidgen.rules.row_steps import Hit
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.questions import Example
from aidgen.rules.schema.track_names import TrackName
from aidgen.rules.tables import Row
from aidgen.rules.tracks import Track

REPAIR = "repair"


def failing_examples(maker: SampleShipMaker) -> Iterator[Finding]:
    """The examples that fail even under the rules that they were written for. See `outdated_examples`."""
    rules = maker.rules
    for key in rules.game.examples:
        if problems := _problems(maker, key):
            own = _written_for(rules, key)
            if own is rules or key not in own.game.examples or _problems(SampleShipMaker(own), key):
                yield from (Finding(problem, (("examples", key),)) for problem in problems)


def outdated_examples(rules: Rules) -> list[Problem]:
    """Warnings of the examples that held until a variant came, for rules that are otherwise sound."""
    maker, provenance, found = SampleShipMaker(rules), Provenance(rules.game, rules.changes), []
    for key, example in rules.game.examples.items() if rules.variants else ():
        for problem in _problems(maker, key)[:1]:
            hint = f"if you mean that, restate it under `examples`, or write `examples: {{{key}: null}}`"
            paths = [
                ("examples", key),
                *([("tracks", example.track.track), ("tables",)] if example.track else []),
            ]
            found.append(provenance.moved(replace(problem, severity="warning", hint=hint), *paths))
    return found


def _written_for(rules: Rules, key: str) -> Rules:
    change = Provenance(rules.game, rules.changes).direct([("examples", key)])
    if change is None:
        return rules.core
    if len(change.variant.bases) + 1 == len(rules.variants):
        return rules
    try:
        return load_rules(rules.workspace, Named(str(rules.file)), [Named(str(change.variant.file))])
    except InputError:
        return rules


def _problems(maker: SampleShipMaker, key: str) -> list[Problem]:
    try:
        return list(_Worked(maker, key).problems())
    except InputError as error:
        return error.problems


class _Worked:
    def __init__(self, maker: SampleShipMaker, key: str) -> None:
        self.maker, self.key = maker, key
        self.rules: Rules = maker.rules
        self.example: Example = self.rules.game.examples[key]

    def at(self, *path: str | int) -> Place:
        return place_of(self.rules.data, ("examples", self.key, *path))

    def failed(self, key: str, outcome: str) -> Problem:
        message = f'the example "{name_of(self.key, self.example.name)}" does not hold: {outcome}'
        return Problem(self.at(key), "example-failed", message, "mend the rules, or the example")

    def problems(self) -> Iterator[Problem]:
        example, scope = self.example, self.ship()
        if example.require and not example.require(scope):
            yield self.failed("require", f"{example.require.source} is false")
        if example.track and example.ends:
            tracks = scope["tracks"].named(example.track, scope)
            if len(tracks) != 1:
                known = [track.key for track in scope["tracks"]]
                raise InputError(unknown(self.at("track"), "unknown-name", "track", example.track, known))
            play = Play(scope, tracks[0], scope["tracks"])
            crossed, wanted = play.crossed(self.played(play)), self.boxes(play.track, example.ends, "ends")
            if crossed not in wanted:
                reached = markup.plain(play.track.level_at(crossed).name).lower()
                yield self.failed("ends", f"it ends at {reached}, box {crossed}, and not at {example.ends}")

    def ship(self) -> RuleScope:
        report = Report([])
        data = located(self.maker.given(PLAIN), self.at("ship"))
        stats = {spelt: key for spelt, key in ship_keys(self.rules).items() if key in self.rules.game.stats}
        given = report.keyed(self.rules.data["examples"][self.key].get("ship") or Map(self.at()), stats)
        for key, value in given.items():
            data.put(key, value, given.at(key))
        sample = self.maker.ship(data, report)
        stop_on_errors(report.problems)
        assert sample
        return sample.scope

    def boxes(self, track: Track, written: str, key: str) -> range:
        """The boxes that a level or a number stands for."""
        count = number(written)
        if isinstance(count, int):
            count = abs(count - track.numbers[0]) if track.spec.to else count
            return range(count, count + 1)
        states = {fold(word): state for state in track.states for word in (state.name, state.key)}
        if (state := states.get(fold(written))) is None:
            known = [state.key for state in track.states]
            raise InputError(unknown(self.at(key), "unknown-name", "level", written, known))
        return range(state.first, max(state.first, state.last) + 1)

    def played(self, play: Play) -> State:
        """Rolls that the damage calls for are not made: an example lists their results itself."""
        start = self.boxes(play.track, self.example.start or "start", "start").start
        state = play.with_damage(play.state({}), Damage(max(0, min(start, play.track.furthest))))
        for index, event in enumerate(self.example.then):
            place = self.at("then", index)
            try:
                state = self.after(play, state, event, place)
            except FormulaError as error:
                raise refusal(place, error.code, str(error), error.hint) from error
        return state

    def after(self, play: Play, state: State, event: str, place: Place) -> State:
        if fold(event) == REPAIR:
            return play.repaired(state)
        first, _, last = event.rpartition(" ")
        amount, table = number(last), play.scope["tables"].get(first)
        if isinstance(amount, int) and table:
            return self.after_row(play, state, table.row_for(amount))
        tracks = self.tracks(play, "_".join(first.split())) if isinstance(amount, int) else None
        if isinstance(amount, int) and tracks is not None:
            return play.after(state, Hit(tracks, amount))[0]
        return self.after_row(play, state, self.row(play, event, place))

    def after_row(self, play: Play, state: State, row: Row | None) -> State:
        """A row that asks for a reroll leaves the state as it was."""
        given, takes = self.example.inputs, row.table.spec.takes if row else {}
        for name in takes:
            if name not in given:
                hint = f"add `with: {{{name}: ...}}`"
                raise FormulaError(f"this table takes {name!r}, which is not given", hint, "missing-key")
        after = play.taken(state, row, tuple((name, given[name](play.scope)) for name in takes))
        return after[0] if after else state

    def tracks(self, play: Play, key: str) -> tuple[Track, ...] | None:
        """The tracks that an event names, as `hull` or `armour head`. With no name, the example's own."""
        tracks = play.scope["tracks"]
        if key in self.rules.game.tracks:
            return tuple(tracks.reached(TrackName(key), play.scope))
        found = tracks.get(key) if key else play.track
        return (found,) if found else None

    def row(self, play: Play, event: str, place: Place) -> Row:
        """The row that an event names, with its table or, if only one table has it, without."""
        rows: dict[str, Row] = {
            f"{table.key} {row.key}": row for table in play.scope["tables"] for row in table.rows
        }
        alone = [row for row in rows.values() if row.key == event]
        if len(alone) == 1:
            return alone[0]
        if event not in rows:
            raise InputError(unknown(place, "unknown-name", "event", event, [REPAIR, *rows]))
        return rows[event]
