"""What an outline means once its aliases and `<<` merges are followed."""

from aidgen.files.edits.value_text import AsRead
from aidgen.files.outline import OutlineNode
from aidgen.problems import DataPath

MERGE = "<<"


def followed(node: OutlineNode) -> OutlineNode:
    """What an alias repeats. Anything else is itself."""
    return node.target or node


def merged_entries(node: OutlineNode) -> dict[str, OutlineNode]:
    """The values that a set of keys has from its `<<`, whether or not it replaces them."""
    merge = node.child(MERGE)
    if merge is None:
        return {}
    sources = followed(merge).children if followed(merge).kind == "list" else [merge]
    entries: dict[str, OutlineNode] = {}
    for source in reversed(sources):
        entries |= all_entries(followed(source))
    return entries


def all_entries(node: OutlineNode) -> dict[str, OutlineNode]:
    """The values of a set of keys: those that it merges in, and its own."""
    own = {str(child.key.text): child for child in node.children if child.key and child.key.text != MERGE}
    return merged_entries(node) | own


def written_at(top: OutlineNode, path: DataPath) -> OutlineNode | None:
    """Where the value at a path is written, which may be under an anchor elsewhere."""
    node: OutlineNode | None = top
    for step in path:
        if node is None:
            break
        holder = followed(node)
        node = holder.child(step) or merged_entries(holder).get(str(step))
    return node


def value_of(node: OutlineNode) -> AsRead:
    """A value as the reader gives it."""
    node = followed(node)
    if node.kind == "keys":
        return {key: value_of(each) for key, each in all_entries(node).items()}
    if node.kind == "list":
        return [value_of(each) for each in node.children]
    return None if not node.style and node.text in ("null", "~") else node.text


def uses(top: OutlineNode) -> dict[OutlineNode, list[OutlineNode]]:
    """The aliases of each anchor that has any, in the order of the text."""
    found: dict[OutlineNode, list[OutlineNode]] = {}
    for node in top.walk():
        if node.target:
            found.setdefault(node.target, []).append(node)
    return found


def lineage(node: OutlineNode) -> list[OutlineNode]:
    """A value and all that hold it, from the top down."""
    return [*lineage(node.parent), node] if node.parent else [node]
