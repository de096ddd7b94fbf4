"""A label for what a variant itself adds renames nothing."""

import pytest

from aidgen import MemoryWorkspace
from aidgen.rules.loading import Named, load_rules
from aidgen.rules.stale_text import has_renames

FILES = {
    "adds.yaml": "variant: Adds\noptions: {luck: {add: true, value: 2}}\nlabels: {luck: Fortune}\n",
    "bare.yaml": "variant: Bare\noptions: {luck: {add: true, value: 2}}\n",
    "labels.yaml": "variant: Labels\nbuilds_on: bare.yaml\nlabels: {luck: Fortune}\n",
    "core.yaml": "variant: Core\nlabels: {top_speed: Flank speed}\n",
}


@pytest.mark.parametrize(
    ("file", "renames"), [("adds.yaml", False), ("labels.yaml", True), ("core.yaml", True)]
)
def test_only_a_label_for_what_was_there_already_is_a_rename(file, renames):
    rules = load_rules(MemoryWorkspace(FILES), Named("battlestations"), [Named(file)])
    assert has_renames(rules.changes) == renames
