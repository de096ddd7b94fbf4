"""Parting a value from the aliases and merges that share it, before an edit. No value changes here."""

import re

from aidgen.files.edits.draft import Draft, Unwritable
from aidgen.files.edits.saved_text import Splice
from aidgen.files.edits.value_text import Verbatim
from aidgen.files.edits.yaml_aliases import MERGE, lineage, merged_entries, uses, value_of
from aidgen.files.outline import OutlineNode
from aidgen.problems import DataPath


def own_holder(draft: Draft, path: DataPath, keeps_keys: bool = False) -> OutlineNode:
    """Makes the list or set of keys at a path one that is written there and repeated nowhere.

    The bare pair in `[gun: 3]` gets braces, unless the edit `keeps_keys` as they are.
    """
    while True:
        node, left = draft.top.deepest(path)
        if node.target:
            _write_out_alias(draft, node, node.target)
        elif _hand_over_one(draft, lineage(node)):
            continue
        elif node.style == "pair" and (left or not keeps_keys):
            draft.splice([Splice(node.start, node.start, "{"), Splice(node.end, node.end, "}")])
        elif not left:
            return node
        elif left[0] in merged_entries(node):
            key = str(left[0])
            draft.insert(node, len(node.children), key, value_of(merged_entries(node)[key]))
        else:
            raise Unwritable


def _write_out_alias(draft: Draft, alias: OutlineNode, target: OutlineNode) -> None:
    """A set of keys becomes a merge, so that it still follows its anchor in all that is not edited."""
    is_merge = target.kind == "keys"
    draft.replace(alias, {MERGE: Verbatim(f"*{alias.anchor}")} if is_merge else value_of(target))


def release(draft: Draft, node: OutlineNode) -> OutlineNode:
    """Hands the anchors within a value that is about to go over to their uses elsewhere. Gives it again."""
    address = draft.address(node)
    while True:
        within = list(node.walk())
        if not _hand_over_one(draft, within, but_for=set(within)):
            return node
        node = draft.at(address)


def _hand_over_one(draft: Draft, nodes: list[OutlineNode], but_for: set[OutlineNode] | None = None) -> bool:
    """Moves one of their anchors to its first alias, with a copy of its value. False if none is used."""
    anchored = [node for node in nodes if node.anchor and node.kind != "alias"]
    aliases = uses(draft.top) if anchored else {}
    for node in anchored:
        if set(aliases.get(node, ())) - (but_for or set()):
            copy = draft.replacing(aliases[node][0], value_of(node), node.anchor)
            draft.splice([_without_anchor(draft.text, node), *copy])
            return True
    return False


def _without_anchor(text: str, node: OutlineNode) -> Splice:
    start = text.index("&", node.lead)
    end = start + 1 + len(node.anchor or "")
    if re.match(r" +[^\s#]", text[end : end + 80]):
        return Splice(start, len(text) - len(text[end:].lstrip(" ")))
    return Splice(len(text[:start].rstrip(" ")), end)


def unmerge(draft: Draft, holder: OutlineNode, key: str | int) -> OutlineNode:
    """If a holder has this key from a `<<`, writes out all that it has so. Gives the holder again."""
    merge, address = holder.child(MERGE), draft.address(holder)
    if merge is None or key not in merged_entries(holder):
        return holder
    values = {name: value_of(each) for name, each in merged_entries(holder).items() if not holder.child(name)}
    index = holder.children.index(merge)
    for name, value in reversed(values.items()):
        draft.insert(draft.at(address), index + 1, name, value)
    draft.remove(release(draft, draft.at((*address, index))))
    return draft.at(address)


def stand_alone(draft: Draft, node: OutlineNode) -> OutlineNode:
    """Frees a value of every anchor and alias, so that it means the same anywhere. Gives it again."""
    address = draft.address(node)
    node = release(draft, node)
    while alias := next((each for each in node.walk() if each.target), None):
        draft.replace(alias, value_of(alias))
        node = draft.at(address)
    draft.splice([_without_anchor(draft.text, each) for each in node.walk() if each.anchor])
    return draft.at(address)
