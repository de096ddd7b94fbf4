"""Every piece of work that is timed. Each is made, with its input, when a group first asks for it."""

import sys
from collections.abc import Callable
from pathlib import Path
from sysconfig import get_path

from tests.benchmarks import checks, fleets
from tests.benchmarks.formats import save
from tests.benchmarks.peers.content import prepare
from tests.benchmarks.preview import save_to_update
from tests.benchmarks.timing import Case, Length, Sample, command

AIDGEN = Path(get_path("scripts")) / "aidgen"
MAIN_GAME = "battlestations"  # The one that the peers draw, with one sheet to a page.
AIDS = ("sheets", "tracks", "cards", "tokens")
AS_THE_PEERS = Path(__file__).parent / "peers" / "plain-sheet.yaml"
IMPORT_LIBRARIES = "import click, reportlab, yaml, pydantic"
API_SCRIPT = "import sys, aidgen; aidgen.build(aidgen.load(sys.argv[1]), sys.argv[2])"


def _length(count: int, if_large: Length = "long") -> Length:
    return if_large if count > 200 else "short"


class Cases:
    def __init__(self, folder: Path, seed: int, peers_python: str) -> None:
        self.folder, self.seed, self.peers_python = folder, seed, peers_python
        self.made: dict[str, Case] = {}
        self._fleets: dict[tuple[str, int], dict] = {}

    def _case(self, name: str, run: Callable[[Path], Sample], length: Length = "short") -> Case:
        """Groups that ask for the same work share its runs."""
        return self.made.setdefault(name, Case(name, run, length))

    def _fleet(self, game: str, count: int) -> dict:
        if (game, count) not in self._fleets:
            self._fleets[game, count] = fleets.fleet(game, count, self.seed)
        return self._fleets[game, count]

    def _file(self, game: str, count: int, ending: str = ".yaml") -> Path:
        file = self.folder / f"{game}-{count}{ending}"
        return file if file.exists() else save(self._fleet(game, count), file)

    def _pdfs(self, game: str, count: int, aids: tuple[str, ...]) -> checks.Check:
        sheets = checks.sheets(self._fleet(game, count)["ships"], one_a_page=game == MAIN_GAME)
        return checks.everything(sheets, *(checks.files(f"{aid}.pdf") for aid in aids))

    def peer(self, tool: str, count: int) -> Case:
        folder = self.folder / f"peers-{count}"
        if not folder.exists():
            prepare(self._fleet(MAIN_GAME, count), folder)
        settings = {"FONTCONFIG_FILE": str(folder / "fonts.conf")}
        words = [self.peers_python, f"with_{tool.lower()}.py", "{out}/sheets.pdf"]
        check = checks.everything(self._pdfs(MAIN_GAME, count, ()), checks.in_our_font)
        length = _length(count, "race") if tool == "Typst" else "once"
        return self._case(f"{tool}, {count:,} sheets", command(words, check, folder, settings), length)

    def sheets(self, count: int) -> Case:
        words = [AIDGEN, "build", self._file(MAIN_GAME, count), "--only", "sheets", "-o", "{out}"]
        words += ["--variant", AS_THE_PEERS]
        run = command(words, self._pdfs(MAIN_GAME, count, ()))
        return self._case(f"aidgen, {count:,} sheets", run, _length(count, "race"))

    def all_aids(self, game: str, count: int) -> Case:
        run = command(
            [AIDGEN, "build", self._file(game, count), "-o", "{out}"], self._pdfs(game, count, AIDS)
        )
        return self._case(f"aidgen, all four aids, {count:,} {game} ships", run, _length(count))

    def import_click(self) -> Case:
        run = command([sys.executable, "-c", "import click"], checks.everything())
        return self._case('`python -c "import click"`', run)

    def import_libraries(self) -> Case:
        run = command([sys.executable, "-c", IMPORT_LIBRARIES], checks.everything())
        return self._case("Importing Click, ReportLab, PyYAML and pydantic", run)

    def help(self) -> Case:
        return self._case("`--help`", command([AIDGEN, "--help"], checks.says("Usage:")))

    def check(self, game: str, count: int, ending: str = ".yaml") -> Case:
        words = [AIDGEN, "check", self._file(game, count, ending), "--game", game]
        words += [f"--variant={variant}" for variant in fleets.VARIANTS.get(game, ())]
        run = command(words, checks.says(f"{count:,} ships checked: 0 errors"))
        return self._case(f"`check`, {count:,} {game} ships from {ending}", run, _length(count))

    def output(self, count: int, options: str, check: checks.Check) -> Case:
        words = [AIDGEN, "build", self._file(MAIN_GAME, count), "-o", "{out}", *options.split()]
        return self._case(f"`build {options}`, {count:,} ships", command(words, check), "long")

    def odds(self, game: str, count: int, options: str) -> Case:
        words = [AIDGEN, "odds", self._file(game, count), *options.split()]
        check = (
            checks.files("odds.pdf")
            if "{out}" in options
            else checks.says("/" if "--json" in options else "%")
        )
        name = " ".join(["odds", *options.replace("{out}", "DIR").split()])
        return self._case(f"`{name}`, {count:,} {game} ships", command(words, check), _length(count))

    def handout(self, game: str, seats: int) -> Case:
        file = save(fleets.convention(game, seats, self.seed), self.folder / f"{game}-{seats}-seats.yaml")
        check = checks.everything(checks.files("handout.pdf"), checks.files("**/*.pdf", seats + 1))
        run = command([AIDGEN, "handout", file, "-o", "{out}"], check)
        return self._case(f"`handout`, {seats} {game} seats", run, "long")

    def preview(self, game: str, count: int) -> Case:
        run = save_to_update(AIDGEN, self._fleet(game, count))
        return self._case(f"`preview`, save to update, {count:,} {game} ships", run, "long")

    def api(self, game: str, count: int) -> Case:
        words = [sys.executable, "-c", API_SCRIPT, self._file(game, count), "{out}"]
        run = command(words, self._pdfs(game, count, AIDS))
        return self._case(f"`build(load(...))`, {count:,} {game} ships", run, _length(count))
