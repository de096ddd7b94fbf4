import pdfplumber
import pytest

from aidgen.drawing.preflight import Preflight
from aidgen.drawing.style import Style
from aidgen.files.machine import settings_folder
from aidgen.files.sizes import PAPERS
from aidgen.files.workspace import DiskWorkspace
from aidgen.paper.calibration import LINE, calibration_pages
from aidgen.paper.printer import FILE, FLIPS, saved_offsets
from tests.drawing.making import default_theme
from tests.paper.measuring import Box, Printer, cards, pages_of, strokes


def printed_page(run, flip, paper="a4"):
    assert run("calibrate", "--backs", flip, "--paper", paper).exit_code == 0
    with pdfplumber.open("output/calibration.pdf") as pdf:
        front, back = pdf.pages
        assert front.objects and back.objects  # Read now, before the file is written again.
        return front, back


def read_against_a_light(front, back, printer):
    """As the page says: the number beside the dash that each line runs through."""
    words = front.extract_words(use_text_flow=True, x_tolerance=0.5)
    lines = [line.moved(printer.lands(back, True)) for line in strokes(back, LINE)]
    reading = []
    for way in (0, 1):  # An index into a box, its size or its middle: 0 is x, and 1 is y.
        (line,) = (each for each in lines if each.size[1 - way] > 40)
        dashes = (each for each in strokes(front, LINE) if each.size[way] < 0.01)
        (dash,) = (each for each in dashes if abs(each[way] - line[way]) < 0.25)
        level = (w for w in words if dash[1 - way] < Box.of(w).middle[1 - way] < dash[3 - way])
        number = min((w for w in level if Box.of(w)[way] > dash[way]), key=lambda w: Box.of(w)[way])
        reading.append(number["text"])
    return ",".join(reading)


@pytest.mark.parametrize("flip", FLIPS)
@pytest.mark.parametrize(
    ("paper", "drift"), [("a4", (2, -3.5)), ("letter", (-1.5, 1)), ("a5", (0.5, 6)), ("100x100mm", (-4, -2))]
)
def test_the_numbers_read_from_the_page_cancel_the_drift(run, flip, paper, drift):
    reading = read_against_a_light(*printed_page(run, flip, paper), Printer(flip, drift))
    upright, landscape = cards(4), cards(3, (220, 40))
    assert Printer(flip, drift).worst_miss(pages_of(upright, backs=flip)) > 1
    assert run("calibrate", "--backs", flip, "--offset", reading).exit_code == 0
    for pieces in (upright, landscape):
        pages = pages_of(pieces, backs=flip)
        assert Printer(flip, drift).worst_miss(pages) < 0.05
        assert Printer(flip, drift, clockwise=True).worst_miss(pages) < 0.05


@pytest.mark.parametrize("flip", FLIPS)
def test_a_second_test_reads_the_same_and_proves_what_was_saved(run, flip):
    printer = Printer(flip, (2, -3.5))
    run("calibrate", "--backs", flip, "--offset", "-2,3.5")
    front, back = printed_page(run, flip)
    assert read_against_a_light(front, back, printer) == "−2,3.5"
    rings = [Box.of(curve).middle for curve in front.curves]
    arms = [arm.moved(printer.lands(back, True)).middle for arm in strokes(back, LINE) if max(arm.size) < 10]
    assert len(arms) == 2 and arms == [pytest.approx(ring, abs=0.05) for ring in rings]


@pytest.mark.parametrize("paper", [*PAPERS.values(), (100, 100), (100, 1200), (300, 120), (1200, 1200)])
@pytest.mark.parametrize("flip", FLIPS)
def test_the_page_fits_any_paper(paper, flip):
    for page, *_ in calibration_pages(paper, flip, (0, 0), Style(default_theme())):
        assert Preflight().faults(page, (6.35, 6.35, page.width - 6.35, page.height - 6.35)) == []


def test_each_flip_keeps_its_own_offset(run):
    run("calibrate", "--offset", "1,2")
    run("calibrate", "--offset", "-0.5,0", "--backs", "short-edge")
    assert saved_offsets(DiskWorkspace()) == {"long-edge": (1, 2), "short-edge": (-0.5, 0)}


def test_a_builds_own_offset_overrides_the_saved_one(run, data):
    run("calibrate", "--offset", "1,2")
    words = ("build", data / "delta-vector.yaml", "--only", "tokens", "--backs", "long-edge")
    assert "1 mm right and 2 mm down" in run(*words).stdout
    assert Printer("long-edge").worst_miss(pages_of(cards(1), backs="long-edge", offset="0,0")) < 0.05


@pytest.mark.parametrize("offset", ["1", "a,b", "7,0", "1,5,2"])
def test_a_bad_offset_is_refused_and_the_saved_one_kept(run, offset):
    run("calibrate", "--offset", "1,2")
    assert run("calibrate", "--offset", offset).exit_code == 2
    assert saved_offsets(DiskWorkspace())["long-edge"] == (1, 2)


def test_a_spoilt_file_is_reported_at_its_line_and_can_be_replaced(run):
    run("calibrate", "--offset", "1,2")
    (settings_folder() / FILE).write_text("long_edge: [1, 2]\nshort_edge: far\n")
    result = run("calibrate")
    assert result.exit_code == 1 and "printer.yaml:2" in result.stderr
    assert run("calibrate", "--offset", "0,0").exit_code == run("calibrate").exit_code == 0
