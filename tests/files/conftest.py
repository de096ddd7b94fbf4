import pytest
import yaml

from aidgen.files import yaml_outline


@pytest.fixture(params=["libyaml", "pure"])
def either_parser(request, monkeypatch):
    """Runs a test with libyaml, and again with the pure parser that is all a browser has."""
    if request.param == "pure":
        monkeypatch.setattr(yaml_outline, "PARSER", yaml.BaseLoader)
