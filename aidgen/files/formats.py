"""Which reader a file of ships needs. Each is imported only when a file calls for it."""

import re
from pathlib import Path
from typing import Literal, NamedTuple

from aidgen.files.text import decoded
from aidgen.files.workspace import Workspace
from aidgen.files.yaml_text import parse_yaml
from aidgen.problems import InputError, Place, Problem

TEXT_TABLES = (".csv", ".tsv", ".tab", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_READ_AS_NAMED = (".yaml", ".yml", ".json", ".xml", *TEXT_TABLES, *WORKBOOKS)
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# PDF, PNG, JPEG, GIF, WebP, gzip, an empty zip, rich text and web pages, whatever they are named.
_OTHER_STARTS = re.compile(
    rb"%PDF-|\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\x1f\x8b|PK\x05\x06|\{\\rtf"
    rb"|(\xef\xbb\xbf)?\s*<(?i:!doctype html|html|table)\b",
    re.DOTALL,
)
_FLEET_KEY = re.compile(rb"(?i)\b(game|ships)[\"']? *:")

FileFormat = Literal["yaml", "json", "xml", "table", "other"]


class ParsedFile(NamedTuple):
    """A file's content: located data, or for a table a `TextTable` or a list of `Worksheet`."""

    format: FileFormat
    data: object
    warnings: list[Problem]


def read_any(
    workspace: Workspace, path: Path, encoding: str | None = None, named_at: Place | None = None
) -> ParsedFile:
    """Reads a file by what it holds and then by its name. One that no reader suits has the format `other`."""
    data, file, suffix = workspace.read_bytes(path, named_at), str(path), path.suffix.lower()
    if _OTHER_STARTS.match(data):
        return ParsedFile("other", None, [])
    if data.startswith(_WORKBOOK_STARTS):
        from aidgen.files.workbooks import parse_workbook

        sheets = parse_workbook(data, file, in_own_process=workspace.uses_processes)
        return ParsedFile("other" if sheets is None else "table", sheets, [])
    try:
        return _read_text(data, file, suffix, encoding)
    except InputError:
        # A file of any name may be a fleet file. But the faults of one that shows no sign of it are no help.
        if suffix in _READ_AS_NAMED or data.lstrip().startswith(b"<") or _FLEET_KEY.search(data):
            raise
        return ParsedFile("other", None, [])


def _read_text(data: bytes, file: str, suffix: str, encoding: str | None) -> ParsedFile:
    if suffix == ".xml" or data.lstrip().startswith(b"<?xml"):
        from aidgen.files.xml_text import declared_encoding

        encoding = encoding or declared_encoding(data)
    text, warnings = decoded(data, file, encoding)
    try:
        return ParsedFile(*_parsed(text, file, suffix), warnings)
    except InputError as error:
        raise InputError(*warnings, *error.problems) from error


def _parsed(text: str, file: str, suffix: str) -> tuple[FileFormat, object]:
    if suffix == ".json":
        from aidgen.files.json_text import parse_json

        return "json", parse_json(text, file)
    opening = "<?xml" if suffix in _READ_AS_NAMED else "<"
    if suffix == ".xml" or text.lstrip().startswith(opening):
        from aidgen.files.xml_text import parse_xml

        return "xml", parse_xml(text, file)
    if suffix in (*TEXT_TABLES, *WORKBOOKS):
        from aidgen.files.spreadsheet_rows import TextTable

        return "table", TextTable(text, file)
    return "yaml", parse_yaml(text, file, blanks=True)
