"""From a checked fleet, through pieces and pages, to the bytes of files. Nothing here touches the disk."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Self

from aidgen.aids.registry import AIDS
from aidgen.api.collector import uncollected
from aidgen.api.piece_choice import PieceChoice
from aidgen.api.printed_pieces import PrintedPieces
from aidgen.export.exporter import Exporter
from aidgen.export.printout import Printout
from aidgen.export.registry import exporters
from aidgen.files.output.record import REPRINT
from aidgen.files.writing import OutputFile
from aidgen.fleet.model import Fleet
from aidgen.paper.documents import Document, Progress, document, job_for
from aidgen.print_options import PrintOptions
from aidgen.problems import InputError, refusal
from aidgen.rules.house_rules import doubtful_wording

if TYPE_CHECKING:
    from aidgen.html.process import ReusedProcess

Earlier = Fleet | PrintedPieces
"""What a reprint may be compared with: the fleet as it was, or the pieces that were printed of it."""


class Rendering:
    """A fleet's aids, to be drawn all at once or in any order. Their files are made as they are asked for."""

    def __init__(
        self,
        fleet: Fleet,
        options: Mapping[str, object],
        progress: Progress | None = None,
        ships: str | Sequence[str] = (),
        changed: Earlier | None = None,
    ) -> None:
        names = [ships] if isinstance(ships, str) else ships
        self.settings = _settings(fleet, options, is_for_some_ships=bool(names))
        self.job = job_for(fleet, self.settings, progress)
        self.exporters = _chosen_exporters(self.settings)
        self.aids = [aid for aid in AIDS if aid in self.settings.only]
        earlier = printed_pieces(changed, **options) if isinstance(changed, Fleet) else changed
        self._choice = PieceChoice(self.job, names, earlier)
        self.reprint = self._choice.reprint
        self.drawn: dict[str, Document] = {}
        """The aids so far that have pages, apart from a template's sheets."""
        self._from_template: list[OutputFile] = []
        self._template_notes: list[str] = []

    def draw_all(self) -> Self:
        """Draws and checks every aid, and gives itself."""
        for aid in self.aids:
            list(self.drawing(aid))
        self.refuse_if_empty()
        return self

    @property
    def documents(self) -> list[Document]:
        """What is in `drawn`."""
        return list(self.drawn.values())

    def drawing(self, aid: str, process: "ReusedProcess | None" = None) -> Iterator[None]:
        """Draws one of `aids`, and pauses after each piece. A template runs in `process`, or in a new one."""
        if self.is_from_template(aid):
            yield from self._run_template(process)
            return
        pieces = []
        for piece in AIDS[aid].make(self.job):
            pieces.append(piece)
            yield
        made = document(aid, self.job, self._choice.pieces(aid, pieces))
        if made.pages:
            self.drawn[aid] = made

    def is_from_template(self, aid: str) -> bool:
        """Whether the user's own template draws this aid."""
        return aid == "sheets" and bool(self.settings.template)

    def refuse_if_empty(self) -> None:
        """Once every aid is drawn, raises `InputError` if none had a piece."""
        if not self._choice.has_pieces:
            raise self._nothing_to_print()

    def _nothing_to_print(self) -> InputError:
        rules, aids = self.job.fleet.rules, " or ".join(self.settings.only)
        if self.reprint and self.reprint.ships:
            message = f"no {aids} belong to {self.reprint.ships[0]} alone"
            return refusal(self.settings.place("only"), "nothing-to-print", message, "leave out `only`")
        hint = "add `sheet`, `strip`, `cards` or `tokens` to it"
        return refusal(rules.place(), "nothing-to-print", f"{rules.game.name} has no {aids} to print", hint)

    def _run_template(self, process: "ReusedProcess | None") -> Iterator[None]:
        from aidgen.html.custom_sheets import gradual_sheets

        files, self._template_notes = yield from gradual_sheets(self.job, process, self._choice.wants_sheet)
        # Without Pango a template gives HTML, which stands in for the PDF.
        formats = ["png" if name.endswith(".png") else "pdf" for name, _ in files]
        self._from_template = [
            self._file(*file, "sheets", each) for file, each in zip(files, formats, strict=True)
        ]

    def _file(self, name: str, content: bytes, aid: str, format_name: str) -> OutputFile:
        if self.reprint:
            return OutputFile(f"{REPRINT}/{name}", content, REPRINT)
        return OutputFile(name, content, _kind(aid, format_name))

    def printed_pieces(self) -> PrintedPieces:
        """All that the fleet's players hold once this is printed. A reprint of some ships cannot say."""
        return self._choice.printed()

    @property
    def notes(self) -> list[str]:
        """What the user must know beyond the files, such as which markers were capped."""
        fleet = self.job.fleet
        read_since = map(str, fleet.rules.workspace.warnings_besides(fleet.problems))  # Such as the theme.
        doubts = doubtful_wording(fleet.rules.changes)
        return list(dict.fromkeys([*read_since, *doubts, *self._template_notes, *self.job.notes]))

    @property
    def kinds(self) -> list[str]:
        """The kinds of file that were asked for, even where the game has no such piece."""
        if self.reprint:
            return [REPRINT]
        aids = (aid for aid in self.aids if not self.is_from_template(aid))
        return [_kind(aid, name) for aid in aids for name in self.exporters]

    def files(self) -> Iterator[OutputFile]:
        """Each aid in each format that was asked for."""
        for aid in self.aids:
            yield from self.files_of(aid)

    def files_of(self, aid: str) -> Iterator[OutputFile]:
        """One aid in each of those formats, once it is drawn."""
        if self.is_from_template(aid):
            yield from self._from_template
        elif aid in self.drawn:
            printout = Printout(self.drawn[aid], self.job)
            for name, exporter in self.exporters.items():
                if exporter.only_of in (None, aid):
                    yield from (self._file(*file, aid, name) for file in exporter.export(printout))
            self.job.progress(len(self.job.fleet.ships))


def _settings(fleet: Fleet, options: Mapping[str, object], is_for_some_ships: bool) -> PrintOptions:
    """The blank sheets that a file asks for belong to its whole build."""
    settings = PrintOptions.of(fleet.print, options)
    return (
        settings.model_copy({"blank": 0}) if is_for_some_ships and options.get("blank") is None else settings
    )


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
def render(
    fleet: Fleet,
    *,
    ships: str | Sequence[str] = (),
    changed: Earlier | None = None,
    progress: Progress | None = None,
    **options: object,
) -> dict[str, bytes]:
    """The files that `build` would write, by name. `options` win over the fleet file's `print:`.

    With `ships`, by name or tag, they hold only those ships' own pieces. With `changed`, they hold only the
    pieces that differ from that fleet's, or from what `printed_pieces` gave. Both go in `reprint/`.
    """
    if not isinstance(changed, Earlier | None):
        raise TypeError("`render` reads no output folder: give `changed` a fleet, or its `printed_pieces`")
    rendering = Rendering(fleet, options, progress, ships, changed)
    return {file.name: file.content for file in rendering.draw_all().files()}


@uncollected()
def printed_pieces(fleet: Fleet, **options: object) -> PrintedPieces:
    """What a whole build with these print options prints, to give later as `changed`."""
    return Rendering(fleet, options).draw_all().printed_pieces()
