"""The groups. Each gives its goals, and any other cases that it times."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from tests.benchmarks.baseline import RELEASE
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
    gauged = cases.memory(MAIN_GAME, LARGE, ("sheets",))
    yield Goal("2,000 sheets: share of Typst's memory", gauged, 1 / 10, theirs, "memory")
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


def small_builds(cases: Cases) -> Lines:
    """An everyday build"""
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
        yield Goal(f"2,000 {game} ships: memory", cases.memory(game, LARGE), 300 * MB, measure="memory")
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
    yield cases.png(SMALL)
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


def slow_outputs(cases: Cases) -> Lines:
    """PNG, packs and HTML templates, beside the last release"""
    against = f"speed against {RELEASE}"
    yield faster(f"PNG, 12 ships: {against}", cases.png(SMALL), cases.png(SMALL, old=True), 2)
    for game in GAMES:
        ours, old = cases.handout(game, 6), cases.handout(game, 6, old=True)
        yield faster(f"A six-seat pack, {game}: {against}", ours, old, 1.5)
    ours, old = cases.template(120), cases.template(120, old=True)
    yield faster(f"An HTML template, 120 ships: {against}, by CPU", ours, old, 1.5, "cpu")


def edits(cases: Cases) -> Lines:
    """An edit, beside a warm Typst"""
    for count, times in ((SMALL, 1), (MIDDLING, 10)):
        work = f"From an edit to its sheet, {count} ships: speed against a warm Typst"
        yield faster(work, cases.edit(count), cases.warm_typst(count), times)


def studio(cases: Cases) -> Lines:
    """The studio, in Chromium"""
    for game, count in product(GAMES, (SMALL, LARGE)):
        yield Goal(f"From a key to the redrawn sheet, {count:,} {game} ships", cases.key(game, count), 0.1)


def _tenfold(work: str, case: Callable[[int], Case]) -> Goal:
    return Goal(f"{work}: time for 120 against 12", case(10 * SMALL), 10, case(SMALL))


def diagrams(cases: Cases) -> Lines:
    """Diagrams"""
    yield _tenfold("Boxes on a picture", cases.diagrams)
    yield _tenfold("Symbols in a hull, all four aids", partial(cases.all_aids, "full-thrust"))


def attacks(cases: Cases) -> Lines:
    """One ship's attacks on every enemy"""
    yield from (_tenfold(game, partial(cases.attack, game)) for game in GAMES)


def campaigns(cases: Cases) -> Lines:
    """The next game, and a reprint of what changed"""
    yield from (_tenfold(f"`next`, {game}", partial(cases.next_game, game)) for game in GAMES)
    yield from (_tenfold(f"A reprint, {game}", partial(cases.changed, game)) for game in GAMES)


def preview(cases: Cases) -> Lines:
    """The preview"""
    for game in GAMES:
        yield Goal(f"A saved change to 12 {game} ships", cases.preview(game, SMALL), 0.3)
    yield cases.preview(MAIN_GAME, MIDDLING)


def api(cases: Cases) -> Lines:
    """The Python API"""
    for count in (SMALL, LARGE):
        work = f"{count:,} ships: time against the command"
        yield Goal(work, cases.api(MAIN_GAME, count), 1.1, cases.all_aids(MAIN_GAME, count, "race"))


GROUPS: dict[str, Callable[[Cases], Lines]] = {
    group.__name__.replace("_", "-"): group
    for group in (
        typst,
        slow_peers,
        start_up,
        small_builds,
        scaling,
        games,
        aids,
        inputs,
        outputs,
        odds,
        slow_outputs,
        edits,
        diagrams,
        attacks,
        campaigns,
        preview,
        studio,
        site,
        api,
    )
}
# Names for several groups: the races that a release is held to, and the newer paths, small and large.
SETS = {
    "goals": ("edits", "small-builds", "typst", "slow-outputs", "api"),
    "paths": ("diagrams", "attacks", "campaigns", "studio"),
}
