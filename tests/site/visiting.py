"""A static host of our own, and a browser's visit to a site on it."""

import gzip
import mimetypes
from base64 import b64decode, b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlencode, urlsplit

from tests.studio.driving import Browsing

SUB_PATH = "/some/club/"
_STORE = """const { changesInStore, store } = await import(
    document.querySelector("link[href$='store.js']").href + "?" + Math.random());"""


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

    def __init__(self, page, address):
        super().__init__(page, address, None)
        page.set_default_timeout(120_000)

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
            f"async () => {{ {_STORE} return (await changesInStore()).map(([n, c]) => [n, c.toBase64()]) }}"
        )
        return {name: b64decode(content) for name, content in found}

    def put(self, files):
        """Stores files, and tells every tab."""
        self.page.evaluate(
            f"""async (files) => {{ {_STORE}
                await changesInStore();
                await store(files.map(([name, content]) => [name, Uint8Array.fromBase64(content)]));
                new BroadcastChannel(`aidgen ${{location.pathname}}`).postMessage("stored") }}""",
            [[name, b64encode(content).decode()] for name, content in files.items()],
        )

    def until_kept_for_offline(self):
        self.page.wait_for_function("() => navigator.serviceWorker.controller")
