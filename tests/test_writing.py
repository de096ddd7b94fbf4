import pytest

from aidgen.files.writing import file_name, write_files
from aidgen.problems import InputError


def test_a_failure_part_way_leaves_earlier_files(tmp_path):
    (tmp_path / "a.pdf").write_bytes(b"old")
    (tmp_path / "b.pdf").mkdir()
    with pytest.raises(InputError, match="cannot write"):
        write_files(tmp_path, [("a.pdf", b"new"), ("b.pdf", b"new")])
    assert (tmp_path / "a.pdf").read_bytes() == b"old"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.pdf", "b.pdf"]


def test_only_the_named_stale_files_go(tmp_path):
    write_files(tmp_path, [("stale.pdf", b""), ("mine.txt", b"")])
    write_files(tmp_path, [("new.pdf", b"")], replacing=["stale.pdf"])
    assert sorted(path.name for path in tmp_path.iterdir()) == ["mine.txt", "new.pdf"]


@pytest.mark.parametrize(
    ("text", "name"), [("../../Seat 1", "seat-1"), ("Żmija", "żmija"), ("CON", "con-file"), ("<>", "unnamed")]
)
def test_file_names_are_safe(text, name):
    assert file_name(text) == name
