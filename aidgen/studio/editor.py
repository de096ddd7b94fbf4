"""The studio itself: requests in, answers out."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from aidgen.api.collector import uncollected
from aidgen.files.formats import TEXT_TABLES, WORKBOOKS
from aidgen.problems import COMMAND_LINE, InputError, refusal
from aidgen.studio.calls import BadRequest, run_action, run_picture
from aidgen.studio.folder import ChangedElsewhere, Folder, NotSaved
from aidgen.studio.history import EditStep
from aidgen.studio.launch import Launch
from aidgen.studio.messages import PageAnswer, PageCall, PageRequest, View
from aidgen.studio.screen import regions_of, title_of
from aidgen.studio.session import Session
from aidgen.studio.visit import Visit

_IN_THE_PREVIEW = ("printing.", "ships.")


class Studio:
    """Answers one request at a time."""

    def __init__(self, folder: Folder, launch: Launch) -> None:
        self.session = Session(folder, launch)

    @uncollected()
    def answer(self, request: PageRequest) -> PageAnswer:
        """Raises `BadRequest` for what our page would never send."""
        self._refuse_what_the_preview_lacks(request)
        self.session.follow_files()
        visit = Visit(self.session, self._settled(request.view))
        if request.pictures:
            return {"pictures": [_picture(call, visit) for call in request.pictures]}
        call = request.action or (None if request.view else self._first_action())
        if call:
            visit = self._after(call, request, visit)
            if "unsaved" in visit.answer and visit.answer["unsaved"]["why"] == "failed":
                return visit.answer
            self.session.follow_files()
        regions = regions_of(visit)
        digests = _digests(regions)
        return visit.answer | {
            "view": visit.view,
            "revision": _revision(visit),
            "news": self.session.news,
            "title": title_of(visit),
            "regions": {name: regions[name] for name in regions if request.seen.get(name) != digests[name]},
            "seen": digests,
        }

    def _refuse_what_the_preview_lacks(self, request: PageRequest) -> None:
        """Its address has no secret, so it must give away no more than its pages show."""
        for call in () if self.session.launch.editable else filter(None, (request.action, *request.pictures)):
            if not call.name.startswith(_IN_THE_PREVIEW):
                raise BadRequest(f"the preview has no {call.name}")

    def _settled(self, view: View) -> View:
        """A page that asks for nothing gets the files on the command line. The preview shows only those."""
        first = self.session.first_fleet
        return view | {"fleet": first} if first and not (view and self.session.launch.editable) else view

    def _first_action(self) -> PageCall | None:
        """A spreadsheet names no game, so one that the studio is started on is imported."""
        launch = self.session.launch
        is_a_table = len(launch.files) == 1 and launch.files[0].suffix.lower() in (*TEXT_TABLES, *WORKBOOKS)
        if launch.editable and is_a_table:
            return PageCall(name="start.importing.ask_about", args={"name": self.session.first_fleet})
        return None

    def _after(self, call: PageCall, request: PageRequest, visit: Visit) -> Visit:
        """The visit after its action. If that fails, it is as it was, but for the reason."""
        untouched = Visit(self.session, visit.view)
        try:
            is_stale = request.revision != _revision(visit) and not request.insists
            run_action(call, visit)
            self._save(visit, untouched, request.field, is_stale)
        except ChangedElsewhere:
            untouched.answer["unsaved"] = {"why": "conflict", "message": ""}
        except NotSaved as error:
            untouched.answer["unsaved"] = {"why": "failed", "message": str(error)}
        except InputError as error:
            untouched.refuse(error)
        else:
            return visit
        return untouched

    def _save(self, visit: Visit, before: Visit, field: str, is_stale: bool) -> None:
        changes = [change for change in visit.changes.values() if change.before != change.after]
        if not changes:
            return
        if not visit.editable:
            raise refusal(COMMAND_LINE, "cannot-edit", "the preview changes no file")
        if is_stale:
            raise ChangedElsewhere
        if "fleet" in before.view and before.view["fleet"] == visit.view.get("fleet"):
            before.opened.history.save(EditStep(changes, before.view, dict(visit.view), field))
        else:  # A new fleet has no earlier state to go back to.
            self.session.folder.save(changes)
        self.session.announce()


def _picture(call: PageCall, visit: Visit) -> str | None:
    try:
        return run_picture(call, visit)
    except InputError:
        return None


def _digests(regions: dict[str, str]) -> dict[str, str]:
    return {name: sha256(html.encode(errors="replace")).hexdigest()[:16] for name, html in regions.items()}


def _revision(visit: Visit) -> str:
    """It differs once any of the user's files in this view does, and is the same in a later run."""
    files: list[Path] = []
    with suppress(InputError):
        if "file" in visit.view:
            files.append(visit.folder.path_of(visit.view["file"]))
    with suppress(InputError):
        files += visit.opened.launch.files
        files += dict.fromkeys(Path(each.place.file) for each in visit.opened.failure)
        files += (variant.file for variant in visit.opened.rules.variants)
    digest = sha256()
    for file in files:
        with suppress(InputError):
            digest.update(visit.folder.content(file) or b"")
    return digest.hexdigest()[:16]
