"""The files that a fleet, a game or a house rule needs. It goes by their text, so none has to be sound."""

import re
from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from os.path import normpath, relpath
from pathlib import Path
from urllib.parse import unquote

from aidgen.files.builtin import GAME_FILE
from aidgen.files.formats import read_any
from aidgen.files.scalars import fold
from aidgen.files.workspace import Workspace
from aidgen.problems import InputError
from aidgen.studio.start.folder_contents import is_fleet_text

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".avif", ".svg", ".svgz")
FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
DATA = (".yaml", ".yml", ".json")
TEMPLATE_FILES = (".html", ".htm", ".j2", ".jinja", ".jinja2", ".css")
_UPRIGHT = re.compile(r"Regular|Upright|normal|(?=-VariableFont)|(?=\[)")
_MOST_HOLES = 4
_LONGEST_PARSED = 100_000  # Even a fleet that is too long to open must be quick to download or remove.
_BETWEEN_VALUES = re.compile(r"""[\n:,\[\]{}"'#]""")
_FOLLOWS = re.compile(r"^follows:.*", re.MULTILINE)


def with_named_files(workspace: Workspace, first: Iterable[Path], among: Iterable[Path]) -> list[Path]:
    """These files, then those among the others that they name, and so on."""
    found, known = list(dict.fromkeys(first)), set(among)
    for file in found:  # It grows meanwhile.
        found += (each for each in dict.fromkeys(named_in(workspace, file, known)) if each not in found)
    return found


def is_fleet(workspace: Workspace, file: Path) -> bool:
    """Whether it is one of our own fleet files, as far as a glance can tell."""
    try:
        return file.suffix.lower() in DATA and is_fleet_text(workspace.read_text(file))
    except InputError:
        return False


def name_in_text(name: str) -> re.Pattern[str]:
    """Finds a file's whole name: `map.png` or `./map.png`, but not `old-map.png` or `art/map.png`."""
    return re.compile(rf"(?<![\w/.-])(?:\./)?{re.escape(name)}(?![\w-])")


def named_in(workspace: Workspace, file: Path, among: Set[Path]) -> Iterator[Path]:
    """Those among the others that this file itself names."""
    texts = _texts_in(workspace, file)
    yield from _by_whole_values(workspace, file, texts, among)
    yield from sorted(_within_texts(file, texts, among))
    yield from sorted(_by_formulas(file, texts, among))
    yield from sorted(_by_custom(workspace, file, among))


def matched_in(workspace: Workspace, file: Path, among: Set[Path]) -> Iterator[Path]:
    """Those of `named_in` that fit a pattern, such as `hulls/{{ kind }}.png`, and so may not be used."""
    return _by_formulas(file, _texts_in(workspace, file), among)


def _by_whole_values(workspace: Workspace, file: Path, texts: list[str], among: Set[Path]) -> Iterator[Path]:
    """A game may go by its folder, and a variant or a theme without its `.yaml`."""
    for path in (Path(normpath(file.parent / text.strip())) for text in texts if len(text) < 250):
        yield from (each for each in (path, path / GAME_FILE) if each in among)
        if (short := Path(f"{path}.yaml")) in among and not is_fleet(workspace, short):
            yield short


def _within_texts(file: Path, texts: list[str], among: Set[Path]) -> Iterator[Path]:
    """As Markdown names a picture, or a template its style sheet."""
    prose = unquote("\n".join(texts))
    for other in among:
        if other.suffix.lower() in (*PICTURES, *FONTS, *TEMPLATE_FILES) and other.name in prose:
            name = Path(relpath(other, file.parent)).as_posix()
            if name_in_text(name).search(prose):
                yield other


def _by_formulas(file: Path, texts: list[str], among: Set[Path]) -> Iterator[Path]:
    for pattern in filter(None, map(_made_up_name, texts)):
        under = (each for each in among if each.is_relative_to(file.parent))
        yield from (each for each in under if pattern.fullmatch(each.relative_to(file.parent).as_posix()))


def _by_custom(workspace: Workspace, file: Path, among: Set[Path]) -> Iterator[Path]:
    """A font's italic is found by its name, and a game's variants by their folder."""
    if file.suffix.lower() in FONTS:
        yield from filter(among.__contains__, map(file.with_name, _italic_names(file.name)))
    if file.name == GAME_FILE:
        variants = (each for each in among if each.parent == file.parent / "variants")
        yield from (each for each in variants if each.suffix == ".yaml" and not is_fleet(workspace, each))


def _italic_names(upright: str) -> set[str]:
    return {_UPRIGHT.sub(word, upright, 1) for word in ("Italic", "italic", "-Italic")}


def _made_up_name(text: str) -> re.Pattern[str] | None:
    """All that a picture's name such as `hulls/{{ kind }}.png` could be."""
    if "{{" not in text or not text.strip().lower().endswith(PICTURES):
        return None
    fixed = re.split(r"(?:\{\{.*?\}\})+", text.strip().removeprefix("./"))
    return re.compile("[^/]*".join(map(re.escape, fixed))) if len(fixed) <= _MOST_HOLES + 1 else None


def _texts_in(workspace: Workspace, file: Path) -> list[str]:
    """Each value of a data file, and so none of its comments. One that is faulty or long is only cut up."""
    if file.suffix.lower() not in (*DATA, *TEMPLATE_FILES):
        return []
    text, values = "", None
    with suppress(InputError):
        text = workspace.read_text(file)
        if file.suffix.lower() in DATA and len(text) <= _LONGEST_PARSED:
            values = list(_values(read_any(workspace, file).data))
    pieces = dict.fromkeys(values or _BETWEEN_VALUES.split(_FOLLOWS.sub("", text)))
    return [each.strip().removeprefix("- ").replace("\\", "/") for each in pieces]


def _values(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):  # The fleet that one follows is never read, and may hold other secrets.
        yield from _values([value for key, value in data.items() if fold(key) != "follows"])
    elif isinstance(data, list):
        for each in data:
            yield from _values(each)
