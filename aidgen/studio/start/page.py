"""The start screen, and the dialog that says what an imported file holds."""

from aidgen.problems import errors
from aidgen.studio.problem_words import sentence, shown, unquoted
from aidgen.studio.rendering import rendered
from aidgen.studio.start.folder_contents import files_with_ships
from aidgen.studio.start.games import first_games, games_on_offer
from aidgen.studio.start.importing import FileToImport
from aidgen.studio.visit import Visit

MOST_REMARKS = 30


def regions(visit: Visit) -> dict[str, str]:
    """It fills the whole page."""
    games = games_on_offer(visit)
    form = rendered(
        "start/start",
        visit,
        games=games,
        titles={game.key: game.name for game in games},
        first_games=first_games(visit),
        files=files_with_ships(visit),
        where=visit.folder.described,
    )
    return {"form": form, "dialog": import_dialog(visit)}


def import_dialog(visit: Visit) -> str:
    """Empty unless the view asks for it."""
    waiting = visit.session.kept(FileToImport)
    reading = waiting.chosen(visit)
    if visit.view.get("dialog") != "import" or reading is None:
        return ""
    remarks = sorted(reading.remarks, key=lambda problem: problem.severity)
    return rendered(
        "start/import",
        visit,
        file=waiting.path.name,
        readings=waiting.readings,
        reading=reading,
        remarks=[(problem, shown(problem)) for problem in remarks[:MOST_REMARKS]],
        more=max(0, len(remarks) - MOST_REMARKS),
        has_errors=bool(errors(remarks)),
        sentence=sentence,
        unquoted=unquoted,
    )
