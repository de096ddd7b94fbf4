"""The local web server. It serves the page's own files and passes on its requests, and nothing else."""

import json
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path
from threading import Thread

import uvicorn
from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import Message, Receive, Scope, Send

from aidgen import limits
from aidgen.problems import COMMAND_LINE, refusal
from aidgen.studio.calls import BadRequest
from aidgen.studio.desktop.shared_studio import SharedStudio
from aidgen.studio.messages import PageRequest
from aidgen.studio.page_files import page_files

ADDRESS = "127.0.0.1"
LONGEST_BODY = 2 * limits.FILE_BYTES  # A file grows by a third in Base64.
LONGEST_WAIT = 20  # Seconds, for news.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_POLICY = (
    "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "script-src 'self'; connect-src 'self'; img-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'; font-src 'self' data:"  # A pack in a frame brings its own of these.
)
_ALWAYS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _Routes:
    def __init__(self, shared: SharedStudio) -> None:
        self.shared = shared
        self.files = page_files("aidgen studio" if shared.session.launch.editable else "aidgen preview")

    def under(self, prefix: str) -> Starlette:
        routes = [
            Route(f"{prefix}ask", self.ask, methods=["POST"]),
            Route(f"{prefix}news", self.news),
            Route(prefix + "{name:path}", self.file),
        ]
        return Starlette(routes=routes, exception_handlers={Exception: _our_fault})

    async def file(self, request: Request) -> Response:
        name = request.path_params["name"] or "index.html"
        if name not in self.files:
            return PlainTextResponse("There is no such page.", HTTPStatus.NOT_FOUND)
        return Response(self.files[name], media_type=_TYPES[Path(name).suffix])

    def news(self, request: Request) -> Response:
        return PlainTextResponse(self.shared.news_after(request.query_params.get("after", ""), LONGEST_WAIT))

    async def ask(self, request: Request) -> Response:
        """Only JSON will do, which a form on another site cannot send."""
        if request.headers.get("content-type") != "application/json":
            return PlainTextResponse("Send JSON.", HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
        if int(request.headers.get("content-length", LONGEST_BODY + 1)) > LONGEST_BODY:
            message = f"That is over the limit of {limits.FILE_BYTES >> 20} MB."
            return PlainTextResponse(message, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        try:
            asked = PageRequest.model_validate_json(await request.body())
            answer = await run_in_threadpool(self.shared.answer, asked)
        except (ValidationError, BadRequest):
            return PlainTextResponse("The studio does not know that request.", HTTPStatus.BAD_REQUEST)
        return Response(json.dumps(answer), media_type="application/json")


def _our_fault(request: Request, error: Exception) -> Response:
    """The page shows these words. Starlette raises the error again, for the terminal."""
    words = "It is aidgen's fault, and not yours. The terminal has the details."
    return PlainTextResponse(words, HTTPStatus.INTERNAL_SERVER_ERROR)


class _Guarded:
    """Lets through only what our own page sends, to the address that was printed."""

    def __init__(self, app: Starlette, port: int, prefix: str) -> None:
        ends = [f":{port}", *([""] if port == 80 else [])]
        self.app, self.prefix = app, prefix.encode()
        self.hosts = {name + end for name in (ADDRESS, "localhost") for end in ends}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_our_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *Headers(_ALWAYS).raw]
            await send(message)

        refused = PlainTextResponse("Type or paste the address that aidgen printed.", HTTPStatus.FORBIDDEN)
        await (self.app if self._is_ours(scope) else refused)(scope, receive, with_our_headers)

    def _is_ours(self, scope: Scope) -> bool:
        """Another name for this machine may be another site's, and so may a request that a browser sends."""
        headers = Headers(scope=scope)
        hosts = headers.getlist("host")
        # A stopped studio's page sends the user on to the new one, on another port. That needs the secret.
        is_sent_on = self.prefix != b"/" and headers.get("sec-fetch-dest") == "document"
        sites = ("none", "same-origin", *(["same-site"] if is_sent_on else []))
        return (
            len(hosts) == 1
            and hosts[0].lower() in self.hosts
            and secrets.compare_digest(scope["raw_path"][: len(self.prefix)], self.prefix)
            and headers.get("sec-fetch-site", "none") in sites
            and headers.get("origin") in (None, f"http://{hosts[0]}")
        )


@contextmanager
def serving(shared: SharedStudio, port: int = 0) -> Iterator[str]:
    """Serves the page from other threads, and gives its address. Port 0 is any free one.

    Where the page can write files, its address holds a secret.
    """
    try:
        listener = socket.create_server((ADDRESS, port))
    except OSError as error:
        message = f"cannot listen on port {port}: {error.strerror}"
        raise refusal(COMMAND_LINE, "port-in-use", message, "choose another, or leave out --port") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    port = listener.getsockname()[1]
    prefix = f"/{secrets.token_urlsafe(16)}/" if shared.session.launch.editable else "/"
    app = _Guarded(_Routes(shared).under(prefix), port, prefix)
    config = uvicorn.Config(
        app,
        log_config=None,
        log_level="error",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
    )
    server = uvicorn.Server(config)
    thread = Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        yield f"http://{ADDRESS}:{port}{prefix}"
    finally:
        server.should_exit = True
        shared.stop()
        thread.join()
        listener.close()
