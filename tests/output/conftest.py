import pytest

from aidgen.api import packs
from aidgen.handout.pack import PackFiles


@pytest.fixture
def ok(run):
    """Runs a command that must succeed, and gives what it printed."""

    def ok(*words):
        result = run(*words)
        assert result.exit_code == 0, result.output
        return result.output

    return ok


@pytest.fixture
def quick_packs(monkeypatch):
    """Packs that take no time to set, and that differ whenever the fleet does."""

    def pack_files(job, templates, html=False):
        fleet = job.fleet
        told = repr([fleet.scenario and fleet.scenario.data, [ship.data for ship in fleet.ships]])
        names = ["handout.pdf", *(f"pack-{seat.lower()}.pdf" for seat in fleet.seats)]
        return PackFiles({name: f"{name} {told}".encode() for name in names}, [], dict.fromkeys(names, "x"))

    monkeypatch.setattr(packs, "pack_files", pack_files)
