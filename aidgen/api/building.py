"""A build: from a checked fleet, through pieces and pages, to files."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from aidgen.aids.cards import deck_back
from aidgen.aids.piece import Job, copied
from aidgen.aids.registry import AIDS
from aidgen.api.collector import uncollected
from aidgen.export.pdf import pdf_of
from aidgen.files.writing import default_folder, page_names, write_files
from aidgen.fleet.model import Fleet
from aidgen.paper.documents import Document, Progress, document, job_for
from aidgen.print_options import PrintOptions
from aidgen.problems import refusal

FileStream = Iterator[tuple[str, bytes]]


@dataclass(frozen=True)
class Built:
    folder: Path
    files: list[Path]
    documents: list[Document]
    settings: PrintOptions
    notes: Sequence[str] = ()  # What the user must know beyond the files, such as how to print HTML.


def _files(made: Document, job: Job) -> FileStream:
    """The document in each format that was asked for."""
    wanted, names = job.settings.format, page_names(made.aid, len(made.pages))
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


def _card_pictures(job: Job) -> FileStream:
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


def _outdated(folder: Path, settings: PrintOptions) -> list[str]:
    """Earlier pages in the formats being written, which a shorter build would otherwise leave behind."""
    aids = "|".join(settings.only)
    shapes = {
        "pdf": rf"({aids})\.pdf" + (r"|sheets(-\d+)?\.html" if "sheets" in settings.only else ""),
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


def steps(fleet: Fleet, settings: PrintOptions) -> int:
    """What `progress` will add up to."""
    return len(fleet.ships) * sum(1 if AIDS[aid].card_stock else 2 for aid in set(settings.only))


@uncollected()
def build(
    fleet: Fleet,
    folder: str | PathLike[str] | None = None,
    *,
    progress: Progress | None = None,
    **options: Any,
) -> Built:
    """Writes the aids. `options` are the print options, which win over the fleet file's `print:`."""
    settings = PrintOptions.of(fleet.print, options)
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
    stale = _outdated(target, settings)
    if extra:  # A template's sheets replace only the kinds of file that it could write.
        kinds = {".pdf", ".html", *(Path(name).suffix for name, _ in extra)}
        stale = [name for name in stale if not name.startswith("sheets") or Path(name).suffix in kinds]
    return Built(target, write_files(target, files, stale), documents, settings, notes)


def _from_template(job: Job) -> tuple[list[tuple[str, bytes]], list[str]]:
    from aidgen.html.custom_sheets import custom_sheets

    return custom_sheets(job)
