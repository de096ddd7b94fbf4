import base64
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from PIL import Image

from aidgen.files import limited_process
from aidgen.files.workspace import DiskWorkspace
from aidgen.html import templates
from aidgen.html.process import template_process
from aidgen.html.template_files import TemplateFiles
from aidgen.html.templates import Templates
from aidgen.problems import InputError

DOUBLING = "{%% set n = namespace(x='ab') %%}{%% for i in range(60) %%}%s{%% endfor %%}{{ n.x }}"
COSTLY = [
    "{{ 9**9**9 }}",
    '{{ "x" * 10**10 }}',
    "{{ [1] * 10**10 }}",
    "{{ 'x' | center(10**10) }}",
    "{{ 'x' | indent(width=10**10) }}",
    "{{ ['x'] | map('center', 10**10) | list }}",
    "{{ 'x'.ljust(10**10) }}",
    "{{ ('x' | attr('zfill'))(10**10) }}",
    "{{ '%9999999999d' % 1 }}",
    "{{ '%*d' | format(10**10, 1) }}",
    "{{ '%(a)9999999999d' % {'a': 1} }}",
    "{{ '{:9999999999}'.format(1) }}",
    "{{ '{:{}}'.format(1, 10**10) }}",
    "{{ [1] | batch(10**10, 0) | list }}",
    "{{ 1.5 | round(10**10, 'ceil') }}",
    "{{ range(10**10) | list }}",
    "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
    "{% include 't.j2' %}",
    DOUBLING % "{% set n.x = n.x + n.x %}",
    "{% for a in range(99) %}{{ 'x' * 99999 }}{% endfor %}",
]
ONE_HUGE_STEP = [
    "{{ '%9999999999d' is odd }}",
    "{{ ('x' * 99999) | replace('x', 'y' * 99999) }}",
    "{{ range(99999) | join('y' * 99999) }}",
    "{{ ('y' * 99999).join(range(99999) | map('string')) }}",
]
RUNAWAY = [
    "{% set x = 'x' * 9999 %}{% for a in x %}{% for b in x %}{% for c in x %}" + "{% endfor %}" * 3,
    DOUBLING % "{% set n.x = n.x ~ n.x %}",
    DOUBLING % "{% set n.x = [n.x, n.x] %}",
    DOUBLING % "{% set n.x = dict(a=n.x, b=n.x) %}{% set y = n.x | string %}",
    DOUBLING % "{% set y %}{{ n.x }}{{ n.x }}{% endset %}{% set n.x = y %}",
]


@pytest.fixture
def render(write):
    def render(source, trusted=True):
        files = TemplateFiles(DiskWorkspace(), write("t.j2", source).parent)
        with template_process(trusted) as process:
            return Templates(files, process).render("t.j2", 1)

    return render


@pytest.mark.parametrize("source", COSTLY)
def test_a_costly_template_is_refused_with_no_need_of_a_process(render, source):
    with pytest.raises(InputError, match=r"t\.j2:1: .*too-large"):
        render(source)


@pytest.mark.parametrize("source", RUNAWAY)
def test_a_runaway_template_is_stopped_at_its_line(render, source, monkeypatch):
    monkeypatch.setattr(templates, "RUN_SECONDS", 0.5)
    monkeypatch.setattr(templates, "RUN_MEMORY", 2**25)
    with pytest.raises(InputError, match=r"t\.j2:2: .* more than the limit of .*too-large"):
        render(f"<p>\n{source}", trusted=False)


@pytest.mark.parametrize("source", ONE_HUGE_STEP)
def test_one_huge_step_is_ended(render, source, monkeypatch):
    monkeypatch.setattr(templates, "RUN_MEMORY", 2**25)
    monkeypatch.setattr(limited_process, "_GRACE_MEMORY", 2**25)
    with pytest.raises(InputError, match=r"t\.j2.*too-large"):
        render(source, trusted=False)


@pytest.mark.parametrize(
    "source", ["{{ ''.__class__ }}", "{{ range.__globals__ }}", "{{ (1).to_bytes(9, 'big') }}"]
)
def test_python_is_out_of_reach(render, source):
    with pytest.raises(InputError, match="unsafe-template"):
        render(source)


@pytest.mark.parametrize(
    "source, result",
    [
        ("{{ 2**10 }} {{ '-' * 3 }} {{ '%02d' % 7 }} {{ '{:>3}'.format(1) }}", "1024 --- 07   1"),
        (
            "{% for a, b in {'x': 1}.items() %}{{ loop.index }}/{{ loop.length }}{{ a ~ b }}{% endfor %}",
            "1/1x1",
        ),
        (
            "{% macro m(x) %}<b>{{ x }}{{ caller() }}</b>{% endmacro %}{% call m('<') %}!{% endcall %}",
            "<b>&lt;!</b>",
        ),
        ("{{ [3, 1, 2][1:] | sort | join('<') }} {{ nothing | default('-') }}", "1&lt;2 -"),
        ("{{ range(3) | batch(2) | map('sum') | list | last }} {{ '<' ~ 1 }}", "2 &lt;1"),
    ],
)
def test_everyday_jinja_works(render, source, result):
    assert render(source) == result


@pytest.mark.parametrize("name", ["../far", "link"])
@pytest.mark.parametrize(
    "source",
    [
        "<img src='%s.png'>",
        "{%% include '%s.css' %%}",
        "<style>@import '%s.css';</style>",
        "<p style='background: url(%s.png)'>",
    ],
)
def test_files_elsewhere_are_refused(sheet, write, source, name):
    write("far.css", "p {}")
    Image.new("RGB", (4, 4)).save("far.png")
    Path("own").mkdir()
    for suffix in ("css", "png"):
        Path(f"own/link.{suffix}").symlink_to(Path(f"far.{suffix}").resolve())
    assert "outside-folder" in sheet(source % name).stderr


@pytest.mark.parametrize(
    "source",
    ["<link rel=attachment href=fleet.yaml>", "<a rel=attachment href=fleet.yaml>a</a>", "<script></script>"],
)
def test_attachments_and_scripts_are_refused(sheet, source):
    assert "unsafe-template" in sheet(source).stderr


def test_nothing_is_fetched(pango, sheet):
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/a"
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="{url}"/></svg>'
        sources = [
            f"<img src='{url}'>",
            f"<link rel=stylesheet href='{url}'>",
            f"<style>@font-face {{ font-family: a; src: url('{url}') }}</style>",
            f"<img src='data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}'>",
        ]
        reports = [sheet(source).stderr for source in sources]
        server.shutdown()
    assert not asked
    assert all("nothing is ever fetched" in report for report in reports), reports
