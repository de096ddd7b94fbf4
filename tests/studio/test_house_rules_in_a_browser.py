FLEET = "game: delta-vector\nships:\n  - {name: Kestrel, defence: 2, thrust: 5}\n"


def test_an_option_is_typed_through_a_wrong_value_and_the_odds_follow(browsing):
    studio = browsing({"fleet.yaml": FLEET})
    studio.click("House rules")
    studio.click("Options")
    field = studio.page.get_by_label("Enemy range for each shaken marker")
    field.fill("-")
    studio.page.get_by_text("must be a number").wait_for()
    studio.page.reload()
    studio.settle()
    field.press("End")
    field.press_sequentially("2")
    studio.fill("Roll that a CQ die passes on", 5)
    studio.page.locator("#odds summary", has_text="changed").first.wait_for()
    assert studio.read("house-rules.yaml").endswith("options:\n  shaken_range: -2\n  crew_target: 5\n")


def test_a_rule_in_words_takes_a_figure_from_the_menu(browsing):
    studio = browsing({"fleet.yaml": FLEET})
    studio.click("House rules")
    studio.click("Rules in plain words")
    studio.page.get_by_label("Name of a new rule").fill("Boarding")
    studio.page.get_by_label("What it says").fill("Boarders win on ")
    studio.page.locator("#add-figure").select_option(label="Roll that a CQ die passes on")
    studio.page.keyboard.type("+.")
    studio.click("Add the rule")
    assert "Boarders win on {{ crew_target }}+." in studio.read("house-rules.yaml")
    assert "on 4+." in studio.sheet
    assert studio.page.get_by_label("What it says").input_value() == ""


def test_a_ship_is_typed_into_the_file_and_its_problem_is_jumped_to(browsing):
    studio = browsing({"fleet.yaml": FLEET.replace("\n", "\r\n").encode()})
    studio.click("Files")
    keys, text = studio.page.keyboard, studio.page.get_by_label("Text of fleet.yaml")
    text.click()
    keys.press("Control+End")
    keys.press("Tab")
    keys.type("- name: Wren\ndefence: lots\nthrust: 4", delay=15)
    studio.click("Line 5")
    keys.type("3")
    studio.settle()
    typed = FLEET + "  - name: Wren\n    defence: 3\n    thrust: 4"
    assert studio.read("fleet.yaml") == typed.replace("\n", "\r\n")
    assert "Wren" in studio.sheet
    keys.press("Control+z")
    studio.settle()
    assert "defence: lots" in studio.read("fleet.yaml")
    keys.press("Escape")
    keys.press("Tab")
    assert not text.evaluate("field => field === document.activeElement")
