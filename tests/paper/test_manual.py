from aidgen.print_options import PrintOptions
from tests.conftest import ROOT


def test_the_manual_lists_every_print_option():
    text = (ROOT / "docs" / "printing.md").read_text("utf-8")
    assert [name for name in PrintOptions.model_fields if f"| `--{name.replace('_', '-')}`" not in text] == []
