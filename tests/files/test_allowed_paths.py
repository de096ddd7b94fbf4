from pathlib import Path, PureWindowsPath

from aidgen.files.workspace import MemoryWorkspace
from aidgen.problems import COMMAND_LINE, Place


def test_a_file_named_like_the_command_has_none_of_its_freedom():
    workspace, outside = MemoryWorkspace({}), Path("/elsewhere/diary.txt")
    assert workspace.allows(outside, COMMAND_LINE)
    assert not workspace.allows(outside, Place("club/aidgen", 3))
    assert not Place(COMMAND_LINE.file, 3).is_command_line


def test_a_path_on_another_drive_is_refused_before_it_is_followed():
    workspace, followed = MemoryWorkspace({}), []
    workspace.real = followed.append
    assert not workspace.is_within(PureWindowsPath("//server/share/logo.png"), [Path("club")])
    assert followed == []
