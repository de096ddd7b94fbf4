"""Whether the damage that a ship starts with has destroyed it."""

from aidgen.rules.rules import RuleScope


def is_destroyed(ship: RuleScope) -> bool:
    """By the game's `destroyed_when`, or else when its first track with a `final` level has reached that."""
    game = ship.rules.game
    if game.destroyed_when:
        return bool(game.destroyed_when(ship))
    if not ship["damage"]:
        return False
    for key, spec in game.tracks.items():
        is_the_ships_own = not spec.each and key not in ship.rules.part_tracks
        if is_the_ships_own and any(level.final for level in spec.levels.values()):
            track = ship["tracks"].get(key)
            return track is not None and bool(track.level_at(ship["damage"][key]["now"]).final)
    return False
