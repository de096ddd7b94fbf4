from aidgen.settings import Settings
from tests.conftest import ROOT


def test_the_manual_lists_every_print_option():
    text = (ROOT / "docs" / "printing.md").read_text("utf-8")
    assert [name for name in Settings.model_fields if f"| `--{name.replace('_', '-')}`" not in text] == []
