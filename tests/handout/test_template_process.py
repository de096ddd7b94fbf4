"""When templates get a process of their own, and what the machine can do to it."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from aidgen import limits
from aidgen.html import render, templates

FLEET = "game: delta-vector\nships: [{name: Ash, defence: 4, thrust: 3, player: Ann}]"


def refuse_processes(monkeypatch, number):
    def refused(*_, **__):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(subprocess, "Popen", refused)


def test_the_built_in_templates_start_no_process(no_pango, write, run, monkeypatch):
    refuse_processes(monkeypatch, errno.EAGAIN)
    assert run("handout", write("fleet.yaml", FLEET), "-o", "out").exit_code == 0


def test_a_users_template_never_runs_unlimited_where_processes_exist(no_pango, sheet, monkeypatch):
    refuse_processes(monkeypatch, errno.EAGAIN)
    assert sheet("{{ ship.name }}").exit_code == 1


def test_where_python_has_no_processes_the_html_is_the_same(no_pango, sheet, monkeypatch):
    source = """
        {{ ship.block('hull', width=90) }} {{ ship.crew }} d{{ ship.crew.die }} {{ ship.crew == 'veteran' }}
        {% for row in ship.tables.salvo.rows %}{{ row }} {{ row == ship.tables.salvo.rows.heavy }}{% endfor %}
        """
    sheet(source)
    in_a_process = Path("out/sheets.html").read_text(encoding="utf-8")
    assert "Veteran d10 yes" in in_a_process and "Heavy yes" in in_a_process
    Path("out/sheets.html").unlink()
    refuse_processes(monkeypatch, errno.ENOTSUP)
    sheet(source)
    assert Path("out/sheets.html").read_text(encoding="utf-8") == in_a_process


def test_a_runaway_that_keeps_aidgen_busy_is_stopped(no_pango, sheet, monkeypatch):
    monkeypatch.setattr(templates, "RUN_SECONDS", 0.5)
    loops = "{% set x = 'x' * 9999 %}{% for a in x %}{% for b in x %}"
    result = sheet(
        f"\n<p>\n{loops}{{% if ships[0].tracks.hull.boxes %}}{{% endif %}}{{% endfor %}}{{% endfor %}}"
    )
    assert "sheet.html.j2:2: error: running this template takes more than" in result.stderr


def test_a_huge_style_sheet_is_stopped(no_pango, sheet, write, monkeypatch):
    monkeypatch.setattr(templates, "INLINING", templates.INLINING._replace(memory=2**25))
    write("own/huge.css", "a{b:c}" * 3_000_000)
    assert "reading these styles takes more than" in sheet("<link rel=stylesheet href=huge.css>").stderr


def test_a_runaway_layout_names_the_users_file_and_leaves_nothing(pango, write, run, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "LAYOUT_SECONDS", 1)
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    before = psutil.Process().children()
    write("mine/briefing.html.j2", '<div style="display:flex">' * 40 + "x")
    result = run("handout", write("fleet.yaml", FLEET), "--templates", "mine")
    assert "briefing.html.j2: error: laying this out takes more than the limit of 2 seconds" in result.stderr
    assert psutil.Process().children() == before and list(temporary.iterdir()) == []


def test_a_layout_that_eats_memory_is_stopped(pango, sheet, monkeypatch):
    monkeypatch.setattr(render, "LAYOUT_MEMORY", 2**24)
    result = sheet("<style>p::before { content: '" + "x " * 9000 + "' }</style>" + "<p>" * 9000)
    assert "sheet.html.j2: error: laying this out takes more than the limit of 20 MB" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
@pytest.mark.parametrize("largest_file", [0, 1000])
@pytest.mark.parametrize("more", [[], ["--template", "t.j2"]])
def test_a_disk_that_takes_no_more_is_not_blamed_on_the_css(pango, write, largest_file, more):
    write("t.j2", "{{ ship.name }}")
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({largest_file},) * 2)"
    command = [sys.executable, "-B", "-c", f"{limit}; import aidgen.cli; aidgen.cli.main()"]
    done = subprocess.run(
        [*command, "handout", write("fleet.yaml", FLEET), *more],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert done.returncode == 1 and "cannot write temporary files" in done.stderr
    assert "free some space" in done.stderr and "CSS" not in done.stderr


def test_the_advice_on_pango_is_weasyprints(no_pango, sheet):
    advice = sheet("{{ ship.name }}").stderr
    needed = ("mingw-w64-ucrt-x86_64-pango", r"C:\msys64\ucrt64\bin", "DYLD_FALLBACK", "libharfbuzz-subset0")
    assert [words for words in needed if words not in advice] == []


@pytest.mark.parametrize("source", ["{{ ship.tracks.extra.words }}", "{{ ship.block('extra', 90) }}"])
def test_a_fault_in_the_rules_keeps_its_place_through_the_process(no_pango, sheet, write, source):
    variant = """
        variant: Faulty
        game: delta-vector
        tracks:
          extra: {add: true, levels: {one: {}}, values: {words: "1 / (defence - 2)"}}
        sheet: {blocks: {extra: {add: true, type: text, text: "{{ tracks.extra.words }}"}}}
        """
    report = sheet(source, "--variant", write("faulty.yaml", variant)).stderr
    assert "faulty.yaml:4" in report and "sheet.html.j2" not in report


def test_a_briefing_that_takes_too_long_is_stopped_with_the_built_in_templates(
    pango, write, run, monkeypatch
):
    monkeypatch.setattr(limits, "LAYOUT_SECONDS", -0.5)
    result = run("handout", write("fleet.yaml", FLEET + '\nscenario: {briefing: "' + "a\\n" * 9000 + '"}'))
    assert "fleet.yaml: error: laying this out takes more than the limit" in result.stderr
