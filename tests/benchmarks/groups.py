"""The groups. Each gives its goals, and any other cases that it times."""

from collections.abc import Callable, Iterator

from tests.benchmarks.cases import MAIN_GAME, Cases
from tests.benchmarks.checks import files
from tests.benchmarks.designs import DESIGNS as GAMES
from tests.benchmarks.goals import MB, Goal, faster
from tests.benchmarks.static_site import site
from tests.benchmarks.timing import Case

Lines = Iterator[Goal | Case]
SMALL, MIDDLING, LARGE = 12, 200, 2000


def typst(cases: Cases) -> Lines:
    """Sheets beside Typst"""
    yield from (cases.sheets(SMALL), cases.peer("Typst", SMALL))
    yield faster(
        "200 sheets: speed against Typst", cases.sheets(MIDDLING), cases.peer("Typst", MIDDLING), 1.5
    )
    ours, theirs = cases.sheets(LARGE), cases.peer("Typst", LARGE)
    yield faster("2,000 sheets: speed against Typst", ours, theirs, 6)
    yield Goal("2,000 sheets: share of Typst's memory", ours, 1 / 10, theirs, "memory")
    yield Goal("2,000 sheets: share of Typst's file size", ours, 1 / 5, theirs, "size")


def slow_peers(cases: Cases) -> Lines:
    """Sheets beside WeasyPrint and protograf"""
    work = "12 ships, all four aids: speed against WeasyPrint's sheets alone"
    yield faster(work, cases.all_aids(MAIN_GAME, SMALL), cases.peer("WeasyPrint", SMALL), 5)
    yield cases.peer("protograf", SMALL)
    for tool in ("WeasyPrint", "protograf"):
        yield faster(
            f"200 sheets: speed against {tool}", cases.sheets(MIDDLING), cases.peer(tool, MIDDLING), 50
        )


def start_up(cases: Cases) -> Lines:
    """Start-up"""
    floor = cases.import_click()
    yield Goal("`--help`: time against importing click", cases.help(), 2, floor)
    for game in GAMES:
        yield Goal(
            f"`check`, 12 {game} ships: time against importing click", cases.check(game, SMALL), 8, floor
        )
    for game in GAMES:
        work = f"All four aids, 12 {game} ships: time against importing the libraries"
        yield Goal(work, cases.all_aids(game, SMALL), 2, cases.import_libraries())


def scaling(cases: Cases) -> Lines:
    """Ten times the ships"""
    yield Goal("Sheets: time for 200 against 20", cases.sheets(MIDDLING), 11, cases.sheets(20))
    yield Goal("Sheets: time for 2,000 against 200", cases.sheets(LARGE), 11, cases.sheets(MIDDLING))
    for game in GAMES:
        work = f"All four aids, {game}: time for 2,000 against 200"
        yield Goal(work, cases.all_aids(game, LARGE), 11, cases.all_aids(game, MIDDLING))


def games(cases: Cases) -> Lines:
    """Each game's four aids"""
    for game in GAMES:
        yield Goal(f"12 {game} ships", cases.all_aids(game, SMALL), 0.7)
        yield Goal(f"2,000 {game} ships", cases.all_aids(game, LARGE), 6)
        yield Goal(f"2,000 {game} ships: memory", cases.all_aids(game, LARGE), 300 * MB, measure="memory")
    yield Goal(f"2,000 {MAIN_GAME} sheets alone", cases.sheets(LARGE), 3)


def aids(cases: Cases) -> Lines:
    """Each aid alone"""
    for count in (SMALL, LARGE):
        yield cases.sheets(count)
        for aid in ("tracks", "cards", "tokens"):
            yield cases.output(count, f"--only {aid}", files(f"{aid}.pdf"))


def inputs(cases: Cases) -> Lines:
    """Each input format"""
    formats = [(MAIN_GAME, ending) for ending in (".yaml", ".json", ".xml")]
    formats += [("delta-vector", ending) for ending in (".yaml", ".csv", ".xlsx")]
    formats += [("full-thrust", ending) for ending in (".yaml", ".ftlibship.json")]
    for game, ending in formats:
        yield from (cases.check(game, count, ending) for count in (SMALL, LARGE))


def outputs(cases: Cases) -> Lines:
    """Each output format"""
    for count in (SMALL, MIDDLING):
        yield cases.all_aids(MAIN_GAME, count)
        yield cases.output(count, "--format svg", files("sheets-*.svg", count))
        yield cases.output(count, "--format cut", files("tokens-*-cut.svg"))
    yield from (cases.output(count, "--fillable", files("*.pdf", 4)) for count in (SMALL, 50))
    yield cases.output(SMALL, "--format png", files("sheets-*.png", SMALL))
    yield cases.output(SMALL, "--format tts", files("tts/deck-*.png"))
    yield cases.output(SMALL, "--format shop", files("shop/*-front.png"))
    yield cases.output(SMALL, "--backs long-edge --bleed", files("*.pdf", 4))


def odds(cases: Cases) -> Lines:
    """Odds"""
    hardest = "--set dice=40 --set steps=20"
    yield Goal("12 ships, 40 dice, 20 salvoes", cases.odds("delta-vector", SMALL, hardest), 2)
    yield from (cases.odds("delta-vector", SMALL, f"{hardest} {more}") for more in ("--json", "-o {out}"))
    yield from (cases.odds(game, SMALL, "") for game in GAMES)
    yield cases.odds("delta-vector", LARGE, "")


def handout(cases: Cases) -> Lines:
    """Convention packs"""
    for game in GAMES:
        yield Goal(f"Six seats, {game}", cases.handout(game, 6), 4)


def preview(cases: Cases) -> Lines:
    """The preview"""
    for game in GAMES:
        yield Goal(f"A saved change to 12 {game} ships", cases.preview(game, SMALL), 0.3)
    yield cases.preview(MAIN_GAME, MIDDLING)


def api(cases: Cases) -> Lines:
    """The Python API"""
    for count in (SMALL, LARGE):
        work = f"{count:,} ships: time against the command"
        yield Goal(work, cases.api(MAIN_GAME, count), 1.1, cases.all_aids(MAIN_GAME, count))


GROUPS: dict[str, Callable[[Cases], Lines]] = {
    group.__name__.replace("_", "-"): group
    for group in (
        typst,
        slow_peers,
        start_up,
        scaling,
        games,
        aids,
        inputs,
        outputs,
        odds,
        handout,
        preview,
        site,
        api,
    )
}
