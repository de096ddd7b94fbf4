"""A static host of our own, and a browser's visit to a site on it."""

import gzip
import mimetypes
from base64 import b64decode
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlencode, urlsplit

import pytest

from tests.studio.driving import Browsing, upload

SUB_PATH = "/some/club/"
# A fresh copy of the site's own module, which has seen nothing of the store yet.
_STORE = "const { changesInStore, store, STORE } = await import(`${module}?${Math.random()}`);"


class Host:
    """Serves `files` under a sub-path. A test may swap them, or take the host offline."""

    def __init__(self, files):
        self.files, self.is_online, self.address, self.fetched = files, True, "", []

    def size_fetched(self):
        """What was asked for, as a host that compresses would send it."""
        return sum(len(gzip.compress(self.files[name], 6)) for name in set(self.fetched))


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, name = self.server.host, urlsplit(self.path).path.removeprefix(SUB_PATH) or "index.html"
        if not host.is_online:
            self.close_connection = True
        elif name not in host.files:
            self.send_error(404)
        else:
            host.fetched.append(name)
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
            self.send_header("Content-Length", str(len(host.files[name])))
            self.send_header("Cache-Control", "no-store")  # So that only the service worker keeps any.
            self.end_headers()
            self.wfile.write(host.files[name])

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """A page that is closed leaves its downloads unfinished."""


@contextmanager
def hosting(files):
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.host = Host(files)
        server.host.address = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.host
        finally:
            server.shutdown()


class Visiting(Browsing):
    """A page of the static site. It reaches the stored files as another tab would."""

    def __init__(self, page, host):
        super().__init__(page, host.address, None)
        self.host = host
        page.set_default_timeout(60_000)

    def open(self, **view):
        self.page.goto(f"{self.address}#{urlencode(view)}" if view else self.address)
        self.settle()
        return self

    def settle(self):
        """Also waits for Python, since the start screen shows before that."""
        idle = "body[data-tab]:not([aria-busy]) > #site-progress[hidden]"
        self.page.wait_for_selector(idle, state="attached")

    def files(self):
        found = self.page.evaluate(
            f"""async (module) => {{ {_STORE}
                return (await changesInStore()).map(([name, content]) => [name, content.toBase64()]) }}""",
            self._store_module(),
        )
        return {name: b64decode(content) for name, content in found}

    def put(self, files):
        """Stores files, and tells every tab."""
        self.page.evaluate(
            f"""async ([module, files]) => {{ {_STORE}
                await changesInStore();
                await store(files.map(([name, content]) => [name, Uint8Array.fromBase64(content)]));
                new BroadcastChannel(STORE).postMessage("stored") }}""",
            [self._store_module(), [[name, upload(name, each)["content"]] for name, each in files.items()]],
        )

    def _store_module(self):
        return self.address + next(name for name in self.host.files if name.endswith("/store.js"))

    def start_asking(self, **request):
        """Sends a request as the page's own are sent, and does not wait."""
        transport = self._store_module().replace("store.js", "transport.js")
        script = "async ([url, sent]) => { window.asked = (await import(url)).send(sent) }"
        self.page.evaluate(script, [transport, request])

    def answer(self):
        return self.page.evaluate("window.asked")

    def ask(self, **request):
        self.start_asking(**request)
        return self.answer()

    def drop(self, files):
        given = [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
        self.page.locator("#dropped").set_input_files(given)
        self.page.wait_for_selector("#undo, dialog[open], #notice:popover-open")
        self.settle()

    def until_kept_for_offline(self):
        self.page.wait_for_function("() => navigator.serviceWorker.controller")


@contextmanager
def watched_context(browser, screen=None):
    """A new profile, in which a script error, a breach of policy or a request elsewhere is a failure."""
    pytest.importorskip("playwright.sync_api").expect.set_options(timeout=30_000)
    context = browser.new_context(**{"viewport": {"width": 1440, "height": 900}} | (screen or {}))
    faults, signs, ours = [], ("Content Security", "Traceback"), ("http://127.0.0.1:", "data:", "blob:")
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("console", lambda said: any(sign in said.text for sign in signs) and faults.append(said.text))
    context.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
    with closing(context):
        yield context
    assert faults == []


def visit_with(context, host, files, **view):
    """A visit by someone who has these files stored."""
    visit = Visiting(context.new_page(), host)
    if files:
        visit.page.goto(f"{host.address}licences.txt")
        visit.put(files)
    return visit.open(**view)
