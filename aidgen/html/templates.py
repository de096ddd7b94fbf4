"""From a template and its names to HTML that stands alone, within the limits on time and memory."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from aidgen.files.limited_process import Allowance, ThisProcess
from aidgen.files.writing import write_files
from aidgen.html.assets import Inliner
from aidgen.html.conversion import Converter, ReadingHook
from aidgen.html.page_source import Html
from aidgen.html.process import refusing_runaways
from aidgen.html.runner import TemplateRunner
from aidgen.html.template_files import BUILT_IN, TemplateFiles

T = TypeVar("T")
RUN_SECONDS, RUN_SECONDS_A_SHIP = 5, 0.1
RUN_MEMORY, RUN_MEMORY_A_SHIP = 256 * 2**20, 2**18
INLINING = Allowance(seconds=10, memory=2**30)  # Before `_for_ships` adds to it.


def _for_ships(allowance: Allowance, ships: int) -> Allowance:
    return Allowance(
        allowance.seconds + RUN_SECONDS_A_SHIP * ships, allowance.memory + RUN_MEMORY_A_SHIP * ships
    )


class Templates:
    """The templates among some files, run in a process. `ships` is always how many a document is about."""

    def __init__(self, files: TemplateFiles, process: ThisProcess) -> None:
        self.files, self.process = files, process
        with refusing_runaways("starting this template", INLINING, files.place_of, "close other programs"):
            self._runner = process.keep(INLINING, TemplateRunner, files.access)
            self._inliner = process.keep(INLINING, Inliner, files.access)

    def begin(self, names: Mapping[str, Any], on_reading: ReadingHook | None = None) -> None:
        """Gives the next runs these names, and nothing of the runs before."""
        self.files.forget_sources()
        self._run(len(names.get("ships", ())), TemplateRunner.begin, Converter(on_reading).converted(names))

    def render(self, name: str, ships: int) -> str:
        """A template's output."""
        return self._run(ships, TemplateRunner.render, name, ships)

    def render_all_ships(self, name: str, ships: int) -> str:
        """A sheet template's output. Raises `NeedsOneShip` if it is for one ship at a time."""
        return self._run(ships, TemplateRunner.render_all_ships, name)

    def render_ship(self, name: str, index: int) -> str:
        """A sheet template's output for one of `ships`."""
        return self._run(1, TemplateRunner.render_ship, name, index)

    def standing_alone(self, source: str, ships: int, shares_a_file: bool = False) -> Html:
        """The output with its style sheets, pictures and fonts inside it."""
        allowance = _for_ships(INLINING, ships)
        with refusing_runaways("reading these styles", allowance, self.files.place_of, "use smaller files"):
            return self.process.call(allowance, Inliner.standing_alone, self._inliner, source, shares_a_file)

    def _run(self, ships: int, method: Callable[..., T], *arguments: object) -> T:
        allowance = _for_ships(Allowance(RUN_SECONDS, RUN_MEMORY), ships)
        with refusing_runaways("running this template", allowance, self.files.place_of, "simplify it"):
            return self.process.call(allowance, method, self._runner, *arguments)


def built_in_names() -> list[str]:
    """The name of each built-in template."""
    return sorted(file.name for file in BUILT_IN.iterdir())


def copy_templates(folder: Path) -> list[Path]:
    """Writes those of the built-in templates that the folder lacks."""
    wanted = [name for name in built_in_names() if not (folder / name).exists()]
    return write_files(folder, [(name, (BUILT_IN / name).read_bytes()) for name in wanted])
