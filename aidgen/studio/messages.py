"""What the page sends, and what it gets back."""

from pathlib import Path
from typing import Literal, TypedDict

from pydantic import Base64Bytes, BaseModel, ConfigDict, JsonValue

View = dict[str, str]
"""What a page is looking at, such as its fleet, tab and ship. The page keeps it in its address."""


class PageCall(BaseModel):
    """One of the studio's functions by name, such as `ships.fields.set_field`, with its arguments."""

    model_config = ConfigDict(extra="forbid")

    name: str
    args: dict[str, JsonValue] = {}


class PageRequest(BaseModel):
    """A wish to see a view, perhaps after an action; or for some pictures in it."""

    model_config = ConfigDict(extra="forbid")

    view: View = {}
    action: PageCall | None = None
    revision: str = ""
    """That of the files which the user was looking at when they acted."""
    insists: bool = False
    """The user has been told that the files have changed since, and wants the edit all the same."""
    field: str = ""
    """The field that is being typed in."""
    seen: dict[str, str] = {}
    """A digest of each region that the page has, so that only those that differ are sent."""
    pictures: list[PageCall] = []


class Upload(BaseModel):
    """A file that the user chose or dropped."""

    name: str
    content: Base64Bytes

    @property
    def path(self) -> Path:
        """Its name, even if that came with the folders of a Windows machine."""
        return Path(self.name.replace("\\", "/"))


class Download(TypedDict):
    """A file for the browser to save."""

    name: str
    content: str  # In Base64.


class Unsaved(TypedDict):
    """Why an edit was not saved. The page keeps it."""

    why: Literal["failed", "conflict"]
    message: str


class PageAnswer(TypedDict, total=False):
    """The regions that have changed, and all else that the page must do."""

    view: View
    revision: str
    news: str  # Changes whenever any file does.
    title: str
    regions: dict[str, str]
    seen: dict[str, str]
    notice: str
    refusal: str  # Why an action could not be done.
    unsaved: Unsaved
    focus: str  # The id of an element.
    download: Download
    reply: JsonValue  # For a script that asked something of its own.
    again: bool  # The regions are not finished, so the page should ask once more.
    pictures: list[str | None]  # Each as a `data:` address.
