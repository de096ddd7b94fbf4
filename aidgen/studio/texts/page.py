"""The regions of the Files tab. They can be had whatever is wrong with the fleet, since it is mended here."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from aidgen.files.bitmaps import data_url
from aidgen.files.formats import WORKBOOKS
from aidgen.files.pictures import read_picture
from aidgen.files.workspace import is_built_in
from aidgen.problems import COMMAND_LINE, InputError, Problem, errors
from aidgen.studio.house_rules.beside import may_work, ship_beside
from aidgen.studio.rendering import rendered
from aidgen.studio.ships.paper import ship_paper
from aidgen.studio.texts.listing import ListedFile, listed_files, printed_with
from aidgen.studio.texts.saving import STRETCH, is_editable, saved_text, stretch_in_view
from aidgen.studio.texts.template_paper import template_paper
from aidgen.studio.texts.text_problems import by_file, fleet_problems, marked, unused_files_problems
from aidgen.studio.visit import Visit

MOST_MATCHES = 8


class _Beside(NamedTuple):
    html: str
    problems: Sequence[Problem] = ()


def regions(visit: Visit) -> dict[str, str]:
    """The files, the text of the chosen one, and a ship's paper."""
    files, paper = listed_files(visit), _paper(visit, may_work(visit))
    problems = by_file(visit, [*fleet_problems(visit), *paper.problems])
    of = {each.name: problems.pop(visit.session.workspace.real(each.path), []) for each in files}
    strays = [each for found in problems.values() for each in found]
    file = _chosen(visit, files, of)
    wrong = {name: len(errors(found)) for name, found in of.items()}
    others = [each for each in files if wrong[each.name] and each != file]
    return {
        "list": rendered("texts/list", visit, files=files, file=file, wrong=wrong),
        "form": _form(visit, file, of[file.name], strays, others) if file else _nothing(visit, strays),
        "paper": paper.html,
        "dialog": _dialog(visit),
    }


def _chosen(visit: Visit, files: list[ListedFile], problems: dict[str, list[Problem]]) -> ListedFile | None:
    """The view's own, or else the first that keeps the fleet from being read, or else the fleet's."""
    named = [each for each in files if each.name == visit.view.get("file")]
    broken = [each for each in files if visit.opened.failure and errors(problems[each.name]) and is_editable(each)]
    file = next(iter(named or broken or files), None)
    if not named:
        visit.go(file=file.name if file else None, above=None, below=None)
    return file


def _nothing(visit: Visit, problems: list[Problem]) -> str:
    return rendered("texts/nothing", visit, problems=marked(problems, [""]))


def _form(visit: Visit, file: ListedFile, problems: list[Problem], strays: list[Problem], others: list[ListedFile]) -> str:
    if file.kind in ("picture", "font") or file.path.suffix.lower() in WORKBOOKS:
        return _not_text(visit, file, problems)
    try:
        lines = saved_text(visit, file, visit.session.workspace.read_bytes(file.path)).text.split("\n")
    except InputError as error:
        return _not_text(visit, file, error.problems)
    if not file.is_used and file.kind == "yaml":
        found = by_file(visit, unused_files_problems(visit, file))
        problems = found.get(visit.session.workspace.real(file.path), [])
    stretch, sought = stretch_in_view(visit, len(lines)), visit.view.get("seek", "").casefold()
    visit.go(line=None)
    matches = ((at, line.strip()) for at, line in enumerate(lines, 1) if sought in line.casefold())
    return rendered(
        "texts/text",
        visit,
        file=file,
        may_edit=is_editable(file),
        text="\n".join(stretch.of(lines)),
        stretch=stretch,
        count=len(lines),
        step=STRETCH,
        matches=list(islice(matches, MOST_MATCHES)) if sought else None,
        problems=marked(problems, lines),
        total=len(problems),
        strays=[(each, problem.place) for problem in strays[:5] for each in marked([problem], [""])],
        others=others,
        is_template=file.kind == "template" and _draws_templates(visit) and file.path.suffix != ".css",
    )


def _not_text(visit: Visit, file: ListedFile, problems: Sequence[Problem]) -> str:
    address = ""
    if file.kind == "picture":
        try:
            picture = read_picture(visit.session.workspace, file.path, COMMAND_LINE)
            address = data_url(picture.media_type, picture.data)
        except InputError as error:
            problems = error.problems
    return rendered("texts/other", visit, file=file, address=address, problems=problems[:20], may_use=_may_start(visit))


def _may_start(visit: Visit) -> bool:
    with suppress(InputError):
        return bool(visit.opened.main_file)
    return False


def _draws_templates(visit: Visit) -> bool:
    return visit.session.workspace.uses_processes and not visit.opened.failure


def _paper(visit: Visit, is_paused: bool) -> _Beside:
    """While the files cannot be read, the paper from before stays, so that nothing jumps during typing."""
    kept = visit.session.kept(_LastPaper)
    if visit.opened.failure:
        return _Beside(rendered("texts/paper", visit, **kept.get(visit.view["fleet"], {"beside": None}), state="old"))
    beside = ship_beside(visit)
    aid = visit.view["piece"] if visit.view.get("piece") in beside.aids else next(iter(beside.aids), "")
    problems: Sequence[Problem] = ()
    is_current = True
    if aid in ("sheets", "") and beside.ships and _draws_templates(visit) and printed_with(visit, "template"):
        (paper, problems), is_current = template_paper(visit, beside.ships[0], is_paused)
        shown: object = paper
    else:
        key = ("paper beside", visit.view.get("ship"), aid)
        shown = visit.opened.once(key, lambda: ship_paper(visit.opened, beside.ships, aid)) if aid else None
    kept.clear()
    kept[visit.view["fleet"]] = names = {"beside": beside, "aid": aid, "paper": shown}
    return _Beside(rendered("texts/paper", visit, **names, state="" if is_current else "drawing"), problems)


class _LastPaper(dict[str, dict[str, object]]):
    """What was last drawn, under its fleet's name."""


def _dialog(visit: Visit) -> str:
    if visit.view.get("dialog") != "own":
        return ""
    rules = visit.opened.rules if _may_start(visit) else None
    return rendered(
        "texts/start",
        visit,
        rules=rules,
        is_built_in=bool(rules and is_built_in(rules.file)),
        draws_templates=_draws_templates(visit),
    )
