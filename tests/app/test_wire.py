from rickety_kate.app import browser_types


def test_the_browsers_types_are_those_that_the_registry_gives():
    for name, text in browser_types.files().items():
        held = (browser_types.FOLDER / name).read_text(encoding="utf-8")
        assert held == text, "Run: python -m rickety_kate.app.browser_types"
