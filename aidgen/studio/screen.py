"""The regions of the page for one view: the bar, and whatever its tab fills."""

from contextlib import suppress
from importlib import import_module
from logging import getLogger
from typing import NamedTuple

from aidgen.aids.piece import rules_in_force
from aidgen.problems import InputError, errors
from aidgen.studio.problem_words import our_fault
from aidgen.studio.rendering import rendered
from aidgen.studio.visit import Visit


class Tab(NamedTuple):
    """A tab's package has `page.regions(visit)`, which gives the HTML of some of `REGIONS`."""

    title: str
    package: str
    panes: dict[str, str]  # What a narrow screen, which shows one region at a time, calls each.


REGIONS = ("list", "form", "paper", "dialog")
START = Tab("Start", "start", {})
TABS = {
    "ships": Tab("Ships", "ships", {"list": "Fleet", "form": "Design", "paper": "Paper"}),
    "rules": Tab("House rules", "house_rules", {"list": "Rules", "form": "Change", "paper": "Effect"}),
    "scenario": Tab("Scenario", "scenario", {"list": "Seats", "form": "Write", "paper": "Pack"}),
    "after": Tab("After the game", "after", {"list": "Fleet", "form": "Outcome", "paper": "Sheet"}),
    "files": Tab("Files", "texts", {"list": "Files", "form": "Text", "paper": "Paper"}),
    "print": Tab("Print", "printing", {"list": "Contents", "form": "Options", "paper": "Pages"}),
}
_IN_THE_PREVIEW = ("print", "ships")


def regions_of(visit: Visit) -> dict[str, str]:
    """The HTML of every region. It also settles the view, so that it names what is shown."""
    visit.catch_up()
    keys = list(TABS) if visit.editable else list(_IN_THE_PREVIEW)
    if "fleet" not in visit.view:
        visit.go(tab="start")
    elif visit.view.get("tab") not in keys:
        visit.go(tab=keys[0])
    tab = TABS.get(visit.view["tab"], START)
    filled = _filled_by(tab, visit) | _sharing(visit)
    panes = {key: title for key, title in tab.panes.items() if filled.get(key)}
    if visit.view.get("pane") not in panes:
        visit.go(pane=next(iter(panes), "form") if visit.editable or "paper" not in panes else "paper")
    return {
        **dict.fromkeys(REGIONS, ""),
        **filled,
        "bar": _bar(visit, {key: TABS[key] for key in keys}),
        "panes": rendered("panes", visit, panes=panes),
    }


def _sharing(visit: Visit) -> dict[str, str]:
    """The site's own dialogs, which open over any tab. A choice made in one does not outlast it."""
    if visit.session.launch.in_browser and visit.view.get("dialog") in ("share", "stored", "link"):
        from aidgen.studio.sharing.page import dialog

        return {"dialog": dialog(visit)}
    visit.go(link=None, secrets=None, stored=None)
    return {}


def _filled_by(tab: Tab, visit: Visit) -> dict[str, str]:
    """Whatever goes wrong, the bar must still be there, with its other tabs and its Undo."""
    try:
        filled: dict[str, str] = import_module(f"aidgen.studio.{tab.package}.page").regions(visit)
    except InputError as error:
        problems = errors(error.problems) or error.problems
    except Exception as error:
        getLogger("aidgen").exception("The studio could not show a page.")
        problems = [our_fault(error)]
    else:
        return filled
    from aidgen.studio.obstacles import unreadable

    return {"form": unreadable(visit, problems)}


def title_of(visit: Visit) -> str:
    """What the fleet in view is called, if there is one."""
    with suppress(InputError):
        fleet = visit.opened.last_read
        return (fleet.title if fleet else "") or visit.view["fleet"]
    return ""


def _bar(visit: Visit, tabs: dict[str, Tab]) -> str:
    rules, history, is_behind = "", None, False
    with suppress(InputError):
        history, is_behind = visit.opened.history, visit.opened.is_behind
        rules = visit.in_force or rules_in_force(visit.opened.rules)
    return rendered(
        "bar",
        visit,
        title=title_of(visit),
        rules=rules,
        tabs=tabs if history else {},
        history=history,
        is_behind=is_behind,
    )
