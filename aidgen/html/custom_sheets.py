"""Record sheets drawn by a user's own HTML template."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from jinja2 import StrictUndefined
from markupsafe import Markup, escape

from aidgen.aids.binding import Binder
from aidgen.aids.blocks.containers import BlockColumn
from aidgen.aids.piece import Job, within_limit
from aidgen.files.writing import page_names
from aidgen.fleet.model import Ship
from aidgen.formulas.values import no_such
from aidgen.html.assets import Html, Inliner
from aidgen.html.budget import STEP
from aidgen.html.context import TemplateContext
from aidgen.html.render import NO_PANGO, PdfRenderer, RenderedPage, bound, for_browser
from aidgen.html.templates import Restart, Templates
from aidgen.problems import refusal

_NOTICE = Markup(
    '<p style="margin:0 0 1mm;padding:1mm;border:0.45mm solid;font-weight:600;font-size:{}pt">{}: {}</p>'
)


class _PerShipTemplate(Restart):
    """The template is for one ship at a time."""


class CustomSheets:
    def __init__(self, job: Job) -> None:
        named_at, fleet = job.settings.place("template"), job.fleet
        workspace = fleet.rules.workspace
        path = workspace.locate(job.settings.template or "", named_at)
        workspace.read_bytes(path, named_at)
        self.templates, self.name = Templates(workspace, [path.parent]), path.name
        self.templates.named[self.name] = path
        self.job, self.context, self.place = job, TemplateContext(job), self.templates.place(self.name)
        self.title = f"{fleet.title or fleet.rules.game.name}: ship sheets"
        self.binders = {
            key: Binder(spec.blocks, (key, "blocks"), job.evaluator)
            for key, spec in (("sheet", fleet.rules.game.sheet), ("strip", fleet.rules.game.strip))
            if spec
        }

    def _ship(self, ship: Ship) -> dict[str, Any]:
        def block(name: str, width: Any, height: Any = None) -> Markup:
            known = {
                f"{aid}.{key}".removeprefix("sheet."): (binder, key)
                for aid, binder in self.binders.items()
                for key in binder.specs
            }
            if name not in known:
                raise no_such(name, known)
            self.templates.sandbox.budget.spend(100 * STEP)
            binder, key = known[name]
            return self.context.drawer(BlockColumn(binder.named(key, ship.scope)))(width, height)

        rules = {name: ship.scope[name] for name in ("tracks", "tables", "rolls", "damage")}
        return {**ship.values, **rules, **self.context.ship(ship), "block": block}

    def _html(self, names: dict[str, Any], ships: Sequence[Ship], shared: bool) -> Html:
        """A ship that breaks the rules says so, whether or not the template does."""
        source = self.templates.render(self.name, names, self.context.shown, len(ships))
        size = self.job.style.strong.size
        unsaid = "".join(
            _NOTICE.format(size, f"{ship.tag} {ship.name}", notice)
            for ship in ships
            for notice in self.context.ship(ship)["notices"]
            if escape(notice) not in source
        )
        return Inliner(self.templates, self.name, shared).inlined(unsaid + source)

    def _documents(self, shared: bool) -> Iterator[tuple[Html, Ship | None]]:
        """One for each ship if the template speaks of `ship`, and otherwise one for all of `ships`."""
        ships = self.job.ships
        within_limit(len(ships) * self.job.settings.copies, self.job.settings.place("copies"))
        names = self.context.names() | {"ships": [self._ship(ship) for ship in ships]}
        try:
            yield self._html(names | {"ship": StrictUndefined("", exc=_PerShipTemplate)}, ships, shared), None  # type: ignore[arg-type]
            self.job.progress(2 * len(ships))
        except _PerShipTemplate:
            for ship, facts in zip(ships, names["ships"], strict=True):
                yield self._html(names | {"ship": facts}, [ship], shared), ship
                self.job.progress(2)

    def leaves(self, renderer: PdfRenderer) -> list[RenderedPage]:
        made = []
        for html, ship in self._documents(shared=False):
            for index, leaf in enumerate(renderer.leaves(html, self.context, self.place)):
                named = [(1, f"{ship.tag} {ship.name}")] * (not index) if ship else leaf.bookmarks
                made.append(leaf._replace(bookmarks=named))
        return made + [leaf._replace(bookmarks=()) for leaf in made] * (self.job.settings.copies - 1)

    def for_browser(self, stem: str) -> Iterator[tuple[str, bytes]]:
        """Ships share a file unless the template gives them different style sheets."""
        found = sorted((html for html, _ in self._documents(shared=True)), key=lambda html: html.styles)
        for number, (styles, alike) in enumerate(groupby(found, lambda html: html.styles), 1):
            _, bodies, words = zip(*alike, strict=True)
            whole = Html(styles, f"<body>{''.join(bodies) * self.job.settings.copies}</body>", "".join(words))
            name = stem + f"-{number}" * (number > 1)
            yield f"{name}.html", for_browser(whole, self.context, self.title, self.place)


def custom_sheets(job: Job) -> tuple[list[tuple[str, bytes]], list[str]]:
    """The files, and what the user must be told of them."""
    settings, sheets = job.settings, CustomSheets(job)
    if settings.blank:
        hint = "print the blank sheets without the template"
        raise refusal(settings.place("blank"), "wrong-value", "a template draws only real ships", hint)
    if (renderer := PdfRenderer.found()) is None:
        return list(sheets.for_browser("sheets")), [NO_PANGO]
    pdf = bound(sheets.leaves(renderer), sheets.title, job, settings.fillable)
    files = [("sheets.pdf", pdf)] if set(settings.format) != {"png"} else []
    if "png" in settings.format:
        from aidgen.export.raster import rendered, to_pngs

        pngs = list(to_pngs(rendered(pdf, settings.dpi), settings.dpi))
        files += zip((f"{name}.png" for name in page_names("sheets", len(pngs))), pngs, strict=True)
    return files, ["Sheets from a template come as PDF or PNG, and not as SVG."] * ("svg" in settings.format)
