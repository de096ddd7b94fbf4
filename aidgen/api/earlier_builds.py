"""Finding, in the records of output folders, the build that `--changed` compares with."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from aidgen.aids.registry import AIDS
from aidgen.api.origins import fleet_identity
from aidgen.api.printed_pieces import PrintedPieces
from aidgen.files.output.record import BuildRecord, read_record
from aidgen.files.writing import default_folder
from aidgen.fleet.model import Fleet
from aidgen.problems import Place, refusal


def last_build(fleet: Fleet, folder: Path) -> PrintedPieces:
    """The last whole build of this fleet, or else of the one that it was made from. It may have no aids.

    Where the earlier fleet had only a reprint of what had changed, its players hold all of its pieces too.
    """
    found = PrintedPieces({})
    for build, source in _builds_by_preference(fleet, folder):
        found = PrintedPieces({**build.aids, **found.aids}, found.source if found.aids else source)
        if found.aids.keys() >= set(AIDS):
            break
    return found


def _builds_by_preference(fleet: Fleet, folder: Path) -> Iterator[tuple[BuildRecord, str]]:
    own = [(each, fleet.files) for each in (folder, default_folder(fleet.files))]
    before = [(each, fleet.follows) for each in _usual_folders(fleet.follows, folder)]
    for is_whole, places in ((True, [*own, *before]), (False, before)):
        for where, files in places:
            identity = fleet_identity(fleet.rules.workspace, files, where)
            for build in read_record(where).builds:
                if build.is_whole == is_whole and build.is_of(identity):
                    yield build, _named(build, where, files)


def _usual_folders(files: Sequence[Path], folder: Path) -> Iterator[Path]:
    """This build's own, the one beside it that has the earlier fleet's name, and that fleet's default."""
    if files:
        yield from dict.fromkeys((folder, folder.parent / files[0].stem, default_folder(files)))


def _named(build: BuildRecord, folder: Path, files: Sequence[Path]) -> str:
    return f"the last {'build' if build.is_whole else 'reprint'} of {files[0].name} in {folder}"


def build_in(folder: Path) -> PrintedPieces:
    """The last whole build in this folder, of whatever fleet. Raises `InputError` if there is none."""
    builds = sorted(read_record(folder).builds, key=lambda build: build.is_whole)
    aids = {aid: printed for build in builds for aid, printed in build.aids.items()}
    if not aids:
        hint = "name the folder that `aidgen build` wrote into"
        raise refusal(Place(str(folder)), "no-earlier-build", "there is no record of a build here", hint)
    return PrintedPieces(aids, f"the last build in {folder}")
