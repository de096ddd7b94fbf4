"""A build: from a checked fleet, through pieces and pages, to files."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from aidgen.aids.cards import deck_back
from aidgen.aids.piece import Job, Piece, copied, drawing, rules_in_force
from aidgen.aids.registry import AIDS
from aidgen.drawing.style import Style, style_of
from aidgen.drawing.theme import load_theme
from aidgen.export.pdf import to_pdf
from aidgen.fleet.model import Fleet
from aidgen.paper.footer import Footer
from aidgen.paper.pages import Page, impose
from aidgen.paper.plan import MARGIN, upright_area
from aidgen.paper.printer import offset_for
from aidgen.problems import refusal, stop_on_errors
from aidgen.rules.loading import Named
from aidgen.settings import Settings
from aidgen.writing import default_folder, write_files

TOKEN_BOOKMARKS = 8
Progress = Callable[[int], None]
Files = Iterator[tuple[str, bytes]]


@dataclass(frozen=True)
class Document:
    """One aid, laid out on pages."""

    aid: str
    title: str
    pieces: Sequence[Piece]
    pages: Sequence[Page]


@dataclass(frozen=True)
class Built:
    folder: Path
    files: list[Path]
    documents: list[Document]
    settings: Settings
    notes: Sequence[str] = ()  # What the user must know beyond the files, such as how to print HTML.


def footer_for(fleet: Fleet, style: Style) -> Footer:
    return Footer(" · ".join(filter(None, (fleet.title, rules_in_force(fleet.rules)))), style)


def job_for(fleet: Fleet, settings: Settings, progress: Progress | None = None) -> Job:
    stop_on_errors(fleet.problems)
    style = style_of(load_theme(Named(settings.theme, settings.place("theme"))))
    with drawing("the page's footer", fleet.ships[0].data.place._replace(line=None)):
        area = upright_area(settings.paper, footer_for(fleet, style))
    return Job(fleet, settings, style, area, progress or (lambda done: None))


def document(aid: str, job: Job, pieces: Sequence[Piece] | None = None) -> Document:
    """The aid's pages; of these pieces, if not of all that the fleet needs."""
    fleet, settings = job.fleet, job.settings
    pieces = copied(list(AIDS[aid].make(job)) if pieces is None else pieces, settings)
    if aid == "tokens":
        pieces.sort(key=lambda piece: (-piece.front.width, piece.shape != "square", piece.shape))
    with drawing("the page's footer", settings.place("paper")):
        offset = offset_for(settings)
        pages = impose(pieces, settings, footer_for(fleet, job.style), offset) if pieces else []
    if aid == "tokens":  # A page of tags would otherwise have a hundred bookmarks.
        pages = [page._replace(bookmarks=page.bookmarks[:TOKEN_BOOKMARKS]) for page in pages]
    edge = MARGIN - max(map(abs, offset))
    for number, page in enumerate(pages, 1):
        within = edge, edge, page.drawing.width - edge, page.drawing.height - edge
        job.check(page.drawing, within, f"page {number} of the {aid}", settings.place("paper"))
    return Document(aid, f"{fleet.title or fleet.rules.game.name}: {AIDS[aid].title.lower()}", pieces, pages)


def pdf_of(made: Document, job: Job) -> bytes:
    fillable = job.settings.fillable and not AIDS[made.aid].card_stock
    return to_pdf(made.pages, made.title, job.style.theme, fillable)


