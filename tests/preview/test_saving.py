import gc
import weakref
from shutil import copytree
from threading import Event
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest
from PIL import Image

from aidgen.files import builtin
from aidgen.files.workspace import DiskWorkspace
from aidgen.html import templates
from aidgen.preview import watching
from aidgen.preview.redrawing import Previewer
from aidgen.preview.switches import Request

VARIANT = "variant: Thick plating\ngame: delta-vector\noptions: {destroyed_multiple: 7}\n"


def edit(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new))


def append(file, text):
    file.write_text(file.read_text() + text)


def test_a_save_by_rename_is_seen_each_time(preview, fleet, write):
    running, text = preview(fleet, only="sheets"), fleet.read_text()
    for name in ("Kite", "Rook", "Wren"):
        write("fleet.tmp", text.replace("Kite", name)).replace(fleet)
        running.shows(name)


def test_a_file_that_is_missing_at_first_or_for_a_while(preview, fleet, write):
    running = preview("later/fleet.yaml", only="sheets")
    state = running.until()
    assert (state["drawing"], state["problems"][0]["code"]) == (None, "missing-file")
    later = write("later/fleet.yaml", fleet.read_text())
    running.shows("Kite")
    later.unlink()
    assert b"Kite" in running.page(running.until(lambda state: state["errors"]))
    later.write_text(fleet.read_text().replace("Kite", "Rook"))
    running.shows("Rook")


def test_a_variant_that_is_broken_at_first(preview, fleet, write):
    variant = write("house/rules.yaml", VARIANT.replace("multiple", "multipel"))
    append(fleet, "variants: [house/rules.yaml]\n")
    running = preview(fleet, only="sheets")
    (problem,) = running.until()["problems"]
    assert problem["place"].endswith("rules.yaml:3") and "multipel" in problem["source"]
    variant.write_text(VARIANT)
    running.shows(">14+<")
    edit(variant, "7", "9")
    running.shows(">18+<")


def test_a_spreadsheet_is_watched(preview, write):
    sheet = write("ships.csv", "name,defence,thrust\nKite,2,3\n")
    running = preview(sheet, game="delta-vector", only="sheets")
    running.shows("Kite")
    edit(sheet, "Kite", "Rook")
    running.shows("Rook")


def test_the_files_that_a_game_includes_are_watched(preview, fleet, tmp_path):
    game = copytree(builtin.games()["delta-vector"], tmp_path / "ours")
    edit(fleet, "delta-vector", "ours")
    running = preview(fleet, only="sheets")
    running.shows("Kite")
    append(game / "sheet.yaml", "\nnonsense: 1\n")
    assert "sheet.yaml" in running.until(lambda state: state["errors"])["problems"][0]["place"]


def test_a_theme_is_watched(preview, fleet, write):
    theme = write("mine.yaml", "colours: {ink: '#112233'}\n")
    running = preview(fleet, only="sheets", theme="mine.yaml")
    running.shows("#112233")
    edit(theme, "112233", "221100")
    running.shows("#221100")


def test_a_picture_is_awaited_and_then_watched(preview, fleet, tmp_path):
    append(fleet, "    image: art/kite.png\n")
    running = preview(fleet, only="sheets")
    assert running.until()["problems"][0]["code"] == "missing-file"
    (tmp_path / "art").mkdir()
    Image.new("RGB", (30, 10), "navy").save(tmp_path / "art/kite.png")
    before = running.page(running.shows("<image"))
    Image.new("RGB", (30, 10), "red").save(tmp_path / "art/kite.png")
    running.until(lambda state: b"<image" in (page := running.page(state)) and page != before)


def test_a_template_and_what_it_includes_are_watched(preview, fleet, write):
    needs_pango()
    write("mine.html.j2", "{% include 'size.css' %}<h1>{{ ship.name }}</h1>")
    size = write("size.css", "<style>@page { size: 100mm 150mm }</style>")
    running = preview(fleet, only="sheets", template="mine.html.j2")

    def width(state):
        return state["drawing"] and round(state["drawing"]["sections"][0]["pages"][0]["size"][0])

    assert running.page(running.until(lambda state: width(state) == 100)).startswith(b"\x89PNG")
    edit(size, "100mm", "120mm")
    (file,) = running.until(lambda state: width(state) == 120)["drawing"]["sections"][0]["files"]
    assert running.ask(file["url"]).body.startswith(b"%PDF")


def needs_pango():
    try:
        import weasyprint  # noqa: F401
    except OSError:
        pytest.skip("needs Pango")


def test_a_variant_that_the_fleet_names_can_be_switched_off(preview, fleet, write):
    write("thick.yaml", VARIANT)
    append(fleet, "variants: [thick.yaml]\n")
    running = preview(fleet, only="sheets")
    first = running.shows(">14+<")["variants"][0]
    assert (first["title"], first["on"]) == ("Thick plating", True)
    running.switch(first["key"], False)
    assert running.shows(">6+<")["variants"][0] == first | {"on": False}


def test_a_fault_in_a_later_aid_brings_back_the_whole_last_drawing(preview, fleet, write):
    running = preview(fleet)
    before = running.shows("Kite")["drawing"]
    edit(fleet, "ships:", "print: {card_size: 300x400mm}\nships:")
    state = running.until(lambda state: state["errors"])
    assert state["drawing"] == before and b"Kite" in running.page(state)


def test_a_save_during_a_drawing_is_not_lost(preview, fleet):
    append(fleet, "    count: 60\n")
    running = preview(fleet, only="sheets")
    for name in range(20):
        edit(fleet, "name: ", f"name: {name % 10}")
        running.previewer.state_after(running.previewer.state, 0.01)
    running.shows("98765432109876543210Kite")


