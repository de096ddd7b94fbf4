"""The convention packs as downloads, which both the Scenario tab and the Print tab offer."""

from typing import Any

from aidgen.fleet.model import Fleet
from aidgen.problems import COMMAND_LINE, refusal
from aidgen.studio.printing.pending_download import FileSteps, PendingDownload, work_on_download, zip_name
from aidgen.studio.printing.variant_switches import switched_fleet
from aidgen.studio.visit import Visit

ONE_SEAT = "seat:"  # And then its name.
_SETS = ("players-packs", "game-master", "packs", "print-shop")


def is_pack(what: str) -> bool:
    """Whether the name of a download is that of one pack, or of a set of them."""
    return what in _SETS or what.startswith(ONE_SEAT)


def makes_pdfs(visit: Visit) -> bool:
    """Whether packs are PDFs here. It is slow the first time that it is asked."""
    from aidgen.html.layout import has_pango

    return visit.opened.workspace.uses_processes and has_pango()


def with_ships(fleet: Fleet) -> Fleet:
    """The same fleet. Raises `InputError` if nobody would get a pack."""
    if not fleet.ships:
        raise refusal(COMMAND_LINE, "no-ships", "no ship is in service, so there are no packs")
    return fleet


def deliver_packs(visit: Visit, allows_illegal: bool = False) -> None:
    """Works on the packs that the view waits for, if it does."""
    what = visit.view.get("get", "")
    if is_pack(what):
        work_on_download(visit, allows_illegal, lambda: _begun(visit, what, allows_illegal))


def _begun(visit: Visit, what: str, allows_illegal: bool) -> PendingDownload:
    if not visit.editable:  # Its address has no secret, so other accounts can open it.
        raise refusal(COMMAND_LINE, "not-shown", "the preview gives no packs, since they hold secrets")
    fleet = with_ships(switched_fleet(visit.opened, (), allows_illegal))
    name = zip_name(visit, "pack" if what.startswith(ONE_SEAT) else what)
    return PendingDownload(_files(fleet, what, not makes_pdfs(visit), visit), name)


def _files(fleet: Fleet, what: str, html: bool, visit: Visit) -> FileSteps:
    from aidgen.api.packs import render_pack, render_packs

    options: dict[str, Any] = dict(visit.opened.launch.printing)
    if what == "print-shop":
        yield from render_packs(fleet, one_file=True, **options).items()
    elif what == "packs":
        yield from render_packs(fleet, html=html, **options).items()
    elif what == "game-master":  # It lists how many pages the others have, so they are made too.
        yield next(iter(render_packs(fleet, html=html, **options).items()))
    else:
        for seat in fleet.seats if what == "players-packs" else [what.removeprefix(ONE_SEAT)]:
            yield from render_pack(fleet, seat, html=html, **options).items()
