"""A key that has no effect where it stands is an error, so that nobody wonders why it does nothing."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from aidgen.files.located_data import Map, place_of
from aidgen.files.validation import Model
from aidgen.formulas.formula import Formula
from aidgen.problems import Problem
from aidgen.rules.references import KeyPath, entries, formulas, models, overlap
from aidgen.rules.schema.common import Idle
from aidgen.rules.schema.damage import LevelSpec, Modifier
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.questions import Attempt
from aidgen.rules.schema.tables import RowSpec
from aidgen.rules.schema.track_names import TrackName
from aidgen.rules.variant import Change


def idle_keys(game: Game, data: Map, changes: Sequence[Change]) -> Iterator[Problem]:
    """Asks each entry for its `idle_keys()`, and each block also for those that are `idle_in` its holder."""
    yield from _unread_totals(game, data, changes)
    by_path = dict(models(game))
    for path, model in by_path.items():
        for key, has_effect, needs in (*_conditions(path, model, by_path), *_by_others(game, path, model)):
            if not has_effect and _is_given(model, key) and _is_deliberate(path, key, changes):
                message = f"`{key}` has no effect here: it works only {needs}"
                yield Problem(place_of(data, (*path, key)).at_key(), "idle-key", message, "remove it")


def _is_given(model: Model, key: str) -> bool:
    return dict(entries(model)).get(key) not in (None, False, {})


@cache
def _has(model: type[Model], method: str) -> bool:
    return hasattr(model, method)


def _conditions(path: KeyPath, model: Any, by_path: dict[KeyPath, Model]) -> Iterator[Idle]:
    if _has(model.__class__, "idle_keys"):
        yield from model.idle_keys()
    if _has(model.__class__, "idle_in"):
        yield from model.idle_in(by_path.get((*path[:-1], getattr(model, "parent", None) or "")))


def _by_others(game: Game, path: KeyPath, model: Model) -> Iterator[Idle]:
    """The keys whose effect hangs on another entry."""
    on_boxes = "on a track of `boxes` or `levels`"
    match model:
        case LevelSpec(removes=True):
            of_parts = path[1] in game.part_track_by_stat().values()
            yield Idle("removes", of_parts, "on the track of a stat's parts")
        case Modifier(shown_on=str(track)):
            yield Idle("shown_on", _has_boxes(game, [track]), on_boxes)
        case RowSpec(box=Formula()):
            yield Idle("box", _has_boxes(game, model.stepped) or not model.step, on_boxes)
        case Attempt(onto=TrackName(track=track)):
            yield Idle("box", _has_boxes(game, [track]), on_boxes)
        case Attempt(acts=False):
            yield Idle("box", path[-2] != "steps", "where the total is crossed on a track")


def _has_boxes(game: Game, tracks: Sequence[str]) -> bool:
    """A track that is not there at all is another check's to report."""
    return any(key not in game.tracks or not game.tracks[key].to for key in tracks)


def _unread_totals(game: Game, data: Map, changes: Sequence[Change]) -> Iterator[Problem]:
    """Each step that only counts, and whose total no later step reads. It has most likely lost its `onto`."""
    for path, model in models(game.odds, ("odds",)):
        steps = list(model.steps.items()) if isinstance(model, Attempt) else []
        if not steps or any(overlap(change.path, path) for change in changes):
            continue
        for index, (key, step) in enumerate(steps, 1):
            if not step.acts and key not in _names_read(dict(steps[index:])):
                message = f"step {key!r} has no effect: it only counts, and no later step reads its total"
                hint = "give it `onto` or `table`, or remove it"
                yield Problem(place_of(data, (*path, "steps", key)).at_key(), "idle-key", message, hint)


def _names_read(steps: dict[str, Attempt]) -> set[str]:
    return {reference[0] for _, each, _ in formulas(steps) for reference in each.references}


def _is_deliberate(entry: KeyPath, key: str, changes: Sequence[Change]) -> bool:
    """False if a variant altered the entry since, and so merely left an earlier key with nothing to do."""
    touching = [change for change in changes if overlap(change.path, entry)]
    if not touching:
        return True
    return any(
        overlap(change.path, (*entry, key)) and change.variant is touching[-1].variant for change in touching
    )
