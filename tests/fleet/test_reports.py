"""Each file in bad/ lies beside the exact report that `aidgen check` gives for it."""

from pathlib import Path

import pytest

BAD = Path(__file__).with_name("bad")
NAMES = sorted(file.name.removesuffix(".report") for file in BAD.glob("*.report"))


def test_every_file_has_its_report():
    assert sorted(file.name for file in BAD.iterdir() if file.suffix != ".report") == NAMES != []


@pytest.mark.parametrize("name", NAMES)
def test_report(name, run, monkeypatch):
    monkeypatch.chdir(BAD)
    result = run("check", name, *(["--game", "delta-vector"] if name.endswith(".csv") else []))
    assert (result.exit_code, result.stderr) == (1, Path(f"{name}.report").read_text(encoding="utf-8"))
