"""The files that a page can download. Each is made of the drawing that is shown, in turns like that."""

from collections.abc import Sequence

from aidgen.aids.registry import AIDS
from aidgen.export.exporter import Exporter
from aidgen.export.registry import exporters
from aidgen.print_options import PrintOptions
from aidgen.problems import COMMAND_LINE, refusal
from aidgen.studio.calls import action
from aidgen.studio.printing.fleet_drawing import FleetDrawing
from aidgen.studio.printing.kept_drawings import ShownDrawings
from aidgen.studio.printing.pack_downloads import deliver_packs, is_pack
from aidgen.studio.printing.pending_download import FileSteps, PendingDownload, work_on_download, zip_name
from aidgen.studio.visit import Visit

EVERYTHING = "everything"


@action
def download(visit: Visit, what: str) -> None:
    """Asks for an aid, a format, some packs or `EVERYTHING`. It is offered once it is made."""
    if what in (*AIDS, *usable_formats(visit), EVERYTHING) or is_pack(what):
        visit.go(get=what, dialog=None)


def usable_formats(visit: Visit) -> dict[str, Exporter]:
    """Those that can be made here."""
    has_bitmaps = visit.opened.workspace.uses_processes
    return {name: each for name, each in exporters().items() if has_bitmaps or not each.makes_bitmaps}


def deliver(visit: Visit, showing: ShownDrawings) -> None:
    """Works on the download that the view waits for, if any, once the drawing is finished."""
    what = visit.view.get("get")
    if what is None or not showing.latest.is_finished:
        return
    if is_pack(what):
        deliver_packs(visit, showing.latest.choices.allows_illegal)
    else:
        work_on_download(visit, showing.whole and showing.whole.key, lambda: _begun(visit, showing, what))


def _begun(visit: Visit, showing: ShownDrawings, what: str) -> PendingDownload:
    """Of the last good drawing there are only the PDFs, since anything else would read the broken files."""
    drawing = showing.whole
    if drawing is None or (drawing is not showing.latest and what not in (*AIDS, EVERYTHING)):
        raise refusal(COMMAND_LINE, "has-errors", "that cannot be made until the problems are mended")
    formats = _formats_in(visit, drawing, what) if drawing is showing.latest else []
    files = _pdfs(drawing, what) if formats in ([], ["pdf"]) else _in_formats(drawing, formats)
    return PendingDownload(files, zip_name(visit, "" if what == EVERYTHING else what), what not in AIDS)


def _formats_in(visit: Visit, drawing: FleetDrawing, what: str) -> list[str]:
    assert drawing.fleet
    asked = PrintOptions.of(drawing.fleet.print, drawing.options).format if what == EVERYTHING else [what]
    return [name for name in asked if name in usable_formats(visit)]


def _pdfs(drawing: FleetDrawing, what: str) -> FileSteps:
    for aid in AIDS:
        if aid in drawing.pages and what in (aid, EVERYTHING):
            yield from ((file.name, file.content) for file in drawing.files_of(aid))


def _in_formats(drawing: FleetDrawing, formats: Sequence[str]) -> FileSteps:
    rendering = drawing.in_formats(formats)
    for aid in rendering.aids:
        if any(each.only_of in (None, aid) for each in rendering.exporters.values()):
            yield from drawing.steps_of(rendering, aid)
            yield from ((file.name, file.content) for file in rendering.files_of(aid))
