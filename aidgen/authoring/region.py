"""The paper that is usual where the user lives."""

import os
import re
import subprocess
import sys
from contextlib import suppress

# The territories for which Unicode's CLDR gives US Letter.
LETTER = frozenset(["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"])
_WINDOWS_REGION = r"Control Panel\International"


def usual_paper() -> str:
    """`letter` or `a4`, as a print option names it."""
    return "letter" if territory(_locale()) in LETTER else "a4"


def territory(locale: str) -> str:
    """From `en_US.UTF-8` or `zh-Hans-CN`, or from macOS's `en_US@rg=gbzzzz`, where `rg` is the region."""
    found = re.search(r"\brg=([a-z]{2})", locale) or re.search(r"[_-]([A-Z]{2})(?![A-Za-z])", locale)
    return found[1].upper() if found else ""


def _locale() -> str:
    """On Windows and macOS the system's setting comes before LANG, which terminals set to suit themselves."""
    chosen = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER")
    return chosen or _system_locale() or os.environ.get("LANG", "")


def _system_locale() -> str:
    if sys.platform == "win32":
        import winreg

        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, _WINDOWS_REGION) as key:
            return str(winreg.QueryValueEx(key, "LocaleName")[0])
    if sys.platform == "darwin":
        command = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
    return ""
