"""In every game, any damage prints as marked, and ticks read back as the same state."""

import io
import random
from functools import cache

import pytest
from pypdf import PdfReader

import aidgen
from aidgen.drawing.items import Field, leaves
from aidgen.files.builtin import TEMPLATES
from aidgen.files.editing import FileEditor
from aidgen.fleet.damage_state import ShipTallies
from aidgen.fleet.ticks import ticks_of
from aidgen.fleet.ticks_from_pdfs import read_ticks
from aidgen.fleet.writers.editing import ShipEditor
from aidgen.problems import InputError, errors
from aidgen.rules.box_address import BoxKind
from aidgen.rules.damage_taken import Damage
from tests.fleet.ticking import address_of, boxes_on, faces, printed, reticked, widgets

SHOTS = """
name: Shots
stats: {guns: {type: list, of: gun, track: ammo}, crew: {type: words}}
parts: {gun: {fields: {shots: {type: number}, flares: {type: number, default: 2}}}}
tracks:
  hull: {boxes: 6, repair: {levels_from_worst: 2}}
  ammo: {boxes: part.shots}
  luck: {each: hand in crew, key: hand, boxes: 3}
  fuel: {from: 4, to: -2}
sheet:
  blocks:
    own: {type: track, track: [hull, luck, fuel]}
    guns: {type: table, rows: gun in guns, columns: {a: {track: ammo}, b: {boxes: gun.flares}}}
"""
SHOTS_FLEET = """
game: .
ships:
  - {name: A.1/b, tag: "é.:/", crew: [Zoë Ash, boxes], guns: [{shots: 3, count: 2}, {shots: 1}]}
"""
FLEETS = {
    **{game.name: game / "example.yaml" for game in sorted((TEMPLATES / "games").iterdir())},
    **{game.name: game / "fleet.yaml" for game in sorted((TEMPLATES / "example-games").iterdir())},
    "own-game": TEMPLATES / "own-game" / "fleet.yaml",
}
GAMES = [*FLEETS, "shots"]


@cache
def files_of(game):
    if game == "shots":
        return {"game.yaml": SHOTS, "fleet.yaml": SHOTS_FLEET.encode()}
    beside = {file.name: file.read_bytes() for file in FLEETS[game].parent.iterdir() if file.is_file()}
    return beside | {"fleet.yaml": FLEETS[game].read_bytes()}


def loaded(game, content=None):
    files = files_of(game) | ({"fleet.yaml": content} if content else {})
    return aidgen.load("fleet.yaml", workspace=aidgen.MemoryWorkspace(files), allow_illegal=True)


def with_states(game, fleet, states):
    """The fleet from a file that gives these states. Copies of a `count` take their last one's."""
    file = FileEditor(files_of(game)["fleet.yaml"], "fleet.yaml")
    for ship, state in states.items():
        editor = ShipEditor(file, fleet.rules, ship.data.at("name").path[1])
        editor.replace_damage(ShipTallies(ship.scope).as_damage(state))
    return loaded(game, file.content)


def random_damage(tally, rng):
    track = tally.track
    if not tally.size or rng.random() < 0.3:
        return Damage()
    if tally.is_scale:
        return Damage(rng.randrange(tally.size))
    if track and track.spec.boxes and not tally.part and rng.random() < 0.4:
        return Damage.on(rng.sample(tally.numbers, rng.randint(1, tally.size)))
    worst = rng.randint(1, tally.size)
    if track and track.level_at(worst).spec.removes:
        return Damage()
    may_patch = track and not tally.part and not track.level_at(worst).final
    return Damage(worst, rng.randint(0, min(worst, track.patches or 0)) if may_patch else 0)


def random_states(fleet, seed):
    """For the boxes that are on the paper. Copies of a `count` get the same."""
    drawn = {(box.address.ship, box.address.tally) for box in boxes_on(fleet) + boxes_on(fleet, "cards")}
    states = {}
    for ship in fleet.ships:
        rng = random.Random(f"{seed} {ship.data.at('name').path}")
        tallies = ShipTallies(ship.scope).items()
        states[ship] = {
            key: random_damage(tally, rng) if (ship.tag, key) in drawn else tally.taken
            for key, tally in tallies
        }
    return states


