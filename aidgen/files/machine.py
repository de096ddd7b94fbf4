"""Where this machine keeps its fonts and the user's settings."""

import os
import sys
from pathlib import Path


def font_folders() -> list[Path]:
    """The system's font folders, and then the user's."""
    home = Path.home()
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA", home), "Microsoft/Windows/Fonts")
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), local]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    return [
        Path("/usr/share/fonts"),
        Path("/usr/local/share/fonts"),
        home / ".local/share/fonts",
        home / ".fonts",
    ]


def settings_folder() -> Path:
    """The folder that `AIDGEN_CONFIG` names, or else the account's usual one."""
    from platformdirs import user_config_path

    return Path(os.environ.get("AIDGEN_CONFIG") or user_config_path("aidgen", appauthor=False))
