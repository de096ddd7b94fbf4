"""Random files in every style, random edits, and what must hold after each.

`python -m tests.files.random_edits COUNT [FILE...]` runs far more of them than the tests do.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path
from random import Random

import yaml

from aidgen.files.editing import FileEditor
from aidgen.files.text import decoded

WORDS = [
    *("Anne", "two words", "3", "-1", "No", "null", "~", "", " padded ", "Why?", "a: b", "a, b", "Escort #2"),
    *(
        "[x]",
        "{y}",
        "*star",
        "&amp",
        "!",
        "- dash",
        "10:00",
        "it's",
        'say "hi"',
        "C:\\a",
        "é",
        "Żmija",
        "大和",
    ),
    *("🚀", "tab\there", "one\ntwo\n", "one\n\ntwo", " in\ndent\n", "end\n\n", "# not\n# comments\n", "---"),
    *("\u2028", "\x85", "\x07", "%", "@a", "|", ">", "? q", "a\r\nb"),
]
KEYS = ["name", "side", "crew", "thrust", "two words", "a:b", "7", "é", "why?", "#1"]
CODECS = ["utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "cp1251", "shift-jis"]


def random_value(rng, depth=0):
    kind = rng.random() + depth * 0.2
    if kind < 0.25:
        return {key: random_value(rng, depth + 1) for key in rng.sample(KEYS, rng.randrange(4))}
    if kind < 0.45:
        return [random_value(rng, depth + 1) for _ in range(rng.randrange(4))]
    return None if rng.random() < 0.05 else rng.choice(WORDS)


class RandomFile:
    """YAML in mixed styles. `owners` has the path of the entry that each comment belongs to, if any."""

    def __init__(self, rng, with_aliases):
        self.rng, self.with_aliases = rng, with_aliases
        self.owners, self.anchors = {}, {}
        self.text = self.comment(None, "", "\n", 0.5) + "first: 1\n" + self.block((), "", "keys")

    def comment(self, owner, before, after, chance=0.25):
        if self.rng.random() > chance:
            return ""
        self.owners[name := f"# c{len(self.owners)}c"] = owner
        return before + name + after

    def scalar(self):
        return self.rng.choice(["a", "b c", "4", "'q # r'", '"d\\n"', "null", "é", "[]", "{}"])

    def keys(self, kind):
        count = self.rng.randint(1, 4)
        return self.rng.sample(KEYS[:5], count) if kind == "keys" else range(count)

    def alias(self, kind=None):
        names = [name for name, its in self.anchors.items() if kind in (None, its)]
        return "*" + self.rng.choice(names) if names and self.rng.random() < 0.2 else ""

    def anchor(self):
        return f"a{self.rng.randrange(10**6)}" if self.with_aliases and self.rng.random() < 0.2 else ""

    def block(self, path, margin, kind):
        text = f"{margin}<<: {merge}\n" if kind == "keys" and (merge := self.alias("keys")) else ""
        for step in self.keys(kind):
            here = (*path, step)
            if text:
                text += self.rng.choice(["", "", "\n"]) + self.comment(
                    path or None, f"\n{margin}", "\n\n", 0.1
                )
            text += self.comment(here, margin, "\n")
            text += margin + (f"{step}:" if kind == "keys" else "-") + self.value(here, margin, kind)
        return text

    def value(self, path, margin, holder):
        ending = self.comment(path, "  ", "") + "\n"
        if alias := self.alias():
            return f" {alias}{ending}"
        anchor, roll = self.anchor(), self.rng.random() + len(path) * 0.12
        kind = self.rng.choice(["keys", "list"])
        if roll < 0.6:
            step = self.rng.choice(["  ", "    ", "" if (holder, kind) == ("keys", "list") else "  "])
            lines = self.block(path, margin + step, kind)
            is_compact = holder == "list" and ending == "\n" and not anchor and lines.lstrip()[0] != "#"
            text = lines[len(margin) + 1 :] if is_compact else ending + lines
        elif roll < 0.85:
            text = " " + self.flow(path, margin, kind) + ending
        elif roll < 0.97:
            header = self.rng.choice(["|", ">", "|-", "|+"])
            kind, text = "text", f" {header}{ending}{margin}  one\n{margin}  # two\n"
        else:
            kind, text = (
                "text",
                self.rng.choice([f" {self.scalar()}"] * 8 + ["", f"\n{margin}  low"]) + ending,
            )
        if anchor:
            self.anchors[anchor] = kind
        return f" &{anchor}{text}" if anchor else text

    def flow(self, path, margin, kind, on_one_line=False):
        entries = []
        for step in self.keys(kind):
            value = self.alias() or self.scalar()
            if self.rng.random() < 0.2 and len(path) < 4:
                value = self.flow((*path, step), margin, self.rng.choice(["keys", "list"]), True)
            elif kind == "list" and self.rng.random() < 0.1:
                value = "gun: 3"
            entries.append(((*path, step), f"{step}: {value}" if kind == "keys" else value))
        opening, closing = "{}" if kind == "keys" else "[]"
        if on_one_line or self.rng.random() < 0.6:
            return opening + ", ".join(text for _, text in entries) + closing
        lines, inner = "", margin + "    "
        for here, text in entries:
            comma = self.rng.choice(["", ","]) if here == entries[-1][0] else ","
            lines += (
                f"{self.comment(here, inner, chr(10))}{inner}{text}{comma}{self.comment(here, ' ', '')}\n"
            )
        return f"{opening}\n{lines}{margin}  {closing}"


def plain(data):
    """A copy in which nothing is shared."""
    return json.loads(json.dumps(data))


def paths_in(data, path=()):
    steps = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for step in steps:
        yield (*path, step)
        yield from paths_in(data[step], (*path, step))


def at(data, path):
    return at(data[path[0]], path[1:]) if path else data


def put_somewhere(rng, data, value):
    """Adds a value to the data, and gives its path."""
    path = rng.choice([(), *(path for path in paths_in(data) if isinstance(at(data, path), dict | list))])
    holder = at(data, path)
    if isinstance(holder, list):
        holder.insert(index := rng.randint(0, len(holder)), value)
        return (*path, index)
    key = rng.choice([key for key in (*KEYS, f"k{rng.random()}") if key not in holder])
    if rng.random() < 0.2 and not path:
        holder[key] = {"inner": [value]}
        return (key, "inner", 0)
    holder[key] = value
    return (*path, key)


def random_edit(rng, data):
    """Edits plain data, and gives the name and arguments of the same edit for a `FileEditor`."""
    name, path = rng.choice(["set", "add", "remove", "move"]), rng.choice(list(paths_in(data)))
    value = random_value(rng)
    if name == "set":
        at(data, path[:-1])[path[-1]] = value
        return name, path, value
    if name == "add" or len(data) == len(path) == 1:
        return "add", put_somewhere(rng, data, value), value
    value = at(data, path[:-1]).pop(path[-1])
    if name == "remove":
        return name, path
    target = put_somewhere(rng, data, value)
    if isinstance(path[-1], str) and target[:-1][: len(path)] == path:
        del data[target[0]]
        return "remove", path
    return name, path, target


def check_edit(rng, editor, file, codec):
    """Makes a random edit, which must read back with both parsers. Gives it, and the text afterwards."""
    expected = plain(editor.data)
    name, *arguments = edit = random_edit(rng, expected)
    before = editor.content
    try:
        getattr(editor, name)(*arguments)
        text = decoded(editor.content, file, codec)[0]
        assert FileEditor(editor.content, file, codec).data == expected
        if file.endswith(".json"):
            json.loads(text)
        else:
            assert _events(text, yaml.BaseLoader) == _events(text, yaml.CBaseLoader)
    except Exception as error:
        error.add_note(f"{edit}\n{before.decode(codec, 'replace')}")
        raise
    return edit, text


def _events(text, loader):
    return [(type(event), getattr(event, "value", None)) for event in yaml.parse(text, loader)]


def check_yaml(seed):
    """A few edits of one random file. After the first, the right comments are left, and the other lines."""
    rng = Random(seed)
    made = RandomFile(rng, with_aliases=seed % 2)
    codec, line_end = rng.choice(CODECS), rng.choice(["\n", "\n", "\r\n", "\r"])
    text = made.text.removesuffix(rng.choice(["\n", "", ""]))
    content = text.replace("\n", line_end).encode(codec, "replace").replace(b"?", b"e")
    editor = FileEditor(content, "f.yaml", codec)
    assert editor.content == content
    (name, path, *rest), after = check_edit(rng, editor, "f.yaml", codec)
    story = f"{name} {path} {rest}\n{text}\n=====\n{after}"
    left = Counter(re.findall(r"# c\d+c", after))
    for comment, owner in made.owners.items():
        is_within = owner is not None and owner[: len(path)] == path
        if name == "remove":
            assert left[comment] == (0 if is_within else 1), story
        elif not (name == "set" and is_within):
            assert left[comment] == 1, story
    assert set(re.findall(r"\r\n?|\n", editor.content.decode(codec, "replace"))) <= {line_end}
    if "&" not in text and name != "move" and not re.search(r"[|>]", text):
        _check_bytes_kept(decoded(content, "f.yaml", codec)[0], after, path, story)
    for _ in range(3):
        check_edit(rng, editor, "f.yaml", codec)


def _check_bytes_kept(before, after, path, story):
    """Every value that the edit does not lead through, or into, is written just as it was."""

    def untouched(node, here):
        if here[: len(path)] == path:
            return
        if path[: len(here)] != here:
            yield before[node.start_mark.index : _last(node).end_mark.index]
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                yield from untouched(value, (*here, key.value))
        elif isinstance(node, yaml.SequenceNode):
            for index, value in enumerate(node.value):
                yield from untouched(value, (*here, index))

    offset = 0
    for written in untouched(yaml.compose(before, yaml.BaseLoader), ()):
        offset = after.find(written, offset)
        assert offset >= 0, story


def _last(node):
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return node
    return _last(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])


def check_json(seed):
    rng = Random(seed)
    data = {"first": 1, "more": random_value(rng), "list": [random_value(rng), 2.5, True]}
    codec = rng.choice(CODECS)
    editor = FileEditor(json.dumps(data, indent=rng.choice([None, 2, "\t"])).encode(codec), "f.json", codec)
    for _ in range(4):
        check_edit(rng, editor, "f.json", codec)


def check_file(path, seed):
    """One edit of a real file. Adding or moving loses no comment."""
    editor = FileEditor(content := path.read_bytes(), path.name)
    (name, *_), after = check_edit(Random(seed), editor, path.name, "utf-8")
    if name in ("add", "move"):
        assert all(comment in after for comment in re.findall(r"(?<!\S)# .*", content.decode()))


if __name__ == "__main__":
    for seed in range(int(sys.argv[1])):
        for name in sys.argv[2:]:
            check_file(Path(name), seed)
        if not sys.argv[2:]:
            check_yaml(seed)
            check_json(seed)
