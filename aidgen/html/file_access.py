"""All that a running template can ask of the user's files. `TemplateFiles` answers, in aidgen's process."""

from typing import NamedTuple

from aidgen.files.process_channel import Callback
from aidgen.problems import Place


class SourceFile(NamedTuple):
    """A template or a style sheet."""

    file: str
    text: str


class FileAccess(NamedTuple):
    """The methods of `TemplateFiles` that have these names."""

    template: Callback[[str], SourceFile | None]
    style_sheet: Callback[[str, str | None], SourceFile]
    data_url: Callback[[str, str | None], str]
    place_of: Callback[[str], Place]
