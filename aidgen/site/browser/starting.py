"""Starting the studio on Pyodide."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

from aidgen.api.collector import uncollected

if TYPE_CHECKING:
    from aidgen.site.browser.stored_studio import StoredStudio

LAUNCH = Path("/app/launch.json")
COMPILED_FORMS = Path("/app/forms")


@uncollected()
def started() -> "StoredStudio":
    """A studio with no files yet, for the games and house rules that the site was made for."""
    from aidgen.site.browser import stand_ins

    stand_ins.install()

    from jinja2 import FileSystemBytecodeCache

    from aidgen.site.browser.stored_studio import StoredStudio
    from aidgen.studio import rendering
    from aidgen.studio.launch import Launch

    rendering.forms_environment().bytecode_cache = FileSystemBytecodeCache(str(COMPILED_FORMS))
    return StoredStudio(Launch(in_browser=True, **json.loads(LAUNCH.read_text("utf-8"))))
