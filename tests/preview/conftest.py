import json
import time
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import pytest

from aidgen.preview.redrawing import Previewer
from aidgen.preview.server import serving
from aidgen.preview.switches import Request

FLEET = "game: delta-vector\ntitle: Patrol\nships:\n  - name: Kite\n    defence: 2\n    thrust: 3\n"


class Running:
    """A preview of our own, on a free port of this machine."""

    def __init__(self, previewer, address):
        self.previewer, self.address, self.port = previewer, address, urlsplit(address).port

    def ask(self, route, body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=20)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET" if body is None else "POST", route, body, headers)
        response = connection.getresponse()
        response.body = response.read()
        return response

    def switch(self, name, value, **headers):
        body = json.dumps({"name": name, "value": value})
        return self.ask("/switch", body, **{"Content_Type": "application/json", **headers})

    def until(self, holds=lambda state: True):
        seen, deadline = b"", time.monotonic() + 30
        while time.monotonic() < deadline:
            state = json.loads(seen := self.previewer.state_after(seen, 1))
            if not state["busy"] and holds(state):
                return state
        pytest.fail(f"the preview never got there: {state['problems']}")

    def page(self, state):
        return self.ask(state["drawing"]["sections"][0]["pages"][0]["url"]).body

    def shows(self, text):
        return self.until(lambda state: state["drawing"] and text.encode() in self.page(state))


@pytest.fixture
def fleet(write):
    return write("fleet.yaml", FLEET)


@pytest.fixture
def preview():
    with ExitStack() as stack:

        def preview(*files, game=None, variants=(), **printing):
            previewer = Previewer(Request([Path(file) for file in files], game, variants, printing=printing))
            drawing = Thread(target=previewer.run, daemon=True)
            drawing.start()
            stack.callback(drawing.join)
            return Running(previewer, stack.enter_context(serving(previewer)))

        yield preview
