import signal
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

import aidgen


@pytest.fixture
def running(preview, fleet):
    running = preview(fleet, only="tracks")
    running.until()
    return running


def test_a_download_is_the_pdf_that_build_writes(preview, fleet):
    running = preview(fleet, backs="fold")
    files = [file for section in running.until()["drawing"]["sections"] for file in section["files"]]
    built = aidgen.build(aidgen.load(fleet), "out", backs="fold")
    assert {f["name"]: running.ask(f["url"]).body for f in files} == {
        f.name: f.read_bytes() for f in built.files
    }


def test_other_hosts_and_other_sites_are_refused(running):
    page, port = running.until()["drawing"]["sections"][0]["pages"][0]["url"], running.port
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
        assert [running.ask(route, **headers).status for route in ("/", "/events", page)] == [403] * 3
        assert running.switch("paper", "a5", **headers).status == 403
    assert running.previewer.choices == {}
    assert running.ask(page, Host=f"localhost:{port}").status == 200


def test_only_its_own_output_is_served(running, fleet):
    folder = running.until()["drawing"]["sections"][0]["files"][0]["url"].rpartition("/")[0]
    for route in ("/fleet.yaml", str(fleet), "/../fleet.yaml", f"{folder}/../../fleet.yaml", f"{folder}/"):
        assert running.ask(route).status == 404


def test_a_switch_takes_only_what_was_offered(running, write):
    theme = write("mine.yaml", "name: Mine")
    for name, value in [("theme", str(theme)), ("template", "x"), (str(theme), True), ("paper", []), ([], 1)]:
        assert running.switch(name, value).status == 400
    assert running.switch("paper", "a5", Content_Type="text/plain").status == 400
    for body in ("{", "[" * 999, '"a"', b"\xff"):
        assert running.ask("/switch", body, Content_Type="application/json").status == 400
    assert running.previewer.choices == {}


def test_every_answer_has_a_strict_policy(running):
    section = running.until()["drawing"]["sections"][0]
    for route in ("/", "/page.js", "/nothing", section["pages"][0]["url"], section["files"][0]["url"]):
        answer = running.ask(route)
        policy = answer.getheader("Content-Security-Policy")
        assert policy.startswith("default-src 'none'") and "frame-ancestors 'none'" in policy
        assert ("script-src" in policy) == (route == "/") and answer.getheader("X-Content-Type-Options")
    assert "unsafe" not in running.ask("/").getheader("Content-Security-Policy")


def test_a_port_in_use_is_a_plain_problem(running, run, fleet):
    result = run("preview", fleet, "--no-open", "--port", running.port)
    assert result.exit_code == 1 and "[port-in-use]" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix signals")
def test_the_command_serves_until_it_is_interrupted_and_writes_nothing(fleet, tmp_path):
    # A test run in the background inherits an ignored Ctrl+C.
    script = "import signal as s, aidgen.cli as c; s.signal(s.SIGINT, s.default_int_handler); c.main()"
    command = [sys.executable, "-c", script, "preview", fleet, "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            assert b"aidgen preview" in build_opener(ProxyHandler({})).open(address).read()
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.wait(20), process.stderr.read()) == (0, "")
    assert list(tmp_path.iterdir()) == [fleet]
