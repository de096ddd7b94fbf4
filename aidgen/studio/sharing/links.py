"""A link that holds a fleet, as a zip in the part of its address that no server sees."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from aidgen import limits
from aidgen.files.workspace import MemoryWorkspace
from aidgen.problems import COMMAND_LINE, InputError, refusal
from aidgen.studio.calls import action
from aidgen.studio.sharing.downloading import by_name, files_of
from aidgen.studio.sharing.public_copy import public_files
from aidgen.studio.sharing.uploading import fleets_among, take_in
from aidgen.studio.sharing.zips import unzipped, zipped
from aidgen.studio.start.folder_contents import top_lines
from aidgen.studio.visit import Visit

LONGEST_LINK = 500_000  # Browsers take at least twice this.
LONG_LINK = 8_000  # Many chat and mail programs cut a longer one.


class SentFleet(NamedTuple):
    """What a link holds."""

    files: Mapping[str, bytes]
    title: str
    game: str


def link_to_fleet(visit: Visit, with_secrets: bool) -> str:
    """The value of `link` in a view that offers the open fleet. Raises `InputError` if it is too long."""
    files = by_name(visit, files_of(visit, visit.view["fleet"])) if with_secrets else public_files(visit)
    link = urlsafe_b64encode(zipped(files)).decode().rstrip("=")
    if len(link) > LONGEST_LINK or sum(map(len, files.values())) > limits.FILE_BYTES:
        largest = max(files, key=lambda name: len(files[name]))
        message = f"this is too much for a link, mostly because of {largest}"
        raise refusal(COMMAND_LINE, "too-large", message, "send the download instead")
    return link


def sent_in(link: str) -> SentFleet:
    """Only a glance is taken at it. Raises `InputError` if the link is not whole."""
    try:
        files = unzipped(urlsafe_b64decode(link[:LONGEST_LINK] + "==="), "this link", limits.FILE_BYTES)
        fleet = Path(fleets_among(files)[0])
    except (ValueError, IndexError, InputError) as error:
        hint = "some programs cut long links, so ask for the fleet as a file"
        raise refusal(COMMAND_LINE, "bad-link", "this link is damaged or cut short", hint) from error
    head = top_lines(MemoryWorkspace(files), fleet, "title", "game")
    return SentFleet(files, head.get("title") or fleet.name, head.get("game", ""))


@action
def keep(visit: Visit) -> None:
    """Saves the fleet in the view's link beside the user's own, and opens it."""
    take_in(visit, sent_in(visit.view.get("link", "")).files)
