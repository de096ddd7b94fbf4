"""The preview follows every kind of file, and keeps its last good pages."""

import gc
import io
import weakref
from queue import Queue
from shutil import copytree
from threading import Event, Thread
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest
from PIL import Image

from aidgen.files import builtin
from aidgen.files.workspace import DiskWorkspace
from aidgen.html import templates
from aidgen.html.render import PdfRenderer
from aidgen.studio.desktop import shared_studio
from aidgen.studio.messages import PageRequest
from tests.studio.printouts import (
    DOWNLOAD,
    KITE,
    THICK,
    aids_of,
    edit,
    error_codes,
    needs_pango,
    pdf_words,
    shown_image,
    shown_words,
)


@pytest.fixture
def preview(asking):
    def preview(text=KITE, others=None, opens=("fleet.yaml",), game=None, **printing):
        files, printing = {"fleet.yaml": text, **(others or {})}, {"only": "sheets", **printing}
        return asking(files, opens=opens, editable=False, game=game, printing=printing)

    return preview


@pytest.fixture
def fleet(folder):
    return folder / "fleet.yaml"


def test_a_save_by_rename_is_seen_each_time(preview, fleet, write):
    page = preview()
    for name in ("Rook", "Wren"):
        write("club/fleet.tmp", KITE.replace("Kite", name)).replace(fleet)
        assert name in shown_words(page)


def test_a_file_that_is_missing_at_first_or_for_a_while(preview, write):
    page = preview(opens=["later/fleet.yaml"])
    assert (aids_of(page), error_codes(page)) == ({}, ["missing-file"])
    later = write("club/later/fleet.yaml", KITE)
    assert "Kite" in shown_words(page)
    later.unlink()
    assert error_codes(page) and "Kite" in shown_words(page)
    later.write_text(KITE.replace("Kite", "Rook"))
    assert "Rook" in shown_words(page)


def test_a_variant_that_is_broken_at_first(preview, folder):
    page = preview(KITE + "variants: [house/rules.yaml]", {"house/rules.yaml": THICK.replace("ple", "pel")})
    assert (
        "rules.yaml:3" in page.words("paper")
        and "<code>options: {destroyed_multipel" in page.regions["paper"]
    )
    assert "destroyed_multiple" in page.words("paper")  # The hint.
    (variant := folder / "house/rules.yaml").write_text(THICK)
    assert "14+" in shown_words(page)
    edit(variant, "7", "9")
    assert "18+" in shown_words(page)


def test_a_problem_has_its_true_line_after_an_edit_of_one_ship(preview, fleet):
    page = preview(KITE + "  - name: Rook\n    defence: two\n    thrust: 3\n")
    edit(fleet, "    defence: 2\n", "    defence: 2\n    size: small\n")
    assert error_codes(page) and "fleet.yaml:9" in page.words("paper")


def test_a_spreadsheet(preview, folder):
    page = preview(
        others={"ships.csv": "name,defence,thrust\nWren,2,3\n"}, opens=["ships.csv"], game="delta-vector"
    )
    assert "Wren" in shown_words(page)
    edit(folder / "ships.csv", "Wren", "Rook")
    assert "Rook" in shown_words(page)


def test_a_games_folder_is_awaited_and_then_followed(preview, folder):
    page = preview(KITE.replace("delta-vector", "ours"))
    assert error_codes(page)
    game = copytree(builtin.games()["delta-vector"], folder / "ours")
    assert "Kite" in shown_words(page)
    (game / "variants/thick.yaml").write_text(THICK.replace("game: delta-vector\n", ""))
    assert not error_codes(page) and "Thick plating" in page.words("form")
    (game / "sheet.yaml").write_text((game / "sheet.yaml").read_text() + "\nnonsense: 1\n")
    assert error_codes(page) and "sheet.yaml" in page.words("paper")


