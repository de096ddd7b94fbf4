from tests.paper.manual import PAGE, fresh


def test_the_manual_has_the_row_of_every_option_and_format():
    assert PAGE.read_text("utf-8") == fresh(), "run: python -m tests.paper.manual"
