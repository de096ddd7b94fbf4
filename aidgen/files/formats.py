"""Which reader a file of ships needs. Each is imported only when a file calls for it."""

from pathlib import Path
from typing import Any, Literal, NamedTuple

from aidgen.files.text import decoded
from aidgen.files.workspace import Workspace
from aidgen.files.yaml_text import parse_yaml
from aidgen.problems import InputError, Place, Problem

TEXT_TABLES = (".csv", ".tsv", ".tab", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Read(NamedTuple):
    format: Literal["yaml", "json", "xml", "table"]
    data: Any  # Located data, or a list of sheets.
    warnings: list[Problem]


def read_any(
    workspace: Workspace, path: Path, encoding: str | None = None, named_at: Place | None = None
) -> Read:
    data, file, suffix = workspace.read_bytes(path, named_at), str(path), path.suffix.lower()
    if data.startswith(_WORKBOOK_STARTS):
        from aidgen.files.workbooks import parse_workbook

        return Read("table", *parse_workbook(data, file))
    if suffix == ".xml":
        from aidgen.files.xml_text import declared_encoding

        encoding = encoding or declared_encoding(data)
    text, warnings = decoded(data, file, encoding)
    try:
        return _parsed(text, file, suffix)._replace(warnings=warnings)
    except InputError as error:
        raise InputError(*warnings, *error.problems) from error


def _parsed(text: str, file: str, suffix: str) -> Read:
    if suffix == ".json":
        from aidgen.files.json_text import parse_json

        return Read("json", parse_json(text, file), [])
    if suffix == ".xml" or text.lstrip().startswith("<?xml"):
        from aidgen.files.xml_text import parse_xml

        return Read("xml", parse_xml(text, file), [])
    if suffix in (*TEXT_TABLES, *WORKBOOKS):
        from aidgen.files.spreadsheet_rows import TextTable

        return Read("table", TextTable(text, file), [])
    return Read("yaml", parse_yaml(text, file, blanks=True), [])
