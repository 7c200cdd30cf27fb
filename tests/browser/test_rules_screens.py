"""Choosing house rules, carrying them as a file, and How to play."""

import pytest
from playwright.sync_api import expect

from rickety_kate import Rules
from rickety_kate.formats.rules_file import load_named_rules
from tests.support.browser import DESKTOP, PHONE, assert_accessible, assert_fits, button, hand


def open_picker(page):
    page.get_by_role("button", name="Rules:").click()
    expect(button(page, "Customise")).to_be_visible()


def tile(page, name):
    return page.locator(".tile").filter(has=page.locator("strong", has_text=name))


def import_file(page, name, data):
    page.get_by_label("Import a rules file").set_input_files({"name": name, "mimeType": "", "buffer": data})


def type_number(page, label, number):
    page.get_by_role("spinbutton", name=label).last.fill(str(number))
    page.keyboard.press("Tab")


def test_a_family_makes_saves_exports_and_plays_its_own_rules(visit):
    page = visit(size=PHONE)
    open_picker(page)
    assert_accessible(page)
    button(page, "Customise").click()
    page.get_by_role("group", name="Players").get_by_label("5").check()
    page.get_by_role("group", name="Cards passed").get_by_label("2").check()
    button(page, "Remove step 2, Right").click()
    page.get_by_label("Score another card").select_option("KS")
    page.get_by_label("Shooting the moon").select_option("choose")

    type_number(page, "Queen of spades", -30)
    expect(page.get_by_text("the game might never end")).to_be_visible()
    expect(button(page, "Use these rules")).to_be_disabled()
    assert_accessible(page)
    assert_fits(page)
    type_number(page, "Queen of spades", 13)
    page.get_by_label("Save under a name").fill("<b>Nan’s</b>")
    button(page, "Save and use").click()
    expect(button(page, "Rules: <b>Nan’s</b>")).to_be_visible()

    page.reload()
    open_picker(page)
    with page.expect_download() as download:
        button(page, "Export").click()
    nans = Rules(players=5, pass_count=2, pass_cycle=["left"], values={"KS": 10}, moon="choose")
    assert load_named_rules(download.value.path()) == ("<b>Nan’s</b>", nans)

    page.keyboard.press("Escape")
    button(page, "Play").click()
    expect(hand(page)).to_have_count(10)
    button(page, "Menu").click()
    button(page, "Rules in force").click()
    expect(page.get_by_role("dialog", name="Rules in force")).to_contain_text("Always pass 2 cards left.")
    assert_accessible(page)
    button(page, "How to play").click()
    expect(page.get_by_role("dialog", name="How to play")).to_contain_text("you choose: add 36")


def test_an_imported_file_is_saved_and_a_bad_one_is_explained(visit):
    page = visit()
    open_picker(page)
    import_file(page, "typo.toml", b"pass_cuont = 2")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean pass_count?")
    import_file(page, "huge.toml", b"#" * 200_000)
    expect(page.get_by_role("alert")).to_contain_text("larger than 32 KB")
    import_file(page, "Beach house.toml", "Preset = Omnibus\r\nTarget = 60\r\n".encode("utf-16"))
    expect(button(page, "Rules: Beach house")).to_be_visible()
    expect(page.get_by_label("Target score")).to_have_value("60")

    open_picker(page)
    button(page, "Delete Beach house").click()
    button(page, "Delete").click()
    expect(button(page, "Delete Beach house")).to_have_count(0)


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.slow
def test_how_to_play_follows_the_chosen_rules(visit, size):
    page = visit("/how-to-play", size)
    main = page.locator("main")
    expect(main).to_contain_text("Black Lady")
    expect(main).to_contain_text("everyone else gets 26")
    expect(page.locator(".tips li")).to_have_count(4)
    assert_accessible(page)
    assert_fits(page)

    button(page, "Change").click()
    page.get_by_role("button", name="Black Maria").click()
    expect(main).to_contain_text("3 players, with 17 cards each")
    expect(main).to_contain_text("everyone else gets 43")
    expect(main).not_to_contain_text("Does the queen break hearts?")
    page.get_by_role("link", name="Home").first.click()
    button(page, "Play").click()
    expect(hand(page)).to_have_count(17)

    chosen = {"name": "Ours", "rules": Rules(moon="none").to_dict()}
    main = visit("/how-to-play", size, rules=chosen, target=50).locator("main")
    expect(main).to_contain_text("a total reaches 50")
    expect(main).not_to_contain_text("Stop the moon")


def test_a_target_is_kept_or_its_change_is_said(visit):
    page = visit(target=60)
    target = page.get_by_label("Target score")
    open_picker(page)
    with page.expect_download() as download:
        button(page, "Export").click()
    assert load_named_rules(download.value.path())[1].target == 60
    tile(page, "Classic").click()
    expect(button(page, "Rules: Classic")).to_be_visible()
    expect(target).to_have_value("60")

    open_picker(page)
    button(page, "Customise").click()
    expect(target.last).to_have_value("60")
    button(page, "Close").last.click()
    for name, said in (("Spot", "now 500. It was 60."), ("Omnibus", "now 100. It was 500.")):
        tile(page, name).click()
        expect(page.locator(".toast")).to_contain_text(said)
        open_picker(page)


def test_nothing_typed_in_customise_is_lost(visit):
    page = visit()
    open_picker(page)
    button(page, "Customise").click()
    page.get_by_label("Score another card").select_option("JD")
    type_number(page, "Jack of diamonds", 5000)
    expect(page.get_by_role("spinbutton", name="Jack of diamonds")).to_have_value("5000")
    expect(button(page, "Use these rules")).to_be_disabled()
    type_number(page, "Jack of diamonds", -2)
    type_number(page, "taking no trick", -5)
    page.mouse.click(2, 2)
    page.get_by_label("Save under a name").fill("Ours")
    page.keyboard.press("Escape")

    button(page, "Customise").click()
    expect(page.get_by_text("Your earlier changes are still here.")).to_be_visible()
    with page.expect_download() as download:
        button(page, "Export").last.click()
    assert load_named_rules(download.value.path()) == ("Ours", Rules(values={"JD": -2}, no_trick_bonus=-5))


@pytest.mark.slow
def test_alike_rules_go_by_the_name_that_was_picked(visit):
    page = visit()
    for name in ("Nan", "Pop"):
        open_picker(page)
        import_file(page, f"{name}.toml", f'name = "{name}"\npreset = "classic"'.encode())
        expect(button(page, f"Rules: {name}")).to_be_visible()
    for name in ("Nan", "Classic"):
        open_picker(page)
        tile(page, name).click()
        open_picker(page)
        expect(page.locator(".tile[aria-current] strong")).to_have_text([name])
        page.keyboard.press("Escape")
        button(page, "Play").click()
        button(page, "Menu").click()
        button(page, "Rules in force").click()
        expect(page.locator(".rules-name")).to_have_text(name)
        page.go_back()


def test_two_quick_presses_open_one_picker(visit):
    page = visit()
    page.get_by_role("button", name="Rules:").evaluate("(button) => (button.click(), button.click())")
    expect(button(page, "Customise")).to_be_visible()
    page.wait_for_load_state("networkidle")
    tile(page, "Omnibus").click()
    expect(button(page, "Rules: Omnibus")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(0)
