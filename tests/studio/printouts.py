"""Looking at what the Print tab shows and gives, and at what `aidgen build` gives for the same files."""

import io
import re
import subprocess
import sys
from base64 import b64decode
from zipfile import ZipFile

import pypdf
import pytest

from aidgen.html.layout import has_pango
from aidgen.studio.messages import PageRequest
from tests.studio.driving import words_in

KITE = "game: delta-vector\ntitle: Patrol\nships:\n  - name: Kite\n    defence: 2\n    thrust: 3\n"
THICK = "variant: Thick plating\ngame: delta-vector\noptions: {destroyed_multiple: 7}\n"
DOWNLOAD = "printing.downloads.download"
needs_pango = pytest.mark.skipif(not has_pango(), reason="needs Pango")


def flock(count):
    """A fleet of Bird 1, Bird 2 and so on, each with an entry of its own."""
    ships = "".join(f"  - {{name: Bird {number}, defence: 2, thrust: 3}}\n" for number in range(1, count + 1))
    return f"game: delta-vector\nships:\n{ships}"


def edit(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new))


def one_answer(page, **changes):
    """The next answer alone, however much is left to draw."""
    answer = page.studio.answer(PageRequest(view=page.view | changes))
    page.view, page.regions = answer["view"], answer["regions"]
    return answer


def image_in(picture):
    return b64decode(picture.partition("#")[0].partition(",")[2])


def aids_of(page):
    """What the page's script is told of each aid, once all is drawn."""
    return {each["aid"]: each for each in page.go()["reply"]["aids"]}


def shown_image(page, aid="sheets", index=0):
    stamp = aids_of(page)[aid]["stamp"]
    return image_in(page.picture("printing.page.page", aid=aid, index=index, stamp=stamp))


def shown_words(page, aid="sheets", index=0):
    return words_in(shown_image(page, aid, index).decode())


def error_codes(page):
    """Those that the preview lists."""
    page.go()
    return re.findall(r'<li class="error">.*?\[([a-z-]+)\]</span>', page.regions["paper"], re.DOTALL)


def pdf_pages(content):
    return pypdf.PdfReader(io.BytesIO(content)).pages


def pdf_words(content):
    return " ".join(" ".join(page.extract_text() for page in pdf_pages(content)).split())


def unzipped(content):
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def written_by(command, file, output, *options):
    """The files that the command writes, in a process of its own, which shares no cache with the studio."""
    words = [sys.executable, "-m", "aidgen", command, file, "-o", output, *options]
    subprocess.run(words, check=True, capture_output=True)
    found = (path for path in output.rglob("[!.]*") if path.is_file())
    return {path.relative_to(output).as_posix(): path.read_bytes() for path in found}
