"""The files that a page can download. Each is made of the drawing that is shown, in turns like that."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import PurePosixPath
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from aidgen.aids.registry import AIDS
from aidgen.export.exporter import Exporter
from aidgen.export.registry import exporters
from aidgen.print_options import PrintOptions
from aidgen.problems import COMMAND_LINE, InputError, refusal
from aidgen.studio.calls import action
from aidgen.studio.printing.press import Showing, take_a_turn
from aidgen.studio.printing.proof import Proof
from aidgen.studio.problem_words import in_a_sentence
from aidgen.studio.visit import Visit

LARGEST_DOWNLOAD = 200 << 20  # Bytes. It travels as text, of which a browser takes about 500 MB.
EVERYTHING = "everything"
PACKS = ("players-packs", "game-master", "print-shop")
FileSteps = Iterator[tuple[str, bytes] | None]
"""Files by name, with None for each step between them."""


@action
def download(visit: Visit, what: str) -> None:
    """Asks for an aid, a format, one of `PACKS` or `EVERYTHING`. It comes once the drawing is finished."""
    if what in (*AIDS, *usable_formats(visit), *PACKS, EVERYTHING):
        visit.go(get=what)


def usable_formats(visit: Visit) -> dict[str, Exporter]:
    """Those that can be made here."""
    has_bitmaps = visit.opened.workspace.uses_processes
    return {name: each for name, each in exporters().items() if has_bitmaps or not each.makes_bitmaps}


class Parcel:
    """One download in the making."""

    def __init__(self, proof: Proof, what: str, files: FileSteps) -> None:
        self.proof, self.what = proof, what
        self.ready: tuple[str, bytes] | None = None
        self.steps = self._packed(files)

    def _packed(self, files: FileSteps) -> Iterator[None]:
        made: dict[str, bytes] = {}
        size = 0
        for file in files:
            if file:
                made[file[0]], size = file[1], size + len(file[1])
            if size > LARGEST_DOWNLOAD:
                message = f"that is over the limit of {LARGEST_DOWNLOAD >> 20} MB for one download"
                raise refusal(COMMAND_LINE, "too-large", message, "print one kind of piece at a time")
            yield
        if not made:
            raise refusal(COMMAND_LINE, "nothing-to-print", "there is nothing of that kind to download")
        if len(made) == 1 and self.what in (*AIDS, *PACKS):
            ((name, content),) = made.items()
            self.ready = name.replace("/", "-"), content
        else:
            yield from self._zipped(made)

    def _zipped(self, files: dict[str, bytes]) -> Iterator[None]:
        output = BytesIO()
        with ZipFile(output, "w") as archive:
            for name, content in files.items():
                archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=1)
                yield
        stem = PurePosixPath(self.proof.wish.fleet.replace("\\", "/")).stem
        self.ready = (
            f"{stem}.zip" if self.what == EVERYTHING else f"{stem}-{self.what}.zip",
            output.getvalue(),
        )


class Parcels:
    """The session's downloads that are not yet made, by the wish of the page that waits for each."""

    def __init__(self) -> None:
        self.in_hand: dict[object, Parcel] = {}


def deliver(visit: Visit, showing: Showing) -> None:
    """Works on the download that the view waits for, if any, and offers it once it is made."""
    what = visit.view.get("get")
    if what is None or not showing.latest.is_finished:
        return
    in_hand, key = visit.session.kept(Parcels).in_hand, (showing.latest.wish, what)
    visit.go(get=None)  # So that a failure is not met again at every request.
    try:
        parcel = in_hand.pop(key, None)
        if parcel is None or parcel.proof is not showing.whole:
            parcel = _new_parcel(visit, showing, what)
        take_a_turn(visit.session, parcel.steps)
    except InputError as error:
        visit.answer["refusal"] = " ".join(map(in_a_sentence, error.problems[:3]))
        return
    if parcel.ready:
        visit.offer(*parcel.ready)
    else:
        in_hand[key] = parcel
        visit.go(get=what)


def _new_parcel(visit: Visit, showing: Showing, what: str) -> Parcel:
    """Of the last good drawing there are only the PDFs, since anything else would read the broken files."""
    proof = showing.whole
    if proof is None or (proof is not showing.latest and what not in (*AIDS, EVERYTHING)):
        raise refusal(COMMAND_LINE, "has-errors", "that cannot be made until the problems are mended")
    if what in PACKS and not visit.editable:  # Its address has no secret, so other accounts can open it.
        raise refusal(COMMAND_LINE, "not-shown", "the preview gives no packs, since they hold secrets")
    if what in PACKS:
        return Parcel(proof, what, _packs(proof, what))
    formats = _formats_in(visit, proof, what) if proof is showing.latest else []
    return Parcel(
        proof, what, _pdfs(proof, what) if formats in ([], ["pdf"]) else _in_formats(proof, formats)
    )


def _formats_in(visit: Visit, proof: Proof, what: str) -> list[str]:
    assert proof.fleet
    asked = PrintOptions.of(proof.fleet.print, proof.options).format if what == EVERYTHING else [what]
    return [name for name in asked if name in usable_formats(visit)]


def _pdfs(proof: Proof, what: str) -> FileSteps:
    for aid in AIDS:
        if aid in proof.pages and what in (aid, EVERYTHING):
            yield from ((file.name, file.content) for file in proof.files_of(aid))


def _in_formats(proof: Proof, formats: Sequence[str]) -> FileSteps:
    rendering = proof.in_formats(formats)
    for aid in rendering.aids:
        if any(each.only_of in (None, aid) for each in rendering.exporters.values()):
            yield from proof.drawing(rendering, aid)
            yield from ((file.name, file.content) for file in rendering.files_of(aid))


def _packs(proof: Proof, what: str) -> FileSteps:
    from aidgen.api.packs import render_pack, render_packs

    assert proof.fleet
    fleet, html = proof.fleet, not proof.fleet.rules.workspace.uses_processes
    options: dict[str, Any] = proof.options
    if what == "print-shop":
        yield from render_packs(fleet, one_file=True, **options).items()
    elif what == "game-master":  # It lists how many pages the others have, so they are made too.
        yield next(iter(render_packs(fleet, html=html, **options).items()))
    else:
        for seat in fleet.seats:
            yield from render_pack(fleet, seat, html=html, **options).items()
