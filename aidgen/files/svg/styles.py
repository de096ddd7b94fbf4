"""An SVG's CSS, worked out into attributes, so that all that later reads the file sees the same picture."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2  # type: ignore[import-untyped, unused-ignore]
import tinycss2  # type: ignore[import-untyped, unused-ignore]
from tinycss2.color4 import parse_color  # type: ignore[import-untyped, unused-ignore]

from aidgen.files.svg.checks import MARKERS, too_costly, unsupported

STYLE_TRIES = 1_000_000  # Declarations, times the elements that each might apply to.
_LONGEST_VALUE = 1_000
_VARIABLES_DEEP = 8
_Declaration = tuple[bool, str, str]  # Whether it is important, its property, and its value.
_NAME = re.compile(r"--.*|[a-z][a-z0-9-]*")  # Not a program's own, such as -inkscape-stroke.
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_COLOURS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
_CSS_ONLY = ("mix-blend-mode", "isolation", "mask-type")  # These do nothing as attributes.
_NOT_PROPERTIES = ("href", "id", "class", "style", "xmlns", "points")
_SIZED_BY_CSS = ("width", "height")
_MEDIA_THAT_APPLY = ("", "all", "screen", "print", "(prefers-color-scheme:light)")
_MEDIA_THAT_DO_NOT = ("(prefers-color-scheme:dark)", "(forced-colors:active)")


def apply_styles(root: Element) -> None:
    """Moves what <style> and `style` say into each element's attributes, and removes them."""
    matcher = _matcher(root)
    variables: dict[Element | None, Mapping[str, str]] = {None: {}}
    declared: list[tuple[Element, dict[str, str], Mapping[str, str]]] = []
    for wrapped in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element, inherited = wrapped.etree_element, variables[wrapped.parent and wrapped.parent.etree_element]
        styles = _cascade(matcher.match(wrapped), element.get("style", ""))
        own = {name: styles.pop(name) for name in list(styles) if name.startswith("--")}
        variables[element] = {**inherited, **own} if own else inherited
        declared.append((element, styles, variables[element]))
    for element, styles, known in declared:
        _write(element, styles, known)
        element[:] = [child for child in element if child.tag != "style"]


def _matcher(root: Element) -> Any:
    matcher, tries, elements = cssselect2.Matcher(), 0, 0
    members: Counter[str] = Counter()
    for element in root.iter():
        elements += 1
        members.update(element.get("class", "").split())
    for rule in _rules("\n".join(sheet.text or "" for sheet in root.iter("style"))):
        declarations = list(_declarations(rule.content))
        for selector in _selectors(rule):
            matcher.add_selector(selector, declarations)
            tried_on = members[selector.class_name] if selector.class_name else elements
            tries += tried_on * len(declarations)
        if tries > STYLE_TRIES:
            raise too_costly("too many style rules for so many shapes")
    return matcher


def _selectors(rule: Any) -> list[Any]:
    try:
        return list(cssselect2.compile_selector_list(rule.prelude))
    except cssselect2.SelectorError:
        return []  # A browser too skips a rule that it cannot read.


def _rules(css: Any) -> Iterator[Any]:
    for rule in tinycss2.parse_rule_list(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule":
            yield from _rules_within(rule)


def _rules_within(rule: Any) -> Iterator[Any]:
    """A browser follows no @import in a picture, and fonts matter only to text, which is refused."""
    keyword, condition = rule.lower_at_keyword, tinycss2.serialize(rule.prelude).replace(" ", "").lower()
    if keyword == "media" and condition in _MEDIA_THAT_APPLY:
        yield from _rules(rule.content or [])
    elif keyword in ("media", "supports", "layer") and not condition.endswith(_MEDIA_THAT_DO_NOT):
        raise unsupported(f"the CSS rule @{keyword}")


def _declarations(css: Any) -> Iterator[_Declaration]:
    for each in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True):
        if each.type == "declaration" and _NAME.fullmatch(each.lower_name):
            name = each.name if each.name.startswith("--") else each.lower_name
            yield each.important, name, tinycss2.serialize(each.value).strip()


def _cascade(matches: Iterable[Any], inline: str) -> dict[str, str]:
    """The value that wins for each property. `matches` come in rising order of precedence."""
    declarations: list[_Declaration] = []
    for _, _, pseudo_element, found in matches:
        declarations += [] if pseudo_element else found
    declarations += _declarations(inline)
    styles: dict[str, str] = {}
    for _, name, value in sorted(declarations, key=lambda declaration: declaration[0]):
        # Figma gives each colour twice: in sRGB, and then in a wider space for those who can use it.
        if not (name in styles and value.startswith("color(")):
            styles[name] = value
    return styles


def _write(element: Element, styles: dict[str, str], variables: Mapping[str, str]) -> None:
    written = element.attrib | _as_attributes(styles, element.tag)
    plain = {name: _filled_in(value, variables) for name, value in written.items()}
    for name in plain.keys() & _COLOURS:
        plain[name] = _old_spelling(plain[name])
    plain["style"] = ";".join(f"{name}:{styles[name]}" for name in _CSS_ONLY if name in styles)
    element.attrib = {name: value for name, value in plain.items() if value}


def _as_attributes(styles: dict[str, str], tag: str) -> dict[str, str]:
    ignored = (*_NOT_PROPERTIES, *_SIZED_BY_CSS) if tag == "svg" else _NOT_PROPERTIES
    attributes = {name: value for name, value in styles.items() if name not in ignored}
    if "marker" in attributes:
        attributes = dict.fromkeys(MARKERS, attributes["marker"]) | attributes
    if "transform" in attributes:
        attributes["transform"] = re.sub(r"(?<=\d)(px|deg)", "", attributes["transform"])
    return attributes


def _filled_in(value: str, variables: Mapping[str, str]) -> str:
    """With each var() replaced. A variable may name another."""

    def value_of(found: re.Match[str]) -> str:
        return variables.get(found[1], found[2] or "")[:_LONGEST_VALUE]

    for _ in range(_VARIABLES_DEEP):
        if "var(" not in value or len(value) > _LONGEST_VALUE:
            break
        value = _VARIABLE.sub(value_of, value).strip()
    return value


def _old_spelling(paint: str) -> str:
    """A colour as every reader of SVG takes it."""
    if paint.lower() == "currentcolor":
        return "currentColor"
    if "(" not in paint or paint.lstrip().startswith("url("):
        return paint
    colour = parse_color(paint)
    if getattr(colour, "space", "") not in ("srgb", "hsl", "hwb"):
        raise unsupported(f"a colour written as {paint.partition('(')[0][:20]}()")
    red, green, blue = (round(255 * (channel or 0)) for channel in colour.to("srgb").coordinates)
    return f"rgba({red},{green},{blue},{colour.alpha:.3f})"
