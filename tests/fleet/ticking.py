"""Small fleets in memory, and ticking their PDFs as a player would."""

import io
import json

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject

import aidgen
from aidgen.export.tick_boxes import tick_boxes_on
from aidgen.fleet.damage_state import ShipTallies
from aidgen.fleet.ticks_from_pdfs import read_ticks
from aidgen.paper.documents import document, job_for
from aidgen.print_options import PrintOptions
from aidgen.rules.box_address import BoxAddress

RESOLUTE = {
    "name": "Resolute",
    "side": "League",
    "defence": 6,
    "thrust": 2,
    "weapons": [{"type": "missiles", "dice": 2, "ammo": 4, "count": 2}],
    "stores": [{"name": "Fighters", "count": 8}],
}
HERON = {
    "name": "Heron",
    "layout": ". . HE . .\n. CA LS MB .\nCA SC TE HY .\n. EN LS EN .\n. . EN . .",
}


def fleet_of(*ships, game="delta-vector", files=None, **keys):
    text = json.dumps({"game": game, "ships": ships, **keys})
    workspace = aidgen.MemoryWorkspace({"fleet.yaml": text, **(files or {})})
    return aidgen.load("fleet.yaml", workspace=workspace, allow_illegal=True)


def printed(fleet, aid="sheets", **options):
    (pdf,) = aidgen.render(fleet, only=aid, fillable=True, **options).values()
    return pdf


def faces(fleet, aid="sheets", fillable=True):
    job = job_for(fleet, PrintOptions.of(None, {"fillable": fillable}))
    return [piece.front for piece in document(aid, job).pieces]


def boxes_on(fleet, aid="sheets"):
    return [box for face in faces(fleet, aid) for box in tick_boxes_on(face)]


def widgets(pdf):
    """Each check box of a reader or writer."""
    return [each.get_object() for page in pdf.pages for each in page.get("/Annots", ())]


def address_of(widget):
    return BoxAddress.parse(widget["/T"].split(":")[1])


def saved(writer):
    output = io.BytesIO()
    writer.write(output)
    return output.getvalue()


def reticked(pdf, is_ticked, keys=("/V", "/AS"), on="/Yes", incremental=False):
    """The PDF with each box as `is_ticked(widget)` says. None leaves it alone."""
    reader = PdfReader(io.BytesIO(pdf))
    writer = PdfWriter(reader, incremental=True) if incremental else PdfWriter(clone_from=reader)
    for widget in widgets(writer):
        wanted = is_ticked(widget)
        for key in () if wanted is None else keys:
            widget[NameObject(key)] = NameObject(on if wanted else "/Off")
    return saved(writer)


def ticked(pdf, *labels, clear=(), **how):
    """With these boxes ticked and those cleared, each named by the end of its tooltip."""
    tooltips = [widget["/TU"] for widget in widgets(PdfReader(io.BytesIO(pdf))) if "/TU" in widget]
    assert all(any(each.endswith(label) for each in tooltips) for label in (*labels, *clear)), tooltips

    def is_ticked(widget):
        words = widget.get("/TU", "")
        return True if words.endswith(labels) else False if words.endswith(tuple(clear)) else None

    return reticked(pdf, is_ticked, **how)


def damage_read(fleet, *pdfs):
    """The new `damage` of each ship that has any, by its name."""
    states = read_ticks(fleet, {f"{number}.pdf": pdf for number, pdf in enumerate(pdfs, 1)}).states
    return {ship.name: ShipTallies(ship.scope).as_damage(state) for ship, state in states.items()}