def test_a_theme_and_its_logo(preview, folder):
    Image.new("RGB", (30, 10)).save(folder / "logo.png")
    theme = {"mine.yaml": "colours: {ink: '#112233'}\nlogo: logo.png\n"}
    page = preview(KITE + "    image: logo.png\n", theme, theme=str(folder / "mine.yaml"))
    assert b"#112233" in shown_image(page)
    edit(folder / "mine.yaml", "112233", "221100")
    assert b"#221100" in (before := shown_image(page))
    Image.new("RGB", (40, 10), "navy").save(folder / "logo.png")
    assert shown_image(page) != before


def test_a_picture_is_awaited_and_then_followed(preview, folder):
    page = preview(KITE + "    image: art/kite.png\n")
    assert error_codes(page) == ["missing-file"]
    (folder / "art").mkdir()
    Image.new("RGB", (30, 10), "navy").save(folder / "art/kite.png")
    assert b"<image" in (before := shown_image(page))
    Image.new("RGB", (30, 10), "red").save(folder / "art/kite.png")
    assert shown_image(page) != before


def test_the_printers_saved_offset(preview, write):
    page = preview(only="tokens", backs="long-edge")
    write("config/printer.yaml", "long_edge: [1.5, 0]\n")
    assert aids_of(page) and "moved 1.5 mm right" in page.words("list")


@pytest.mark.parametrize(
    "line, name, text",
    [
        ("variants: [later/thick.yaml]", "later/thick.yaml", THICK),
        ("variants: [thick]", "thick.yaml", THICK),
        ("print: {theme: later/mine.yaml}", "later/mine.yaml", "colours: {ink: '#112233'}"),
        ("print: {template: a/b/t.j2}", "a/b/t.j2", "{{ ship.name }}"),
    ],
)
def test_a_named_file_is_awaited(preview, write, line, name, text):
    page = preview(KITE + line)
    assert error_codes(page)
    write(f"club/{name}", text)
    assert not error_codes(page)


def test_a_file_that_was_locked_is_tried_again(preview, monkeypatch):
    with monkeypatch.context() as locked:
        locked.setattr(DiskWorkspace, "_content", Mock(side_effect=PermissionError(13, "in use")))
        page = preview()
        assert error_codes(page) == ["unreadable-file"]
    assert "Kite" in shown_words(page)


def test_a_wrong_theme_and_a_wrong_ship_are_listed_together(preview):
    assert len(error_codes(preview(KITE + "    crew: vetran\n", theme="ink-savr"))) == 2


def test_a_fault_in_a_later_aid_brings_back_the_whole_last_drawing_and_its_downloads(preview, fleet):
    page = preview(only="sheets,cards")
    before, pdf = aids_of(page), page.download(DOWNLOAD, what="sheets")
    fleet.write_text(KITE.replace("Kite", "Rook") + "print: {card_size: 300x400mm}\n")
    assert error_codes(page) == ["does-not-fit"] and "last good pages" in page.words("list")
    assert aids_of(page) == before and "Kite" in shown_words(page)
    assert page.download(DOWNLOAD, what="sheets") == pdf


def test_earlier_drawings_are_let_go(preview, fleet):
    page = preview()
    first = weakref.ref(page.studio.session.opened("fleet.yaml").fleet)
    edit(fleet, "Kite", "Rook")
    page.go()
    gc.collect()
    assert first() is None


@needs_pango
def test_a_template_and_what_it_includes(preview, folder):
    files = {
        "mine.html.j2": "{% include 'size.css' %}<h1>{{ ship.name }}</h1>",
        "size.css": "<style>@page { size: 127mm 254mm }</style>",
    }
    page = preview(KITE + "print: {template: mine.html.j2}", files)
    assert aids_of(page)["sheets"]["runs"] == [pytest.approx([127, 254, 1])]
    assert Image.open(io.BytesIO(shown_image(page))).size == (850, 1700)
    edit(folder / "size.css", "127mm 254mm", "1200mm 600mm")
    assert Image.open(io.BytesIO(shown_image(page))).size == (3000, 1500)
    assert "Kite" in pdf_words(page.download(DOWNLOAD, what="sheets"))


