"""A spreadsheet as a fleet file: which of its sheets hold ships, and which way up."""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice

from aidgen.files.located_data import Map, Seq
from aidgen.files.scalars import fold
from aidgen.files.spreadsheet_rows import SheetRow, TextTable, Worksheet
from aidgen.fleet.importers.heading_rows import ROWS_SEARCHED, HeadingRows, find_headings
from aidgen.fleet.importers.heading_words import HeadingWords, one_line
from aidgen.fleet.importers.sheet_copies import repeated_ships
from aidgen.fleet.importers.sheet_owners import sheets_or_sides
from aidgen.fleet.importers.sheet_ships import SheetShip, SheetShips
from aidgen.fleet.importers.sheet_table import MOST_ROWS, ShipTable, columns_as_rows, tidied
from aidgen.fleet.report import Report
from aidgen.problems import Place, Problem, errors, quoted, refusal, suggestion
from aidgen.rules.rules import Rules

_COLUMNS_SEARCHED = 10  # How far across the headings are looked for, if the ships are in columns.
_HEADINGS_NAMED = 12


def table_document(
    table: TextTable | list[Worksheet],
    file: str,
    rules: Rules,
    report: Report,
    only: str = "",
    supplied: Collection[str] = (),
) -> Map:
    """The ships of each sheet, or of the one named `only`. They will get the `supplied` keys elsewhere."""
    words, earlier_errors = HeadingWords(rules), report.errors
    sheets = [_split(table, words)] if isinstance(table, TextTable) else table
    ships: list[SheetShip] = []
    by_sheet: dict[str, list[Map]] = {}
    unread: dict[str, Problem] = {}
    lacks_names: dict[str, bool] = {}
    for sheet in _chosen(sheets, only, file):
        found, in_columns = _find_either_way(sheet.rows, words)
        if found.strength > 1 and not sheet.hidden:
            turned, before = ShipTable(sheet, file, in_columns), len(ships)
            SheetShips(turned, words, supplied, ships, report).read(find_headings(turned.rows, words))
            by_sheet[sheet.name] = [ship.data for ship in ships[before:]]
        elif sheet.rows:
            unread[sheet.name] = _why_unread(sheet, found, in_columns, file, words)
            lacks_names[sheet.name] = _lacks_only_names(sheet, found, words)
    report.add(*_between_sheets(by_sheet, supplied))
    if ships:
        report.add(*map(_left_out, unread, unread.values(), lacks_names.values()))
    elif report.errors == earlier_errors:
        report.add(*unread.values() or [_no_ships(file, "there are no ships here", words)])
    return _document(ships, file, report)


def _lacks_only_names(sheet: Worksheet, found: HeadingRows, words: HeadingWords) -> bool:
    """Whether a sheet on show has every stat that a ship needs, and is not a table of classes to look up."""
    has_stats = bool(words.required) and words.required <= found.keys
    return has_stats and "class" not in found.keys and not sheet.hidden


def _between_sheets(by_sheet: dict[str, list[Map]], supplied: Collection[str]) -> list[Problem]:
    """The problems of reading several sheets as one fleet. A mere copy is not also asked for its side."""
    problems = list(repeated_ships(by_sheet))
    if errors(problems) or "side" in supplied or "player" in supplied:
        return problems
    return [*problems, *sheets_or_sides(by_sheet)]


def _document(ships: list[SheetShip], file: str, report: Report) -> Map:
    """A fleet file of the ships. One with a cell that cannot be read is not checked further."""
    listed = Seq(Place(file, path=("ships",)))
    for ship in ships:
        report.errors += ship.report.errors
        if not ship.report.errors:
            listed.add(ship.data, ship.data.place)
    document = Map(Place(file))
    document.put("ships", listed, listed.place)
    return document


def _chosen(sheets: list[Worksheet], name: str, file: str) -> list[Worksheet]:
    """The sheet of this name, even if it is hidden, or all of them if no name is given."""
    if not name:
        return sheets
    chosen = [sheet._replace(hidden=False) for sheet in sheets if fold(sheet.name) == fold(name)]
    if not chosen:
        hint = suggestion(name, [sheet.name for sheet in sheets if sheet.name])
        raise refusal(Place(file), "unknown-choice", f"there is no sheet {quoted(name)}", hint)
    return chosen


def _split(table: TextTable, words: HeadingWords) -> Worksheet:
    """Text as a sheet, split by the separator that shows the most headings."""

    def merit(separator: str) -> tuple[int, int, int]:
        rows = list(islice(table.rows(separator, strict=False), ROWS_SEARCHED))
        found = _find_either_way(rows, words)[0]
        return found.strength, len(found.keys), len(rows[0].cells) if rows else 0

    return Worksheet("", list(islice(table.rows(max(table.separators, key=merit)), MOST_ROWS + 1)))


def _top_rows(rows: Iterable[SheetRow], in_columns: bool) -> list[SheetRow]:
    top = tidied(list(islice(rows, ROWS_SEARCHED)))
    return columns_as_rows(top, _COLUMNS_SEARCHED) if in_columns else top


def _find_either_way(rows: Sequence[SheetRow], words: HeadingWords) -> tuple[HeadingRows, bool]:
    """A sheet's headings, and whether they run down a column, with a ship in each column beside them."""
    across = find_headings(_top_rows(rows, in_columns=False), words)
    if across.strength > 2:
        return across, False
    down = find_headings(_top_rows(rows, in_columns=True), words)
    if down.strength > max(across.strength, 1) or len(down.keys) > 1 >= len(across.keys):
        return down, True
    return across, False


def _why_unread(
    sheet: Worksheet, found: HeadingRows, in_columns: bool, file: str, words: HeadingWords
) -> Problem:
    """The error that a sheet draws if no other has ships."""
    if found.strength > 1:
        hint = "show it, or name it as the `sheet` of a `from` entry in a fleet file"
        return Problem(Place(file), "no-ships", "the ships are on a hidden sheet", hint)
    if not found.keys:
        return _no_ships(file, "no row of headings has a Name column", words)
    if in_columns:
        message = "the headings run down a column, and none of them is Name"
        return Problem(Place(file), "no-ships", message, "write Name beside the row of the ships' names")
    row = _top_rows(sheet.rows, in_columns)[found.start]
    place = ShipTable(sheet._replace(rows=[row], merges=()), file).place(row)
    unknown = [one_line(cell) for cell in row.cells if cell and not words.key(cell)][:_HEADINGS_NAMED]
    hint = f"this game has {words.known}"
    if "name" not in found.keys:
        return Problem(place, "no-ships", "none of these headings is Name", hint)
    if not unknown:
        return Problem(place, "no-ships", "Name is the only heading", hint)
    message = f"Name is the only heading that this game knows, and not {', '.join(map(repr, unknown))}"
    return Problem(place, "unknown-key", message, hint)


def _no_ships(file: str, message: str, words: HeadingWords) -> Problem:
    return Problem(
        Place(file), "no-ships", message, f"put one ship a row, under headings such as {words.usual}"
    )


def _left_out(name: str, why: Problem, may_hold_ships: bool) -> Problem:
    if may_hold_ships:
        message = f"sheet {name!r} has ships' stats, but no heading Name"
        return Problem(
            why.place, "unread-sheet", message, "head their names Name, or hide the sheet to leave it out"
        )
    return Problem(
        why.place, "unread-sheet", f"sheet {name!r} is left out: {why.message}", why.hint, "warning"
    )