def test_earlier_drawings_are_let_go_and_share_their_layouts(fleet):
    previewer = Previewer(Request([fleet], printing={"only": "tracks"}))
    previewer.draw()
    first, style = weakref.ref(previewer.last_good.job.fleet), previewer.last_good.job.style
    edit(fleet, "Kite", "Rook")
    previewer.draw()
    gc.collect()
    assert first() is None and previewer.last_good.job.style is style


@pytest.fixture
def only_on_news(monkeypatch):
    """The preview never looks at the files unasked. Gives a function that waits until it is watching."""
    monkeypatch.setattr(watching, "LOOK_ANYWAY_MS", 600_000)
    begun, watch = Event(), watching.watch

    def spied(*folders, stop_event, **options):
        # watchfiles first asks whether to stop once its watch has begun.
        asked = SimpleNamespace(is_set=lambda: begun.set() or stop_event.is_set())
        return watch(*folders, stop_event=asked, **options)

    def until_watching():
        begun.clear()
        assert begun.wait(30)

    monkeypatch.setattr(watching, "watch", spied)
    return until_watching


def test_a_save_through_a_link_and_a_new_link_are_news(only_on_news, preview, fleet, write, tmp_path):
    text, link = fleet.read_text(), tmp_path / "link.yaml"
    link.symlink_to(target := write("far/away.yaml", text))
    running = preview(link, only="sheets")
    only_on_news()
    edit(target, "Kite", "Rook")
    running.shows("Rook")
    only_on_news()
    (tmp_path / "new").symlink_to(write("other/fleet.yaml", text.replace("Kite", "Wren")))
    (tmp_path / "new").replace(link)
    running.shows("Wren")


def test_a_save_with_no_news_of_it_is_still_seen(preview, fleet, monkeypatch):
    def no_watches(*_, **__):
        raise OSError("OS file watch limit reached")

    monkeypatch.setattr(watching, "watch", no_watches)
    running = preview(fleet, only="sheets")
    running.shows("Kite")
    edit(fleet, "Kite", "Rook")
    running.shows("Rook")


@pytest.mark.parametrize(
    "line, name, text",
    [
        ("variants: [later/thick.yaml]", "later/thick.yaml", VARIANT),
        ("variants: [thick]", "thick.yaml", VARIANT),
        ("print: {theme: later/mine.yaml}", "later/mine.yaml", "colours: {ink: '#112233'}"),
        ("print: {template: a/b/t.j2}", "a/b/t.j2", "{{ ship.name }}"),
    ],
)
def test_a_named_file_is_awaited(preview, fleet, write, line, name, text):
    append(fleet, line)
    running = preview(fleet, only="sheets")
    assert running.until()["errors"]
    write(name, text)
    running.until(lambda state: not state["errors"])


def test_a_games_folder_is_awaited(preview, fleet, tmp_path):
    edit(fleet, "delta-vector", "ours")
    running = preview(fleet, only="sheets")
    assert running.until()["errors"]
    copytree(builtin.games()["delta-vector"], tmp_path / "ours")
    running.shows("Kite")
    (tmp_path / "ours/variants/thick.yaml").write_text(VARIANT.replace("game: delta-vector\n", ""))
    running.until(lambda state: "Thick plating" in [offer["title"] for offer in state["variants"]])


def test_a_file_that_was_locked_is_tried_again(preview, fleet, monkeypatch):
    with monkeypatch.context() as locked:
        locked.setattr(DiskWorkspace, "_content", Mock(side_effect=PermissionError(13, "in use")))
        running = preview(fleet, only="sheets")
        assert running.until()["problems"][0]["code"] == "unreadable-file"
    running.shows("Kite")


def test_a_logo_that_is_also_a_ships_picture_is_redrawn(fleet, write):
    append(fleet, "    image: logo.png\n")
    write("mine.yaml", "logo: logo.png")
    previewer = Previewer(Request([fleet], printing={"only": "tracks", "theme": "mine.yaml"}))
    for width in (30, 40):
        Image.new("RGB", (width, 10)).save("logo.png")
        previewer.draw()
        assert previewer.last_good.job.style.theme.logo.width == width


def test_a_wrong_theme_and_a_wrong_ship_are_listed_together(preview, fleet):
    append(fleet, "    crew: vetran\n")
    assert preview(fleet, theme="ink-savr").until()["errors"] == 2


def test_a_templates_process_serves_each_drawing_until_it_runs_away(preview, fleet, write, monkeypatch):
    monkeypatch.setattr(templates, "RUN_MEMORY", 2**25)
    before, template = set(psutil.Process().children()), write("t.j2", "{{ ship.name }}")
    running = preview(fleet, only="sheets", template="t.j2")
    first = running.until()["drawing"]
    (process,) = set(psutil.Process().children()) - before
    template.write_text("{{ ship.tag }}")
    running.until(lambda state: state["drawing"] != first)
    assert set(psutil.Process().children()) - before == {process}
    template.write_text(
        "{% set n = namespace(x='a') %}{% for _ in range(60) %}{% set n.x = n.x ~ n.x %}{% endfor %}"
    )
    assert running.until(lambda state: state["errors"])["problems"][0]["code"] == "too-large"
    template.write_text("{{ ship.name }}")
    running.until(lambda state: not state["errors"])
    (second,) = set(psutil.Process().children()) - before
    running.previewer.stop()
    second.wait(30)
    assert not process.is_running()
