from aidgen.files.key_spelling import spelt


def test_a_key_is_found_whatever_its_case_spaces_and_hyphens():
    assert spelt(["Game", "House Rules"], "house_rules") == "House Rules"
    assert spelt(["light-cruiser"], "Light Cruiser") == "light-cruiser"


def test_a_key_that_the_file_lacks_is_given_back():
    assert spelt(["Game"], "ships") == "ships"