def showing(states):
    """Says of a check box whether these states tick it."""
    marks = {
        (ship.tag, key): ticks_of(tally, state[key])
        for ship, state in states.items()
        for key, tally in ShipTallies(ship.scope).items()
    }

    def is_ticked(widget):
        address = address_of(widget)
        ticks = marks[address.ship, address.tally]
        return address.number in (ticks.circles if address.kind is BoxKind.PATCH else ticks.boxes)

    return is_ticked


def states_read(fleet, pdfs):
    changed = read_ticks(fleet, pdfs).states
    return [changed.get(ship, ShipTallies(ship.scope).state) for ship in fleet.ships]


def pdfs_of(fleet):
    return {aid: printed(fleet, aid) for aid in ("sheets", "tracks", "cards") if boxes_on(fleet, aid)}


@pytest.mark.parametrize("game", GAMES)
def test_every_box_has_an_address_and_every_track_has_its_boxes(game):
    fleet = loaded(game)
    for aid in ("sheets", "tracks"):
        fields = [item for face in faces(fleet, aid) for item, _ in leaves(face) if type(item) is Field]
        assert all(field.box for field in fields)
    boxes = [box.address for box in boxes_on(fleet) + boxes_on(fleet, "cards")]
    drawn = {(each.ship, each.tally, each.number) for each in boxes if each.kind is BoxKind.BOX}
    gaps = {(each.ship, each.tally) for each in boxes if each.kind is BoxKind.GAP}
    for ship in fleet.ships:
        tallies = ShipTallies(ship.scope)
        for key, tally in tallies.items():
            is_only_spent = (
                not key.spent and key._replace(spent="spent") in tallies
            )  # As a group of fighters is.
            if not is_only_spent and (ship.tag, key) not in gaps:
                assert all((ship.tag, key, number) in drawn for number in tally.numbers), (ship.name, key)


@pytest.mark.parametrize("game", GAMES)
def test_random_damage_prints_and_reads_back(game):
    example = loaded(game)
    first = random_states(example, 1)
    fleet = with_states(game, example, first)
    assert [ShipTallies(ship.scope).state for ship in fleet.ships] == list(first.values())
    pdfs, shown = pdfs_of(fleet), showing(first)
    for pdf in pdfs.values():
        assert all((each["/V"] == "/Yes") == shown(each) for each in widgets(PdfReader(io.BytesIO(pdf))))
    assert states_read(fleet, pdfs) == list(first.values())

    later = random_states(fleet, 2)
    assert list(later.values()) != list(first.values())
    played = {name: reticked(pdf, showing(later)) for name, pdf in pdfs.items()}
    assert states_read(fleet, played) == list(later.values())
    assert states_read(fleet, played | {"tracks": pdfs.get("tracks", pdfs["sheets"])}) == list(later.values())


@pytest.mark.parametrize("game", GAMES)
def test_a_fillable_sheet_looks_like_any_other(game):
    def marks(face):
        return [
            (item, round(at.x, 4), round(at.y, 4)) for item, at in leaves(face) if type(item) is not Field
        ]

    example = loaded(game)
    fleet = with_states(game, example, random_states(example, 3))
    assert list(map(marks, faces(fleet))) == list(map(marks, faces(fleet, fillable=False)))


@pytest.mark.parametrize("game", GAMES)
def test_any_ticks_give_a_state_that_loads_or_a_clear_error(game):
    fleet, rng, read = loaded(game), random.Random(game), 0
    pdf = printed(fleet)
    boxes = widgets(PdfReader(io.BytesIO(pdf)))
    crossable = [each for each in boxes if each["/V"] == "/Off" and "/box/1:" in each["/T"]]
    for chosen in (rng.sample(boxes, len(boxes) // 3), rng.sample(boxes, 5), [rng.choice(crossable)]):
        flipped = {each["/T"]: each["/V"] == "/Off" for each in chosen}
        played = reticked(pdf, lambda each, flipped=flipped: flipped.get(each["/T"]))
        try:
            states = read_ticks(fleet, {"played.pdf": played}).states
        except InputError as error:
            assert all(
                each.code == "impossible-ticks" and each.ship and each.hint for each in errors(error.problems)
            )
            continue
        after = {ship.name: ShipTallies(ship.scope).state for ship in with_states(game, fleet, states).ships}
        last_copies = {ship.data.at("name").path: ship for ship in states}.values()
        assert all(after[ship.name] == states[ship] for ship in last_copies)
        read += len(states)
    assert read
