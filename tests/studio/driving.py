"""Two ways to use a studio in a test: by its requests alone, and through a browser."""

import re
from base64 import b64decode, b64encode
from contextlib import contextmanager
from html import unescape
from pathlib import Path
from threading import Thread

from aidgen.studio.desktop.disk_folder import DiskFolder
from aidgen.studio.desktop.server import serving
from aidgen.studio.desktop.shared_studio import SharedStudio
from aidgen.studio.editor import Studio
from aidgen.studio.messages import PageRequest

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}


def upload(name, content):
    return {
        "name": name,
        "content": b64encode(content.encode() if isinstance(content, str) else content).decode(),
    }


def words_in(markup):
    """What a reader sees of some HTML or SVG."""
    visible = re.sub(r"<style.*?</style>", "", markup, flags=re.DOTALL)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", visible)).split())


def drawn_words(address):
    """The words in the image at a `data:` address."""
    return words_in(b64decode(address.partition(",")[2]).decode())


def words_on_pieces(html):
    """The words of the drawings in some HTML, whether they are images or in the page itself."""
    images = map(drawn_words, re.findall(r'src="(data:image/svg[^"]*)"', html))
    return " ".join([*images, *map(words_in, re.findall(r'<svg class="drawn".*?</svg>', html, re.DOTALL))])


class Asking:
    """One page of a studio, without the browser."""

    pauses = True  # After each request, for the checks that were put off.

    def __init__(self, studio, **view):
        self.studio, self.view, self.revision, self.regions = studio, {}, "", {}
        self.go(**view)

    def go(self, **changes):
        merged = self.view | changes
        return self._ask(view={key: str(value) for key, value in merged.items() if value is not None})

    def do(self, name, /, field="", insists=False, **args):
        """The answer to an action, whatever became of it."""
        action = {"name": name, "args": args}
        return self._ask(view=self.view, action=action, revision=self.revision, field=field, insists=insists)

    def edit(self, name, /, **args):
        """The answer to an action that must succeed."""
        answer = self.do(name, **args)
        assert (answer.get("refusal"), answer.get("unsaved")) == (None, None)
        return answer

    def download(self, name, /, **args):
        return b64decode(self.edit(name, **args)["download"]["content"])

    def picture(self, name, /, **args):
        request = PageRequest.model_validate({"view": self.view, "pictures": [{"name": name, "args": args}]})
        return self.studio.answer(request)["pictures"][0]

    def words(self, region):
        return words_in(self.regions[region])

    @property
    def sheet(self):
        """The words on the pieces that are drawn in the paper region."""
        return words_on_pieces(self.regions["paper"])

    def _ask(self, **request):
        answer = self.studio.answer(PageRequest.model_validate(request))
        if "regions" in answer:
            self.view, self.revision, self.regions = answer["view"], answer["revision"], answer["regions"]
        while answer.get("again"):
            answer = self.go()
        if self.pauses and "regions" in answer and "data-later" in self.regions["bar"]:
            self.go(work="more")
        return answer


@contextmanager
def running(folder, launch, port=0):
    """A studio of our own, on a port of this machine. Gives its address."""
    shared = SharedStudio(Studio(DiskFolder(folder), launch))
    following = Thread(target=shared.follow_files, daemon=True)
    with serving(shared, port) as address:
        following.start()
        yield address
    following.join()


class Browsing:
    """A page in Chromium. Tests that reach files only through it can run against the static site too."""

    def __init__(self, page, address, folder):
        self.page, self.address, self.folder = page, address, folder

    def settle(self):
        """Waits until every request has been answered."""
        self.page.wait_for_selector("body[data-tab]:not([aria-busy])")

    def click(self, name, role="button", **options):
        self.page.get_by_role(role, name=name, **options).first.click()
        self.settle()

    def fill(self, label, text):
        field = self.page.get_by_label(label, exact=True)
        field.fill(str(text))
        field.blur()
        self.settle()

    def choose(self, label, option):
        self.page.get_by_label(label, exact=True).select_option(label=option)
        self.settle()

    def download(self, name):
        """The content of the file that a button gives."""
        with self.page.expect_download() as download:
            self.click(name)
        return Path(download.value.path()).read_bytes()

    @property
    def sheet(self):
        self.settle()
        return words_on_pieces(self.page.locator("#paper").inner_html())

    def files(self):
        """All that the studio has stored, by name."""
        paths = (path for path in self.folder.rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in paths}

    def read(self, name):
        return self.files()[name].decode()
