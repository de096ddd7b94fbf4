"""The regions of the Files tab. They can be had whatever is wrong with the fleet, since it is mended here."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from aidgen.files.bitmaps import data_url
from aidgen.files.formats import WORKBOOKS
from aidgen.files.pictures import read_picture
from aidgen.files.workspace import is_built_in
from aidgen.problems import COMMAND_LINE, InputError, Problem, errors
from aidgen.studio.rendering import rendered
from aidgen.studio.texts.listing import ListedFile, listed_files
from aidgen.studio.texts.paper import draws_templates, paper_beside
from aidgen.studio.texts.saving import STRETCH, is_editable, saved_text, stretch_in_view
from aidgen.studio.texts.text_problems import (
    MarkedProblem,
    by_file,
    fleet_problems,
    marked,
    unused_files_problems,
)
from aidgen.studio.visit import Visit

MOST_MATCHES = 8


def regions(visit: Visit) -> dict[str, str]:
    """The files, the text of the chosen one, and a ship's paper."""
    files, paper = listed_files(visit), paper_beside(visit)
    problems = by_file(visit, [*fleet_problems(visit), *paper.problems])
    of_file = {each.name: problems.pop(visit.session.workspace.real(each.path), []) for each in files}
    strays = [each for found in problems.values() for each in found]
    wrong = {name: len(errors(found)) for name, found in of_file.items()}
    file = _chosen(visit, files, wrong)
    others = [each for each in files if wrong[each.name] and each != file]
    return {
        "list": rendered("texts/list", visit, files=files, file=file, wrong=wrong),
        "form": _form(visit, file, of_file[file.name], strays, others) if file else _nothing(visit, strays),
        "paper": paper.html,
        "dialog": _dialog(visit),
    }


def _chosen(visit: Visit, files: list[ListedFile], wrong: dict[str, int]) -> ListedFile | None:
    """The view's own, or else the first that keeps the fleet from being read, or else the fleet's."""
    if named := next((each for each in files if each.name == visit.view.get("file")), None):
        return named
    broken = [each for each in filter(is_editable, files) if wrong[each.name]] if visit.opened.failure else []
    file = next(iter(broken + files), None)
    visit.go(file=file.name if file else None, above=None, below=None)
    return file


def _nothing(visit: Visit, problems: list[Problem]) -> str:
    return rendered("texts/nothing", visit, problems=marked(problems, [""]))


def _form(
    visit: Visit, file: ListedFile, problems: list[Problem], strays: list[Problem], others: list[ListedFile]
) -> str:
    if file.kind in ("picture", "font") or file.path.suffix.lower() in WORKBOOKS:
        return _not_text(visit, file, problems)
    try:
        lines = saved_text(visit, file, visit.session.workspace.read_bytes(file.path)).text.split("\n")
    except InputError as error:
        return _not_text(visit, file, error.problems)
    if not file.is_used and file.kind == "yaml":
        of_files = by_file(visit, unused_files_problems(visit, file))
        problems = of_files.get(visit.session.workspace.real(file.path), [])
    found = marked(problems, lines)
    _open_at_first_fault(visit, found)
    stretch = stretch_in_view(visit, len(lines))
    visit.go(line=None)
    return rendered(
        "texts/text",
        visit,
        file=file,
        may_edit=is_editable(file),
        text="\n".join(stretch.of(lines)),
        stretch=stretch,
        count=len(lines),
        step=STRETCH,
        matches=_matches(lines, visit.view.get("seek", "").casefold()),
        problems=found,
        total=len(problems),
        strays=[(each, problem.place) for problem in strays[:5] for each in marked([problem], [""])],
        others=others,
        is_template=file.kind == "template" and draws_templates(visit) and file.path.suffix != ".css",
    )


def _open_at_first_fault(visit: Visit, problems: list[MarkedProblem]) -> None:
    span = next((each.span for each in problems if each.severity == "error"), None)
    if span and not {"above", "line"} & set(visit.view):
        visit.go(line=span.line)


def _matches(lines: list[str], sought: str) -> list[tuple[int, str]] | None:
    found = ((number, line.strip()) for number, line in enumerate(lines, 1) if sought in line.casefold())
    return list(islice(found, MOST_MATCHES)) if sought else None


def _not_text(visit: Visit, file: ListedFile, problems: Sequence[Problem]) -> str:
    address = ""
    if file.kind == "picture":
        try:
            picture = read_picture(visit.session.workspace, file.path, COMMAND_LINE)
            address = data_url(picture.media_type, picture.data)
        except InputError as error:
            problems = error.problems
    return rendered(
        "texts/other", visit, file=file, address=address, problems=problems[:20], may_use=_may_start(visit)
    )


def _may_start(visit: Visit) -> bool:
    with suppress(InputError):
        return bool(visit.opened.main_file)
    return False


def _dialog(visit: Visit) -> str:
    if visit.view.get("dialog") != "own":
        return ""
    rules = visit.opened.rules if _may_start(visit) else None
    return rendered(
        "texts/start",
        visit,
        rules=rules,
        is_built_in=bool(rules and is_built_in(rules.file)),
        draws_templates=draws_templates(visit),
    )
