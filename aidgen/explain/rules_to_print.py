"""Loading rules together with the wording that their variants call for."""

from collections.abc import Sequence

from aidgen.files.workspace import Workspace
from aidgen.rules.loading import Named, load_rules
from aidgen.rules.rules import Rules


def rules_to_print(workspace: Workspace, game: Named, variants: Sequence[Named] = ()) -> Rules:
    """Like `load_rules`, and each sentence that a variant has made untrue gives way to generated words."""
    rules = load_rules(workspace, game, variants)
    if not rules.stale:
        return rules
    from aidgen.explain.restating import restated

    return restated(rules)
