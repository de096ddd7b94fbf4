"""The regions of the Print tab, which is also the preview."""

from collections.abc import Sequence
from itertools import groupby

from pydantic import JsonValue

from aidgen.aids.registry import AIDS
from aidgen.problems import errors
from aidgen.studio.calls import picture
from aidgen.studio.printing.choice_form import reprint_controls, tried_controls
from aidgen.studio.printing.contents import contents_of
from aidgen.studio.printing.downloads import deliver, usable_formats
from aidgen.studio.printing.early_pages import can_be_early, newest_page
from aidgen.studio.printing.kept_drawings import KeptDrawings, ShownDrawings, take_a_turn
from aidgen.studio.printing.option_form import option_controls
from aidgen.studio.printing.places import Finds, hold_on, place_in_view, search
from aidgen.studio.printing.problem_list import are_only_illegal, listed_problems
from aidgen.studio.printing.variant_switches import variant_controls
from aidgen.studio.rendering import rendered
from aidgen.studio.visit import Visit

QUICKLY_DRAWN = 30  # Ships. A larger fleet shows an edit on its old pages first.
MOST_LABELS = 12


def regions(visit: Visit) -> dict[str, str]:
    """The contents with their downloads, the options or switches, and the pages."""
    drawings = visit.session.kept(KeptDrawings)
    spot = visit.view.get("spot")
    hold_on(visit, drawings.showing(visit).pages)
    _draw(visit, drawings)
    showing = drawings.showing(visit)
    deliver(visit, showing)
    latest = showing.latest
    finds = search(visit, showing.pages, latest.is_finished)
    visit.answer["again"] = not latest.is_finished or "get" in visit.view
    filled = {
        "list": _contents(visit, showing),
        "form": _form(visit, showing),
        "paper": _paper(visit, showing, finds),
    }
    retry = drawings.will_retry(latest)
    visit.answer["reply"] = _for_the_script(visit, showing, finds) | {"spot": spot, "retry": retry}
    return filled


def _draw(visit: Visit, drawings: KeptDrawings) -> None:
    """Takes one turn, which ends as soon as there is something new to look at."""
    showing = drawings.showing(visit)
    latest, aid = showing.latest, visit.view.get("aid") or next(iter(showing.pages), "sheets")
    is_new, latest.aid_in_view = not latest.aid_in_view, aid
    if is_new and can_be_early(visit.opened, showing) and len(visit.fleet.ships) > QUICKLY_DRAWN:
        return
    was_drawn = aid in latest.pages
    take_a_turn(visit.session, latest.steps, lambda: not was_drawn and aid in latest.pages)


def _contents(visit: Visit, showing: ShownDrawings) -> str:
    drawing = showing.whole
    if drawing is None or drawing.rendering is None:
        return rendered("printing/no_contents", visit, is_drawing=not showing.latest.is_finished)
    formats, visit.in_force = usable_formats(visit), drawing.rendering.job.in_force
    return rendered(
        "printing/contents",
        visit,
        drawing=drawing,
        contents=contents_of(drawing),
        notes=_notes(visit, drawing.notes),
        is_old=showing.latest.is_finished and drawing is not showing.latest,
        formats={name: each for name, each in formats.items() if each.only_of in (None, *showing.pages)},
        has_processes=visit.opened.workspace.uses_processes,
    )


def _notes(visit: Visit, notes: Sequence[str]) -> list[str]:
    """Some are warnings of a file's encoding, which quote a word of it."""
    told = {str(each): str(visit.told(each)) for each in visit.opened.workspace.warnings_besides(())}
    return [told.get(note, note) for note in notes]


def _form(visit: Visit, showing: ShownDrawings) -> str:
    latest, opened = showing.latest, visit.opened
    reprint = reprint_controls(visit, latest.choices)
    if not visit.editable:
        fleet = latest.fleet or (showing.last_good and showing.last_good.fleet)
        variants = variant_controls(visit, fleet.rules if fleet else None)
        tried = tried_controls(visit, latest.choices)
        return rendered("printing/switches", visit, variants=variants, tried=tried, reprint=reprint)
    if opened.failure:
        return ""
    options = option_controls(visit, latest.problems or opened.problems)
    may_edit = bool(opened.editable_files)
    return rendered("printing/options", visit, options=options, reprint=reprint, may_edit=may_edit)


def _paper(visit: Visit, showing: ShownDrawings, finds: Finds) -> str:
    latest = showing.latest
    told = latest if latest.is_finished or showing.last_good is None else showing.last_good
    problems = visit.opened.once(
        (listed_problems, told.key, told.is_finished),
        lambda: listed_problems(told, visit),
    )
    return rendered(
        "printing/paper",
        visit,
        latest=latest,
        aids={aid: AIDS[aid] for aid in showing.pages},
        problems=problems,
        wrong=len(errors(told.problems)),
        warnings=len(told.problems) - len(errors(told.problems)),
        only_illegal=are_only_illegal(latest),
        finds=finds,
    )


def _for_the_script(visit: Visit, showing: ShownDrawings, finds: Finds) -> dict[str, JsonValue]:
    """All that `pages.js` lays the pages out by. Its size does not grow with theirs."""
    pages, drawings = showing.pages, visit.session.kept(KeptDrawings)
    place = place_in_view(visit, pages)
    aids: list[JsonValue] = [
        {
            "aid": aid,
            "title": AIDS[aid].title,
            "stamp": showing.stamp(aid),
            "total": len(each.sizes),
            "runs": [[*size, len(list(run))] for size, run in groupby(each.sizes[: each.shown])],
        }
        for aid, each in pages.items()
    ]
    aid, index = place[:2] if place else (next(iter(pages), ""), 0)
    is_fresh, drawings.stamp_sent = drawings.stamp_sent != showing.stamp(aid), showing.stamp(aid)
    in_view = _page(visit, showing, aid, index) if pages and is_fresh else None
    return {
        "aids": aids,
        "place": place and place._asdict(),
        "found": list(finds.just_found.box) if finds.just_found else None,
        "inView": {"aid": aid, "page": index, "picture": in_view} if in_view else None,
    }


def _page(visit: Visit, showing: ShownDrawings, aid: str, index: int) -> str:
    """The picture's address and, after its `#`, what the page holds, for those who cannot see it."""
    pages, index = newest_page(visit.opened, showing, aid, index)
    labels = list(dict.fromkeys(each.label for each in pages.held(index) if each.label))
    return f"{pages.picture(index)}#{', '.join(labels[:MOST_LABELS])}"


@picture
def page(visit: Visit, aid: str, index: int, stamp: str) -> str | None:
    """One page, unless it has been redrawn since it was asked for."""
    showing = visit.session.kept(KeptDrawings).showing(visit)
    if aid not in showing.pages or stamp != showing.stamp(aid) or not 0 <= index < showing.pages[aid].shown:
        return None
    return _page(visit, showing, aid, index)
