"""Going on to the next game, as the Python API and `aidgen next` both do it."""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from aidgen import limits
from aidgen.api.collector import uncollected
from aidgen.api.loading import StrPath
from aidgen.campaign import next_game as campaign
from aidgen.campaign.outcomes import NextGame
from aidgen.files.writing import loose_files, write_output
from aidgen.fleet.model import Fleet


@uncollected()
def next_game(
    fleet: Fleet,
    output: StrPath | None = None,
    *,
    ticked: StrPath | Iterable[StrPath] = (),
    refits: str | Iterable[str] = (),
    requisitions: str | Iterable[str] = (),
    theme: str | None = None,
    write: bool = True,
) -> NextGame:
    """Writes the fleet for the next game, and gives what happened to each ship. Raises `InputError`.

    `ticked` names fillable PDFs to take the damage from. No file that is there is ever replaced. With
    `write=False` nothing is saved, and the new text is only in the result's `files`.
    """
    workspace = fleet.rules.workspace
    names = ticked if isinstance(ticked, Iterable) and not isinstance(ticked, str) else [ticked]
    result = campaign.next_game(
        fleet,
        Path(output) if output else None,
        pdfs={str(name): workspace.read_bytes(Path(name), most=limits.TICKED_PDF_BYTES) for name in names},
        refits=[refits] if isinstance(refits, str) else refits,
        requisitions=[requisitions] if isinstance(requisitions, str) else requisitions,
        theme=theme,
    )
    for folder, files in groupby(result.files if write else (), lambda file: file.path.parent):
        named = loose_files((file.path.name, file.content) for file in files)
        write_output(folder, named, workspace, if_taken="choose another name")
    return result
