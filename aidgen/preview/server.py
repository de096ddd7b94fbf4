"""The web server. A request only ever picks from a table of what we made, and never names a file."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any
from urllib.parse import quote

import fontpkg_fira_sans_condensed as fira

from aidgen.files.builtin import TEMPLATES
from aidgen.preview.drawn_fleet import Served
from aidgen.preview.redrawing import Previewer
from aidgen.problems import COMMAND_LINE, refusal

ADDRESS = "127.0.0.1"
LONGEST_BODY = 1000
HEARTBEAT = 10  # Seconds. Writing is the only way to learn that a tab was closed.
_PAGE_FILES: dict[str, Path] = {
    "/": TEMPLATES / "preview" / "index.html",
    **{f"/{name}": TEMPLATES / "preview" / name for name in ("page.css", "page.js", "icon.svg")},
    "/regular.ttf": fira.ROOT / "files" / "FiraSansCondensed-Regular.ttf",
    "/bold.ttf": fira.ROOT / "files" / "FiraSansCondensed-SemiBold.ttf",
}
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".pdf": "application/pdf",
    ".ttf": "font/ttf",
}
_CLOSED = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_FOR_THE_PAGE = "; ".join(
    [_CLOSED, *(f"{kind}-src 'self'" for kind in ("script", "style", "img", "font", "connect"))]
)
_FOR_A_PICTURE = f"{_CLOSED}; style-src 'unsafe-inline'; font-src data:; img-src data:; sandbox"
_ALWAYS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _Server(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # On Windows it would let two programs share the port.
    request_queue_size = 64

    def __init__(self, previewer: Previewer, port: int) -> None:
        super().__init__((ADDRESS, port), _Handler)
        self.previewer, self.port = previewer, self.server_address[1]
        ends = [f":{self.port}", *([""] if self.port == 80 else [])]
        self.hosts = {name + end for name in (ADDRESS, "localhost") for end in ends}


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    disable_nagle_algorithm = True
    timeout = 60

    def handle(self) -> None:
        with suppress(ConnectionError):  # A browser drops the requests that it no longer needs.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for problems in the user's files."""

    def parse_request(self) -> bool:
        if not super().parse_request():
            return False
        if not self._from_our_page():
            self._plain(HTTPStatus.FORBIDDEN, "Type or paste the address that `aidgen preview` printed.")
            return False
        return True

    def _from_our_page(self) -> bool:
        """Another name for this machine may be another site's, and so may a request that a browser sends."""
        hosts = self.headers.get_all("Host", [])
        return (
            len(hosts) == 1
            and hosts[0].lower() in self.server.hosts
            and self.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
            and self.headers.get("Origin") in (None, f"http://{hosts[0]}")
        )

    def do_GET(self) -> None:
        route = self.path.partition("?")[0]
        if route == "/events":
            self._events()
        elif file := _PAGE_FILES.get(route):
            self._send(Served(file.name, file.read_bytes))
        elif served := self.server.previewer.served(route):
            self._send(served)
        else:
            self._plain(HTTPStatus.NOT_FOUND, "There is no such page, or it has been redrawn since.")

    def do_POST(self) -> None:
        if self.path != "/switch":
            self._plain(HTTPStatus.NOT_FOUND, "There is no such page.")
        elif (switch := self._switch()) and self.server.previewer.choose(*switch):
            self._plain(HTTPStatus.OK, "Switched.")
        else:
            self._plain(HTTPStatus.BAD_REQUEST, "There is no such switch.")

    def _switch(self) -> tuple[str, object] | None:
        """Only JSON will do, which a form on another site cannot send."""
        with suppress(ValueError, RecursionError):
            length = int(self.headers.get("Content-Length", ""))
            if 0 < length <= LONGEST_BODY and self.headers.get_content_type() == "application/json":
                match json.loads(self.rfile.read(length)):
                    case {"name": str(name), "value": value}:
                        return name, value
        return None

    def _events(self) -> None:
        previewer, seen = self.server.previewer, b""
        self._head(HTTPStatus.OK, {"Content-Type": "text/event-stream"})
        self.wfile.write(b"retry: 1000\n\n")
        while not previewer.stopped.is_set():
            state = previewer.state_after(seen, HEARTBEAT)
            self.wfile.write(b":\n\n" if state == seen else b"data: " + state + b"\n\n")
            seen = state

    def _send(self, served: Served) -> None:
        body, suffix = served.content(), Path(served.name).suffix
        headers = {"Content-Type": _TYPES.get(suffix, "application/octet-stream")}
        if served.download:
            headers["Content-Disposition"] = f'attachment; filename="{quote(Path(served.name).name)}"'
        else:
            headers["Content-Security-Policy"] = _FOR_THE_PAGE if suffix == ".html" else _FOR_A_PICTURE
        self._head(HTTPStatus.OK, headers | {"Content-Length": str(len(body))})
        self.wfile.write(body)

    def _plain(self, status: HTTPStatus, text: str) -> None:
        self._head(status, {"Content-Type": "text/plain; charset=utf-8", "Content-Length": str(len(text))})
        self.wfile.write(text.encode())

    def _head(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response_only(status)
        for name, value in (_ALWAYS | {"Content-Security-Policy": _CLOSED} | headers).items():
            self.send_header(name, value)
        self.end_headers()


@contextmanager
def serving(previewer: Previewer, port: int = 0) -> Iterator[str]:
    """Serves the preview's pages from other threads, and gives their address. Port 0 is any free one."""
    try:
        server = _Server(previewer, port)
    except OSError as error:
        message = f"cannot listen on port {port}: {error.strerror}"
        raise refusal(COMMAND_LINE, "port-in-use", message, "choose another, or leave out --port") from error
    with server:
        Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield f"http://{ADDRESS}:{server.port}/"
        finally:
            previewer.stop()
            server.shutdown()
