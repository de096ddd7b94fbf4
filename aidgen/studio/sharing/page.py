"""The dialogs for sharing the open fleet, for a fleet on the start screen, and for a link that was sent."""

from aidgen.problems import InputError
from aidgen.studio.problem_words import as_notice
from aidgen.studio.rendering import rendered
from aidgen.studio.sharing.downloading import files_of
from aidgen.studio.sharing.links import LONG_LINK, link_to_fleet, sent_in
from aidgen.studio.start.games import games_on_offer
from aidgen.studio.visit import Visit


def dialog(visit: Visit) -> str:
    """The one that the view names."""
    kind = visit.view["dialog"]
    try:
        return {"share": _share, "stored": _stored, "link": _link}[kind](visit)
    except InputError as error:
        return rendered("sharing/refused", visit, why=as_notice(error, most=1))


def _share(visit: Visit) -> str:
    link = why_not = ""
    with_secrets = visit.view.get("secrets") == "yes"
    try:
        link = link_to_fleet(visit, with_secrets)
    except InputError as error:
        why_not = as_notice(error, most=1)
    return rendered(
        "sharing/share",
        visit,
        others=len(files_of(visit, visit.view.get("fleet", ""))) - 1,
        link=link,
        why_not=why_not,
        with_secrets=with_secrets,
        is_long=len(link) > LONG_LINK,
    )


def _stored(visit: Visit) -> str:
    name = visit.view.get("stored", "")
    return rendered("sharing/stored", visit, name=name, others=len(files_of(visit, name)) - 1)


def _link(visit: Visit) -> str:
    sent = sent_in(visit.view.get("link", ""))
    games = {game.key: game.name for game in games_on_offer(visit)}
    return rendered("sharing/link", visit, sent=sent, game=games.get(sent.game, ""))
