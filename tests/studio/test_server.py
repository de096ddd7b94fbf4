import json
import signal
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from aidgen.studio.launch import Launch
from tests.studio.driving import running
from tests.studio.fleets import PATROL

EDIT = json.dumps(
    {"action": {"name": "ships.fields.set_field", "args": {"key": "thrust", "value": "9"}}, "insists": True}
)


def ask(address, route, body=None, **headers):
    """A request to a server that this test has started."""
    url = urlsplit(address)
    connection = HTTPConnection("127.0.0.1", url.port, timeout=60)
    headers = {
        name.replace("_", "-"): value
        for name, value in ({"Content_Type": "application/json"} | headers).items()
    }
    connection.request(
        "GET" if body is None else "POST", route if route[:1] == "/" else url.path + route, body, headers
    )
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


@pytest.fixture
def file(folder):
    (folder / "fleet.yaml").write_text(PATROL)
    return folder / "fleet.yaml"


@pytest.fixture
def address(folder, file):
    with running(folder, Launch([file])) as address:
        yield address


def test_only_the_printed_secret_will_do(address, file):
    secret = urlsplit(address).path
    for prefix in ("/", secret[:-2] + "/", secret.swapcase(), "/x" + secret[1:]):
        assert [ask(address, prefix + name).status for name in ("", "news", "controls.js")] == [403] * 3
        assert ask(address, prefix + "ask", EDIT).status == 403
    assert file.read_text() == PATROL and len(secret) > 20
    assert ask(address, "ask", EDIT).status == 200 and "thrust: 9" in file.read_text()


def test_other_hosts_and_other_sites_are_refused(address, file):
    port = urlsplit(address).port
    for headers in (
        {"Host": f"other.example:{port}"},
        {"Host": f"127.0.0.1.other.example:{port}"},
        {"Host": "127.0.0.1"},
        {"Host": ""},
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site"},
    ):
        assert [ask(address, route, **headers).status for route in ("", "news")] == [403] * 2
        assert ask(address, "ask", EDIT, **headers).status == 403
    assert file.read_text() == PATROL
    assert ask(address, "", Host=f"localhost:{port}").status == 200


def test_only_the_pages_own_files_are_served(address, file):
    for route in ("fleet.yaml", "../fleet.yaml", "%2e%2e/fleet.yaml", "index.html.j2", f"./{file}"):
        assert ask(address, route).status == 404


def test_a_request_that_our_page_would_not_send_is_refused(address, file):
    assert ask(address, "ask", EDIT, Content_Type="text/plain").status == 415
    assert ask(address, "ask", "", Content_Length=str(10**10)).status == 413
    for body in ("{", "[" * 999, '"a"', b"\xff", '{"view": []}', '{"action": {"name": "session.Session"}}'):
        assert ask(address, "ask", body).status == 400
    assert file.read_text() == PATROL


def test_every_answer_has_a_strict_policy(address):
    for answer in (ask(address, ""), ask(address, "/"), ask(address, "nothing"), ask(address, "ask", "{}")):
        policy = answer.getheader("Content-Security-Policy")
        assert policy.startswith("default-src 'none'") and "frame-ancestors 'none'" in policy
        assert "script-src 'self';" in policy and answer.getheader("X-Content-Type-Options")


def test_a_save_elsewhere_is_news(address, file):
    heard = json.loads(ask(address, "ask", "{}").body)["news"]
    file.write_text(PATROL.replace("Kite", "Wren"))
    assert ask(address, f"news?after={heard}").body.decode() != heard


def test_a_port_in_use_is_a_plain_problem(address, run):
    result = run("studio", "--no-open", "--port", urlsplit(address).port)
    assert result.exit_code == 1 and "[port-in-use]" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix signals")
@pytest.mark.parametrize("command", ["studio", "preview"])
def test_the_command_serves_until_it_is_interrupted_and_writes_nothing(command, file, folder):
    # A test run in the background inherits an ignored Ctrl+C.
    script = "import signal as s, aidgen.cli as c; s.signal(s.SIGINT, s.default_int_handler); c.main()"
    words = [sys.executable, "-c", script, command, file, "--no-open"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().split()[-1]
            assert (urlsplit(address).path == "/") == (command == "preview")
            assert f"aidgen {command}".encode() in ask(address, "").body
            assert b"Patrol" in ask(address, "ask", '{"view": {"tab": "ships", "fleet": "fleet.yaml"}}').body
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (0, "")
    assert list(folder.iterdir()) == [file]
