"""From a checked fleet, through pieces and pages, to the bytes of files. Nothing here touches the disk."""

from collections.abc import Iterator, Mapping

from aidgen.aids.registry import AIDS
from aidgen.api.collector import uncollected
from aidgen.export.exporter import Exporter
from aidgen.export.printout import Printout
from aidgen.export.registry import exporters
from aidgen.files.writing import OutputFile
from aidgen.fleet.model import Fleet
from aidgen.paper.documents import Document, Progress, document, job_for
from aidgen.print_options import PrintOptions
from aidgen.problems import refusal
from aidgen.rules.house_rules import doubtful_wording


class Rendering:
    """A fleet's aids, drawn and checked. Their files are made one at a time, as they are asked for."""

    def __init__(self, fleet: Fleet, options: Mapping[str, object], progress: Progress | None = None) -> None:
        self.settings = PrintOptions.of(fleet.print, options)
        self.job = job_for(fleet, self.settings, progress)
        self.exporters = _chosen_exporters(self.settings)
        self._aids = [aid for aid in AIDS if aid in self.settings.only]
        self._from_template: list[OutputFile] = []
        self._template_notes: list[str] = []
        if self.settings.template and "sheets" in self._aids:
            self._aids.remove("sheets")
            self._from_template, self._template_notes = self._run_template()
        self.documents = self._drawn()

    def _drawn(self) -> list[Document]:
        drawn = [document(aid, self.job) for aid in self._aids]
        documents = [each for each in drawn if each.pages]
        if not documents and not self._from_template:
            rules = self.job.fleet.rules
            message = f"{rules.game.name} has no {' or '.join(self.settings.only)} to print"
            hint = "add `sheet`, `strip`, `cards` or `tokens` to it"
            raise refusal(rules.place(), "nothing-to-print", message, hint)
        return documents

    def _run_template(self) -> tuple[list[OutputFile], list[str]]:
        from aidgen.html.custom_sheets import custom_sheets

        files, notes = custom_sheets(self.job)
        # Without Pango a template gives HTML, which stands in for the PDF.
        formats = ["png" if name.endswith(".png") else "pdf" for name, _ in files]
        kinds = (_kind("sheets", each) for each in formats)
        return [OutputFile(*file, kind) for file, kind in zip(files, kinds, strict=True)], notes

    @property
    def notes(self) -> list[str]:
        """What the user must know beyond the files, such as which markers were capped."""
        fleet = self.job.fleet
        read_since = map(str, fleet.rules.workspace.warnings_besides(fleet.problems))  # Such as the theme.
        doubts = doubtful_wording(fleet.rules.variants, fleet.rules.changes)
        return list(dict.fromkeys([*read_since, *doubts, *self._template_notes, *self.job.notes]))

    @property
    def kinds(self) -> list[str]:
        """The kinds of file that were asked for, even where the game has no such piece."""
        return [_kind(aid, name) for aid in self._aids for name in self.exporters]

    def files(self) -> Iterator[OutputFile]:
        """Each aid in each format that was asked for."""
        yield from self._from_template
        for made in self.documents:
            printout = Printout(made, self.job)
            for name, exporter in self.exporters.items():
                if exporter.only_of in (None, made.aid):
                    kind = _kind(made.aid, name)
                    yield from (OutputFile(*file, kind) for file in exporter.export(printout))
            self.job.progress(len(self.job.fleet.ships))


def _chosen_exporters(settings: PrintOptions) -> dict[str, Exporter]:
    chosen = {name: each for name, each in exporters().items() if name in settings.format}
    for name, exporter in chosen.items():
        aid = exporter.only_of
        if aid and aid not in settings.only:
            message = f"`{name}` is made of the {aid}"
            raise refusal(settings.place("only"), "wrong-value", message, f"add {aid} to `only`")
    return chosen


def _kind(aid: str, format_name: str) -> str:
    return f"{aid}/{format_name}"


def steps(fleet: Fleet, settings: PrintOptions) -> int:
    """What `progress` will add up to."""
    return len(fleet.ships) * sum(1 if AIDS[aid].card_stock else 2 for aid in settings.only)


@uncollected()
def render(fleet: Fleet, *, progress: Progress | None = None, **options: object) -> dict[str, bytes]:
    """The files that `build` would write, by name. `options` win over the fleet file's `print:`."""
    return {file.name: file.content for file in Rendering(fleet, options, progress).files()}
