"""A part's `player`, which gives that player a seat aboard the ship. The parts of any list may have one."""

import re

from aidgen.fleet.phrase_words import Word, bracketed, in_quotes
from aidgen.rules.schema.ships import Catalogue, PartType, TextStat

PLAYER = "player"
PLAYER_FIELD = TextStat.model_construct(type="text", optional=True)
# Any other quoted text is matched too, so that the word is never found inside one.
_QUOTED = r"""(?:"(?:[^"]|"")*"|“[^“”]*”)"""
_IN_WORDS = re.compile(
    rf"(?<!\S)player[ :=]*(?P<quoted>{_QUOTED})|\( *player[ :=]+(?P<bare>[^()]+?) *\)|{_QUOTED}",
    re.IGNORECASE,
)


def takes_players(catalogue: Catalogue) -> bool:
    """Whether its parts have the key. A game's own field, value or wording of that name wins."""
    holders: list[Catalogue | PartType] = [catalogue, *catalogue.types.values()]
    return not any(PLAYER in names for each in holders for names in (each.fields, each.values, each.words))


def without_player(text: str, catalogue: Catalogue) -> tuple[str, dict[str, str]]:
    """One part's other words, and the key that `player "Seat 1"` or `(player Seat 1)` among them gives."""
    if PLAYER not in text.lower() or not takes_players(catalogue):
        return text, {}
    inner_lists = bracketed(text)
    for found in _IN_WORDS.finditer(text):
        name = found["quoted"] or found["bare"]
        if name and not any(start < found.start() < end for start, end in inner_lists):
            word = Word(name, 0, len(name))
            rest = f"{text[: found.start()].rstrip()} {text[found.end() :].lstrip()}".strip()
            return rest, {PLAYER: word.unquoted if word.is_quoted else name}
    return text, {}


def with_player(text: str, player: str | None, catalogue: Catalogue) -> str:
    """One part's words, followed by its player if it has one."""
    return f"{text} {PLAYER} {in_quotes(player)}" if player and takes_players(catalogue) else text
