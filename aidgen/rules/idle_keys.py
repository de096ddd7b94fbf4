"""A key that has no effect where it stands is an error, so that nobody wonders why it does nothing."""

from collections.abc import Iterator, Sequence

from aidgen.files.located_data import Map, place_of
from aidgen.files.validation import Model
from aidgen.problems import Problem
from aidgen.rules.references import KeyPath, entries, models, overlap
from aidgen.rules.schema.common import Idle
from aidgen.rules.schema.game import Game
from aidgen.rules.variant import Change


def idle_keys(game: Game, data: Map, changes: Sequence[Change]) -> Iterator[Problem]:
    """Asks each entry for its `idle_keys()`, and each block also for those that are `idle_in` its holder."""
    by_path = dict(models(game))
    for path, model in by_path.items():
        given = dict(entries(model))
        for key, has_effect, needs in _conditions(path, model, by_path):
            if (
                given.get(key) not in (None, False, {})
                and not has_effect
                and _is_deliberate(path, key, changes)
            ):
                message = f"`{key}` has no effect here: it works only {needs}"
                yield Problem(place_of(data, (*path, key)).at_key(), "idle-key", message, "remove it")


def _conditions(path: KeyPath, model: Model, by_path: dict[KeyPath, Model]) -> Iterator[Idle]:
    if hasattr(model, "idle_keys"):
        yield from model.idle_keys()
    if hasattr(model, "idle_in"):
        yield from model.idle_in(by_path.get((*path[:-1], getattr(model, "parent", None) or "")))


def _is_deliberate(entry: KeyPath, key: str, changes: Sequence[Change]) -> bool:
    """False if a variant altered the entry since, and so merely left an earlier key with nothing to do."""
    touching = [change for change in changes if overlap(change.path, entry)]
    if not touching:
        return True
    return any(
        overlap(change.path, (*entry, key)) and change.variant is touching[-1].variant for change in touching
    )
