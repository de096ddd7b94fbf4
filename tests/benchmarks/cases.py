"""Every piece of work that is timed. Each is made, with its input, when a group first asks for it."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from sysconfig import get_path

from aidgen.files.builtin import TEMPLATES
from tests.benchmarks import baseline, checks, edits, fleets
from tests.benchmarks.formats import save
from tests.benchmarks.peers.content import prepare
from tests.benchmarks.preview import save_to_update
from tests.benchmarks.timing import MEMORY_GAUGE, Case, Length, Sample, command

AIDGEN = Path(get_path("scripts")) / "aidgen"
MAIN_GAME = "battlestations"  # The one that the peers draw, with one sheet to a page.
AIDS = ("sheets", "tracks", "cards", "tokens")
TEMPLATE = "html/my-sheet.html.j2"  # For Delta Vector.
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
        case = self.made.setdefault(name, Case(name, run, length))
        if length == "race":
            case.length = length
        return case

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

    def _peers_folder(self, count: int) -> Path:
        folder = self.folder / f"peers-{count}"
        return folder if folder.exists() else prepare(self._fleet(MAIN_GAME, count), folder)

    def _baseline(self) -> Path:
        folder = self.folder / "baseline"
        if not folder.exists():
            baseline.install(folder)
        return folder

    def _of_release(
        self, old: bool, name: str, words: Sequence[str | Path], check: checks.Check, length: Length = "race"
    ) -> Case:
        """A command of today's code, or if `old` of the baseline's."""
        if not old:
            return self._case(name, command([AIDGEN, *words], check), length)
        folder = self._baseline()
        run = command([folder / "bin" / "aidgen", *words], check, settings={"PYTHONPATH": str(folder)})
        return self._case(f"{name}, release {baseline.RELEASE}", run, length)

    def warm_typst(self, count: int) -> Case:
        folder = self.folder / f"edited-{count}"  # Its own, since it changes the data.
        shutil.copytree(self._peers_folder(count), folder, dirs_exist_ok=True)
        words = [self.peers_python, "with_warm_typst.py", "{out}/sheets.pdf"]
        run = command(words, checks.files("sheets.pdf"), folder, times_itself=True)
        return self._case(f"Typst, warm, after an edit to {count:,} sheets", run, "race")

    def peer(self, tool: str, count: int) -> Case:
        folder = self._peers_folder(count)
        settings = {"FONTCONFIG_FILE": str(folder / "fonts.conf")}
        words = [self.peers_python, f"with_{tool.lower()}.py", "{out}/sheets.pdf"]
        check = checks.everything(self._pdfs(MAIN_GAME, count, ()), checks.in_our_font)
        length = _length(count, "race") if tool == "Typst" else "once"
        return self._case(f"{tool}, {count:,} sheets", command(words, check, folder, settings), length)

    def sheets(self, count: int) -> Case:
        words = [AIDGEN, "build", self._file(MAIN_GAME, count), "--only", "sheets", "-o", "{out}"]
        run = command(words, self._pdfs(MAIN_GAME, count, ()))
        return self._case(f"aidgen, {count:,} sheets", run, _length(count, "race"))

    def all_aids(self, game: str, count: int, if_large: Length = "long") -> Case:
        run = command(
            [AIDGEN, "build", self._file(game, count), "-o", "{out}"], self._pdfs(game, count, AIDS)
        )
        return self._case(f"aidgen, all four aids, {count:,} {game} ships", run, _length(count, if_large))

    def memory(self, game: str, count: int, aids: tuple[str, ...] = AIDS) -> Case:
        """A large build has two processes, and the stopwatch would give only the larger one's memory."""
        words = [AIDGEN, "build", self._file(game, count), "--only", ",".join(aids), "-o", "{out}"]
        run = command(words, self._pdfs(game, count, aids), meter=MEMORY_GAUGE)
        return self._case(
            f"The memory of all processes: {', '.join(aids)}, {count:,} {game} ships", run, "once"
        )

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

    def handout(self, game: str, seats: int, old: bool = False) -> Case:
        file = save(fleets.convention(game, seats, self.seed), self.folder / f"{game}-{seats}-seats.yaml")
        check = checks.everything(checks.files("handout.pdf"), checks.files("**/*.pdf", seats + 1))
        return self._of_release(
            old, f"`handout`, {seats} {game} seats", ["handout", file, "-o", "{out}"], check
        )

    def png(self, count: int, old: bool = False) -> Case:
        words = ["build", self._file(MAIN_GAME, count), "--format", "png", "-o", "{out}"]
        check = checks.files("sheets-*.png", count)
        return self._of_release(old, f"`build --format png`, {count:,} ships", words, check)

    def template(self, count: int, old: bool = False) -> Case:
        """Each release sets the template that comes with it."""
        templates = self._baseline() / "aidgen" / "templates" if old else TEMPLATES
        words = ["build", self._file("delta-vector", count), "--only", "sheets", "-o", "{out}"]
        words += ["--template", templates / TEMPLATE]
        name = f"`build --template`, {count:,} ships"
        return self._of_release(old, name, words, checks.files("sheets.pdf"), "long")

    def diagrams(self, count: int) -> Case:
        file = save(fleets.tanks(count, self.seed), self.folder / f"tanks-{count}.yaml")
        run = command([AIDGEN, "build", file, "--only", "sheets", "-o", "{out}"], checks.files("sheets.pdf"))
        return self._case(f"Sheets with boxes on a picture, {count:,} tanks", run)

    def attack(self, game: str, count: int) -> Case:
        """The attacker is the best armed of the first twelve, so it is the same in a larger fleet."""
        first = self._fleet(game, count)["ships"][:12]
        attacker = max(
            first, key=lambda ship: len(ship.get("weapons", ())) + ship.get("layout", "").count("CA")
        )
        words = [AIDGEN, "odds", self._file(game, count), "--attacker", attacker["name"]]
        run = command(words, checks.says(f"Attacks by {attacker['name']}", "%"))
        return self._case(f"`odds --attacker`, {count:,} {game} ships", run, "long")

    def next_game(self, game: str, count: int) -> Case:
        run = command(
            [AIDGEN, "next", self._file(game, count), "-o", "{out}/next.yaml"], checks.files("next.yaml")
        )
        return self._case(f"`next`, {count:,} {game} ships", run)

    def changed(self, game: str, count: int) -> Case:
        """One ship has gained a note since the whole fleet was built."""
        fleet, folder = self._fleet(game, count), self.folder / f"{game}-{count}-changed"
        folder.mkdir(exist_ok=True)
        file, built = save(fleet, folder / "fleet.yaml"), folder / "built"
        subprocess.run([AIDGEN, "build", file, "-o", built], capture_output=True, check=True)
        first, *others = fleet["ships"]
        save(fleet | {"ships": [first | {"notes": "Back from the yard."}, *others]}, file)
        check = checks.everything(checks.says(first["name"]), checks.files("reprint/sheets.pdf"))
        run = command([AIDGEN, "build", file, "--since", built, "-o", "{out}"], check)
        return self._case(f"A reprint of what changed, {count:,} {game} ships", run)

    def preview(self, game: str, count: int) -> Case:
        run = save_to_update(AIDGEN, self._fleet(game, count))
        return self._case(f"`preview`, save to update, {count:,} {game} ships", run, "long")

    def edit(self, count: int) -> Case:
        run = edits.edit_to_sheet(self._fleet(MAIN_GAME, count))
        return self._case(f"aidgen, after an edit to {count:,} ships", run, "race")

    def key(self, game: str, count: int) -> Case:
        run = edits.key_to_sheet(AIDGEN, self._fleet(game, count))
        return self._case(f"A key in the studio, {count:,} {game} ships", run, "once")

    def api(self, game: str, count: int) -> Case:
        words = [sys.executable, "-c", API_SCRIPT, self._file(game, count), "{out}"]
        run = command(words, self._pdfs(game, count, AIDS))
        return self._case(f"`build(load(...))`, {count:,} {game} ships", run, _length(count, "race"))