def _files(made: Document, job: Job) -> Files:
    """The document in each format that was asked for."""
    wanted, digits = job.settings.format, len(str(len(made.pages)))
    names = [f"{made.aid}-{number:0{digits}}" for number in range(1, len(made.pages) + 1)]
    pdf = pdf_of(made, job) if {"pdf", "png"} & set(wanted) else b""
    if "pdf" in wanted:
        yield f"{made.aid}.pdf", pdf
    if "png" in wanted:
        from aidgen.export.raster import rendered, to_pngs

        pngs = to_pngs(rendered(pdf, job.settings.dpi), job.settings.dpi)
        yield from zip((f"{name}.png" for name in names), pngs, strict=True)
    if {"svg", "cut"} & set(wanted):
        from aidgen.export.svg import cut_outlines, to_svg

        for name, page in zip(names, made.pages, strict=True):
            yield from [(f"{name}.svg", to_svg(page.drawing, made.title))] if "svg" in wanted else ()
            yield from [(f"{name}-cut.svg", cut_outlines(page))] if "cut" in wanted and page.spots else ()
    if made.aid == "cards" and {"tts", "shop"} & set(wanted):
        yield from _card_pictures(job)
    job.progress(len(job.fleet.ships))


def _card_pictures(job: Job) -> Files:
    from aidgen.export.decks import SHOP_BLEED, deck_images, shop_files

    def deck(bleed: float, backs: str) -> Job:
        return replace(job, settings=job.settings.model_copy(update={"bleed": (bleed, 0), "backs": backs}))

    theme = job.style.theme
    if "tts" in job.settings.format:
        plain = deck(0, "none")
        yield from deck_images(copied(list(AIDS["cards"].make(plain)), job.settings), deck_back(plain), theme)
    if "shop" in job.settings.format:
        yield from shop_files(
            copied(list(AIDS["cards"].make(deck(SHOP_BLEED, "long-edge"))), job.settings), theme
        )


def _outdated(folder: Path, settings: Settings) -> list[str]:
    """Earlier pages in the formats being written, which a shorter build would otherwise leave behind."""
    aids = "|".join(settings.only)
    shapes = {
        "pdf": rf"({aids})\.pdf",
        "png": rf"({aids})-\d+\.png",
        "svg": rf"({aids})-\d+\.svg",
        "cut": rf"({aids})-\d+-cut\.svg",
        "tts": r"tts/deck-\d+-\d+x\d+-\d+-cards\.png",
        "shop": r"shop/\d+-.*-x\d+-(front|back)\.png",
    }
    ours = re.compile("|".join(f"(?:{shapes[name]})" for name in settings.format))
    found = (
        file.relative_to(folder).as_posix()
        for inner in ("", "tts", "shop")
        for file in (folder / inner).glob("*")
    )
    return [name for name in found if ours.fullmatch(name)]


def steps(fleet: Fleet, settings: Settings) -> int:
    """What `progress` will add up to."""
    return len(fleet.ships) * sum(1 if AIDS[aid].card_stock else 2 for aid in set(settings.only))


def build(
    fleet: Fleet,
    folder: str | PathLike[str] | None = None,
    *,
    progress: Progress | None = None,
    **options: Any,
) -> Built:
    """Writes the aids. `options` are the print options, which win over the fleet file's `print:`."""
    settings = Settings.of(fleet.print, options)
    target = Path(folder) if folder is not None else default_folder(fleet.files)
    job = job_for(fleet, settings, progress)
    if {"tts", "shop"} & set(settings.format) and "cards" not in settings.only:
        raise refusal(
            settings.place("only"),
            "wrong-value",
            "`tts` and `shop` are made of the cards",
            "add cards to `only`",
        )
    extra, notes = _from_template(job) if settings.template and "sheets" in settings.only else ([], [])
    aids = [aid for aid in AIDS if aid in settings.only and not (aid == "sheets" and settings.template)]
    documents = [made for aid in aids if (made := document(aid, job)).pages]
    if not documents and not extra:
        message = f"{fleet.rules.game.name} has no {' or '.join(settings.only)} to print"
        raise refusal(
            fleet.rules.place(),
            "nothing-to-print",
            message,
            "add `sheet`, `strip`, `cards` or `tokens` to it",
        )
    files = (file for source in (extra, *(_files(made, job) for made in documents)) for file in source)
    return Built(target, write_files(target, files, _outdated(target, settings)), documents, settings, notes)


def _from_template(job: Job) -> tuple[list[tuple[str, bytes]], list[str]]:
    from aidgen.handout.custom_sheets import custom_sheets

    return custom_sheets(job)
