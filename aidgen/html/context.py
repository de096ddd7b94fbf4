"""What every template is given: the theme, and ways to put drawings and Markdown on the page."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from aidgen import markup
from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.header import badge
from aidgen.aids.piece import Job, drawing
from aidgen.aids.portrait import portrait
from aidgen.drawing.artwork import picture_within
from aidgen.drawing.items import EMPTY, Group
from aidgen.drawing.paint import icon
from aidgen.files.pictures import Picture, read_picture
from aidgen.fleet.model import Ship
from aidgen.formulas.values import FormulaError
from aidgen.html.fonts import check_letters
from aidgen.html.markdown import markdown_html
from aidgen.html.template_files import ADDRESS
from aidgen.paper.documents import footer_for
from aidgen.problems import Place, quoted, refusal

COARSEST = 25.4 / 120  # A picture in Markdown is not enlarged past 120 dpi.
NARROWEST_FOOTER = 70  # Millimetres, which its ruler needs.
SLOT = re.compile(r'<span data-drawing="(\d{1,9})"></span>')


def millimetres(value: object) -> float:
    """A size that a template gave. Raises `FormulaError` if it is none."""
    if not isinstance(value, int | float | Fraction) or not 1 <= value <= 2000:
        hint = "give millimetres from 1 to 2,000, as in 90"
        raise FormulaError(f"{quoted(value)} is not a size", hint, "bad-template")
    return float(value)


def _css_text(text: str) -> Markup:
    """In quotes, with all but letters, digits and spaces escaped."""
    escaped = re.sub(r"[^\w ]", lambda found: f"\\{ord(found[0]):06x} ", text)
    return Markup(f'"{escaped}"')


class TemplateContext:
    """One for each document, so that a template can reach no drawing but its own."""

    def __init__(self, job: Job) -> None:
        self.job, self.style, self.theme = job, job.style, job.style.theme
        self.drawings: list[Group] = []
        self.footers: set[Group] = set()

    def slot(self, group: Group) -> Markup:
        """Keeps room for a drawing, which is put there once the page is laid out."""
        if not group.height:
            return Markup()
        self.drawings.append(group)
        return Markup(f'<span data-drawing="{len(self.drawings) - 1}"></span>')

    def drawing_in(self, slot: re.Match[str]) -> Group:
        """The drawing that a match of `SLOT` keeps room for. A slot that a template made up is empty."""
        number = int(slot[1])
        return self.drawings[number] if number < len(self.drawings) else EMPTY

    def drawer(self, block: Block) -> Callable[..., Markup]:
        """The function with which a template draws a block."""

        def draw(width: object, height: object = None) -> Markup:
            room = millimetres(height) if height else None
            return self.slot(block.laid(millimetres(width), self.style, room))

        return draw

    def picture(self, picture: Picture | None) -> Callable[[object, object], Markup] | None:
        """The function with which a template draws a picture, within a width and a height."""
        if picture is None:
            return None
        shown = self.theme.printable(picture)
        return lambda width, height: self.slot(picture_within(shown, millimetres(width), millimetres(height)))

    def portrait(self, ship: Ship) -> Callable[..., Markup] | None:
        """The function with which a template draws a ship's own `image`, or else its drawn picture."""
        found = portrait(ship.scope, self.job.evaluator)
        if found is None:
            return None

        def draw(
            width: object, height: object, bow_right: object = False, to_scale: object = False
        ) -> Markup:
            size = millimetres(width), millimetres(height)
            return self.slot(found.within(*size, to_scale=bool(to_scale), bow_right=bool(bow_right)))

        return draw

    def badge(self, tag: str, colour: str) -> Callable[..., Markup]:
        """The function with which a template draws a ship's tag."""

        def draw(side: object = 8) -> Markup:
            size = millimetres(side)
            pen = self.style.pen(size * 1.15 / self.theme.sizes.type_scale, "heavy", label=True)
            return self.slot(badge(tag, colour, size, pen))

        return draw

    def icon(self, name: str, side: object = 3.2) -> Markup:
        """One of the theme's icons."""
        size = millimetres(side)
        return self.slot(
            Group(size, size, [icon(name, size / 2, size / 2, size, self.theme, self.theme.ink)])
        )

    def footer(self, width: object) -> Markup:
        """The rules in force, and the ruler."""
        drawn = footer_for(self.job.fleet, self.style).drawn(max(NARROWEST_FOOTER, millimetres(width)), "")
        self.footers.add(drawn)
        return self.slot(drawn)

    def colour(self, name: str) -> str:
        """One of the theme's colours, as CSS has it."""
        return self.theme.ink if self.theme.line_only else self.theme.colour(name)

    def printable(self, text: str, what: str, place: Place) -> str:
        """The same text. Raises `InputError` at this place if no font has one of its letters."""
        with drawing(what, place):
            check_letters(text, self.theme)
        return text

    def markdown(self, text: str, place: Place, width: float) -> Markup:
        """One of the scenario's texts as HTML, with its pictures no wider than this."""
        self.printable(text, "the scenario", place)
        return Markup(markdown_html(text, lambda name: self._markdown_picture(name, place, width)))

    def _markdown_picture(self, name: str, place: Place, width: float) -> str:
        if ADDRESS.match(name):
            message = f"{quoted(name)} is an address, and nothing is ever fetched"
            raise refusal(place, "no-network", message, "save the picture beside this file, and name it")
        workspace = self.job.fleet.rules.workspace
        picture = read_picture(workspace, workspace.locate(name, place), place)
        draw = self.picture(picture)
        return str(draw(max(1, min(width, picture.width * COARSEST)), width / 2)) if draw else ""

    def ship(self, ship: Ship) -> dict[str, Any]:
        """Who a ship is."""
        return {
            **{name: ship.scope[name] for name in ("name", "tag", "side", "player", "ship_class", "notes")},
            "players": ship.players,
            "status": ship.status,
            "record": dict(ship.record),
            "notices": [markup.plain(notice) for notice in ship.scope["notices"]],
            "colour": self.colour(ship.scope["side_colour"]),
            "badge": self.badge(ship.tag, ship.scope["side_colour"]),
            "image": self.picture(ship.scope["image"]),
            "picture": self.portrait(ship),
        }

    def names(self) -> dict[str, Any]:
        """The names that every template has. They hold no secret from anyone."""
        job, theme = self.job, self.theme
        rules = job.fleet.rules
        width, height = sorted(job.settings.paper)
        return {
            "title": job.fleet.title or rules.game.name,
            "rules": {
                "name": rules.game.name,
                "about": rules.game.about,
                "credits": rules.game.credits,
                "pictures": rules.game.picture is not None,
                "in_force": job.in_force,
                "options": dict(rules.game.options),
                "variants": [
                    {"name": each.head.name, "why": rules.why(each), "credits": each.head.credits}
                    for each in rules.house_rules
                ],
            },
            "paper": {"width": width, "height": height, "name": job.settings.paper_name},
            "theme": {
                **{name: getattr(theme, name) for name in ("ink", "muted", "rule", "tint", "line_only")},
                "logo": self.picture(theme.logo),
            },
            "pt": lambda size: f"{self.style.pen(millimetres(size)).size:g}pt",
            "colour": self.colour,
            "icon": self.icon,
            "footer": self.footer,
            "css_text": _css_text,
        }
