"""The templates of the studio's forms, and the attributes by which their controls speak to the page."""

import json
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from string import printable

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from aidgen import markup
from aidgen.drawing.fonts import Face
from aidgen.drawing.items import Group
from aidgen.export.svg import TEXT_STYLE, SvgWriter, font_face, to_svg
from aidgen.files.bitmaps import data_url
from aidgen.files.builtin import TEMPLATES
from aidgen.formulas.values import show
from aidgen.problems import counted
from aidgen.studio.visit import Visit

FORMS = TEMPLATES / "studio" / "forms"


def rendered(template: str, visit: Visit, **names: object) -> str:
    """One of the templates in `FORMS`, by its name without the suffixes. Every value in it is escaped."""
    found = forms_environment().get_template(f"{template}.html.j2")
    in_browser = visit.session.launch.in_browser
    return found.render(names, view=visit.view, editable=visit.editable, in_browser=in_browser).strip()


def picture_of(group: Group) -> str:
    """A drawing as the address of an image. An image runs no script, whatever it holds."""
    return data_url("image/svg+xml", to_svg(group, ""))


def drawn_in_page(groups: Sequence[Group]) -> tuple[Markup, list[Markup]]:
    """CSS with the fonts, and the elements of each drawing, for an `svg` in the page itself.

    A browser then redraws only the elements that an edit changed, where it must load an image afresh. Our
    writer makes nothing but shapes, text and images, so none of it can be a script.
    """
    writer = SvgWriter()
    drawings = [Markup(writer.inner(group)) for group in groups]
    faces = (_font_face(face, frozenset(used.union(printable))) for face, used in writer.letters.items())
    return Markup("".join(sorted(faces)) + f".drawn {TEXT_STYLE}"), drawings


@lru_cache(maxsize=32)
def _font_face(face: Face, letters: frozenset[str]) -> str:
    """With all of ASCII in it, it seldom changes as the user types."""
    return font_face(face, "".join(sorted(letters)))


def calling(name: str, args: Mapping[str, object] | None = None, /, **more: object) -> Markup:
    """Makes a button, field or form call an action. A field adds its `value` to the arguments."""
    return _attribute("do", {"name": name, "args": {**(args or {}), **more}})


def going(**changes: object) -> Markup:
    """Makes a button change the view. None takes a key away."""
    return _attribute("go", changes)


def dropping(name: str, /, **args: object) -> Markup:
    """Makes an element call an action when one of the same `data-kind` is dropped on it.

    That adds its own `data-drag` to the arguments.
    """
    return _attribute("drop", {"name": name, "args": args})


def showing(name: str, /, **args: object) -> Markup:
    """Makes an image ask a `@picture` function for its address, once it comes into view."""
    return _attribute("picture", {"name": name, "args": args})


def _attribute(name: str, value: object) -> Markup:
    return Markup(f'data-{name}="{escape(json.dumps(value))}"')


@cache
def forms_environment() -> Environment:
    """The one that holds every form. The site compiles these ahead of time."""
    environment = Environment(
        loader=FileSystemLoader(FORMS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(do=calling, go=going, dropping=dropping, showing=showing, counted=counted)
    environment.filters.update(plain=markup.plain, shown=show)
    return environment
