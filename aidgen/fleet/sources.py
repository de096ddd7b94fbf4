"""The files that hold ships, each as a document in the shape of a fleet file."""

from pathlib import Path

from aidgen.fleet.report import Report
from aidgen.reading.data import Map
from aidgen.reading.yaml_text import read_yaml
from aidgen.rules.rules import Rules

FLEET_KEYS = {
    key: key for key in ("format", "game", "title", "variants", "print", "classes", "ships", "scenario")
}


class Source:
    """One file. `head` is what it says before the rules are known: its game and variants."""

    def __init__(self, path: Path, report: Report) -> None:
        self.files = [path]
        self.head = report.keyed(read_yaml(path, blanks=True), FLEET_KEYS)

    def document(self, rules: Rules, report: Report) -> Map:
        return self.head