def test_without_pango_a_templates_html_is_only_a_download(preview, monkeypatch):
    monkeypatch.setattr(PdfRenderer, "found", lambda process: None)
    page = preview(KITE + "print: {template: t.j2}", {"t.j2": "<p>{{ ship.name }}"})
    assert aids_of(page) == {} and "install Pango" in page.words("list")
    assert page.edit(DOWNLOAD, what="sheets")["download"]["name"] == "sheets.html"


def test_a_style_that_is_left_open_is_a_problem(preview):
    page = preview(
        KITE + "print: {template: t.j2}", {"t.j2": "\n<p>\n<style>p { color: red } {{ ship.name }}"}
    )
    assert error_codes(page) == ["bad-template"] and "t.j2:2" in page.words("paper")


def test_a_templates_process_serves_each_drawing_until_it_runs_away(preview, folder, monkeypatch):
    monkeypatch.setattr(templates, "RUN_MEMORY", 2**25)
    before, template = set(psutil.Process().children()), folder / "t.j2"
    page = preview(KITE + "print: {template: t.j2}", {"t.j2": "{{ ship.name }}"})
    (process,) = set(psutil.Process().children()) - before
    template.write_text("{{ ship.tag }}")
    assert not error_codes(page) and set(psutil.Process().children()) - before == {process}
    template.write_text(
        "{% set n = namespace(x='a') %}{% for _ in range(60) %}{% set n.x = n.x ~ n.x %}{% endfor %}"
    )
    assert error_codes(page) == ["too-large"]
    template.write_text("{{ ship.name }}")
    assert not error_codes(page)
    (second,) = set(psutil.Process().children()) - before
    page.studio.session.close()
    second.wait(30)
    assert not process.is_running()


@pytest.fixture
def watched(request):
    """Watches a page's files. Gives the shared studio, and a queue of what the terminal is told."""

    def watched(page):
        shared, told = shared_studio.SharedStudio(page.studio), Queue()
        thread = Thread(target=shared.follow_files, args=(told.put,), daemon=True)
        thread.start()
        request.addfinalizer(thread.join)
        request.addfinalizer(shared.stop)
        return shared, told

    return watched


def is_news(shared, save):
    heard = shared.session.news
    save()
    return shared.news_after(heard, 30) != heard


def test_a_save_through_a_link_and_a_new_link_are_news(preview, watched, folder, write, monkeypatch):
    begun, watch = Event(), shared_studio.watch

    def spied(*folders, stop_event, **options):
        # watchfiles first asks whether to stop once its watch has begun.
        asked = SimpleNamespace(is_set=lambda: begun.set() or stop_event.is_set())
        return watch(*folders, stop_event=asked, **options)

    monkeypatch.setattr(shared_studio, "LOOK_ANYWAY_MS", 600_000)
    monkeypatch.setattr(shared_studio, "watch", spied)
    (link := folder / "link.yaml").symlink_to(target := write("far/away.yaml", KITE))
    (folder / "new").symlink_to(write("other/fleet.yaml", KITE.replace("Kite", "Wren")))
    shared, _ = watched(preview(opens=["link.yaml"]))
    for save in (lambda: edit(target, "Kite", "Rook"), lambda: (folder / "new").replace(link)):
        begun.clear()
        assert begun.wait(30) and is_news(shared, save)


def test_a_save_with_no_news_of_it_is_still_seen(preview, watched, fleet, monkeypatch):
    monkeypatch.setattr(shared_studio, "watch", Mock(side_effect=OSError("OS file watch limit reached")))
    shared, _ = watched(preview())
    assert is_news(shared, lambda: edit(fleet, "Kite", "Rook"))


def test_the_terminal_hears_of_a_fault_that_only_drawing_shows(preview, watched, fleet):
    page = preview(KITE + "print: {card_size: 300x400mm}\n", only="cards")
    shared, told = watched(page)
    assert [problem.code for problem in told.get(timeout=30)] == ["does-not-fit"]
    fleet.write_text(KITE)
    shared.answer(PageRequest(view=page.view))
    assert list(told.get(timeout=30)) == []
