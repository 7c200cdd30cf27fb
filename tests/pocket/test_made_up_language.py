"""No screen of either edition has English that a translation would miss, or words cut off on a small phone.

In the made-up language, each real one is swapped in on every screen. The slow tests walk in each for real.
"""

import json
import os
import re
from pathlib import Path
from urllib.parse import quote

import pytest

from rickety_kate import Game, Rules
from rickety_kate.formats.links import Answer, read_link, write_link
from rickety_kate.formats.record import Record, format_record
from rickety_kate.sentences.languages import languages
from rickety_kate.tables.seating import BOT_NAMES
from tests.support.browser import wait_for_turn
from tests.support.friends import short_game
from tests.support.history import played
from tests.support.made_up import MADE_UP, Reader, device

ANN, BO, CY = "Аня", "Боря", "Ксю"
KEPT = ["2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C", "TC", "2H", "3H", "QS", "AS"]
FOUR_TRICKS = Rules(
    players=3, removed=set(Rules().pack) - set(KEPT), kitty="first-trick", pass_count=1, deals=2
)


@pytest.fixture
def found():
    faults = set()
    yield faults
    if faults:
        pytest.fail("\n".join(sorted(faults)), pytrace=False)


@pytest.fixture(params=[MADE_UP, *(pytest.param(tag, marks=pytest.mark.slow) for tag in languages())])
def language(request):
    return request.param


@pytest.fixture
def reader(visit, found, language, request):
    """`tests/proofread.py` names a folder for the screens' text, and may ask for their pictures."""
    folder, screens = os.environ.get("PROOFS"), []
    stem = folder and Path(folder, request.node.originalname.removeprefix("test_"))
    album = stem if os.environ.get("PROOF_PICTURES") else None

    def open_url(url, rules=None, **settings):
        chosen = rules and {"name": ANN, "rules": rules.to_dict()}
        blank = re.sub(r"(//[^/]+).*", r"\1/healthz", url)
        page = visit(blank, device(language), rules=chosen, level="easy", **settings)
        opened = Reader(page, found, language, screens, album)
        opened.page.goto(url)
        return opened

    yield open_url
    if stem:
        numbered = (f"## {number}\n{text}\n" for number, text in enumerate(screens, 1))
        stem.with_suffix(".txt").write_text("".join(numbered), "utf-8")


@pytest.mark.parametrize("language", [MADE_UP])
def test_faults_are_found_wherever_they_are_planted(reader, server, found):
    one = reader(server.url)
    one.see(".home")
    one.page.evaluate("""async () => {
      const { toast } = await import("/static/shell/toast.js");
      toast("A toast");
      document.title = "A tab";
      document.querySelector("h1").ariaLabel = "A name";
      document.querySelector("h1").insertAdjacentHTML("afterend", '<p title="A title">A text</p>');
      document.styleSheets[0].insertRule('h1::after { content: "A style" }');
    }""")
    one.look_at_styles()
    assert found == {"A toast", "A tab", "A name", "A title", "A text", "A style"}
    found.clear()

    one.page.evaluate("""async () => {
      const { t } = await import("/static/shell/words.js");
      for (const [key, style] of [
        ["shell-cancel", "white-space: nowrap; overflow: hidden"],
        ["shell-back", "white-space: nowrap; border: solid"],
        ["shell-close", "white-space: normal; overflow-wrap: anywhere"],
      ]) {
        const box = document.querySelector("h1").appendChild(document.createElement("div"));
        Object.assign(box, { textContent: t(key), style: `width: 9px; ${style}` });
      }
      document.body.style.width = "400px";
    }""")
    one.look()
    assert {each.split(" is ")[0] for each in found} >= {"en: “Cancel”", "en: “Back”", "en: “Close”"}
    assert "de: / scrolls sideways" in found
    assert {each.removeprefix("at 200%: ").split(":")[0] for each in found} == set(languages())
    found.clear()


def test_a_game_against_bots_and_all_that_is_made_of_it(reader, server):
    one = reader(server.url, FOUR_TRICKS)
    one.peek("Settings")
    one.press("Play")
    wait_for_turn(one.page)
    one.press("Hint", "More", "Why not another pass?")
    one.tap(".pass-picker button")
    one.press("Why not these?")
    one.see(".why-not-says")
    one.press("Close", "Close")
    one.take_turn()
    wait_for_turn(one.page)
    one.look_at_styles()
    one.press("Plan")
    one.see(".coach-says")
    one.press("Plan", "Hint")
    one.see(".coach-says")
    one.press("Tracker")
    one.see(".tracker")
    one.take_turn()
    wait_for_turn(one.page)
    one.peek("Last trick")
    one.peek("Scores")
    one.peek("Menu", "New game")
    one.peek("Menu", "Rules in force", "How to play")
    one.press("Close")
    one.play_deal()
    one.see("a.sheet-line")
    one.press("Next deal")
    one.see(".pass-button")
    one.press("Menu", "Home")
    one.tap(".all-unfinished")
    one.press("Put away")
    one.see(".dialog-body:focus")
    one.press("Close")

    one.press("History", "Continue this game")
    one.play_deal()
    one.press("Review")
    one.see(".review-chart")
    steps = one.page.locator("[type=range]")
    for step in range(int(steps.get_attribute("max")) + 1):
        steps.fill(str(step))
    one.press("Try this deal again")
    one.see(".pass-button")
    one.play_deal()
    one.press("Home", "Statistics")
    one.page.get_by_role("switch").check()
    one.see(".headlines", ".trends section:nth-child(2) .chart", ".rating-panel .muted")

    one.press("History")
    with one.page.expect_download() as download:
        one.press("Export everything")
    for file in (download.value.path(), {"name": "1", "mimeType": "text/plain", "buffer": b"1"}):
        one.see("[type=file]", ".record-tools button:enabled")
        one.page.locator("[type=file]").first.set_input_files(file)
    one.see(".outcome .bad")
    one.peek("Delete everything")


def test_rules_lessons_puzzles_and_the_daily_deal(reader, server):
    # The owner is the same player in every language's walk, so a newcomer does what is remembered.
    reader(server.owner_url).peek("Play on my phone")
    one = reader(server.url)
    one.tap(".select-button")
    one.press("Customise")
    one.fill("Target score", "0").press("Tab")
    one.see("dialog .notice.bad")
    one.press("Close")
    one.tap(".rules-tiles .tile:nth-child(5)")
    one.press("How to play")
    one.see(".handbook")
    one.press("Learn with a guided deal", "Start the guided deal")
    one.take_turn()
    one.press("Go on")

    one.go("/learn/leading-spades")
    one.press("Queen of spades", "Show me")
    one.go("/puzzles/ducking")
    one.press("Share this puzzle")
    one.page.goto(one.page.get_by_label(one.named("Link to share")).input_value())
    one.tap('.board [aria-disabled="false"]')
    one.see(".puzzle-result")
    one.go("/puzzles/mistakes")
    one.see(".empty")

    one.go("/rivals")
    one.tap(".rival .button")
    one.press("Feats")
    one.see(".feat")
    one.press("Tour")
    one.see(".tour")

    one.go("/daily")
    one.press("Play today's deal")
    one.play_deal()
    one.see(".share-line")
    one.go("/daily")
    one.press("See the expert's")
    one.see(".review-chart")
    one.go("/daily/2024-02-29")
    one.see(".calendar")
    for refused in ("nowhere", "table/nowhere", "review/nowhere", "score-pad/nowhere", "seat/nowhere"):
        one.go(f"/{refused}")
        one.see("[role=alert]")


@pytest.mark.slow
def test_one_device(reader, server):
    one = reader(server.url, short_game().changed(deals=1))
    one.press("Pass and play")
    one.fill("Player 1", ANN)
    one.fill("Player 2", BO)
    one.press("Start", "Show my cards")
    one.take_turn()
    one.press("Home", "Score pad")
    for seat, name in enumerate((ANN, BO, CY), 1):
        one.fill(f"Player {seat}", name)
    one.press("Start")
    one.peek("Delete this pad")
    one.press("Score deal 1")
    one.tap(".pad-entry fieldset:first-of-type button")
    one.tap(".pad-entry fieldset:last-of-type button")
    one.press("Save")
    one.see(".pad-heading.won")
    one.press("Home", "History")
    one.see(".games")


@pytest.mark.slow
def test_a_challenge_and_a_shared_deal(reader, server):
    one, rules = reader(server.url), Rules(players=6, deals=4, pass_count=1)
    sent = Answer(played(1, rules, 4), ("easy",) * 5, 1, ANN, had_seen=True)
    one.press("Challenge a friend")
    one.fill("Table code or link", f"{server.url}/link#{write_link(sent)[:-1]}").press("Enter")
    one.see("main [role=alert]")
    one.fill("Table code or link", f"“{server.url}/link#{write_link(sent)}”.").press("Enter")
    one.see(".challenge-felt h2")
    # Three deals come from another device.
    record = format_record(Record(Game(sent.game.deals[:3]), ("You", *BOT_NAMES[:5]), (None, *sent.rivals)))
    begun = {"id": "a" * 20, "kind": "challenge", "seat": 0, "started": 1, "record": record}
    one.press("Back", "Home", "History")
    file = json.dumps({"format": "rickety-kate-export", "version": 1, "games": [begun]}).encode()
    one.see("[type=file]", ".record-tools button:enabled")
    one.page.locator("[type=file]").first.set_input_files(
        {"name": "1", "mimeType": "text/plain", "buffer": file}
    )
    one.press("Continue this game", "Next deal")
    one.see(".pass-button")
    one.play_deal()
    one.press("Next")
    one.fill("Your name", BO)
    one.see(".challenge-choices", ".link-box button:enabled")
    back = read_link(one.page.get_by_label(one.named("Challenge link")).input_value())
    assert (back.name, back.challenge) == (BO, sent.challenge)
    one.tap(".challenge-choices .well:last-child a")
    one.press("Share this deal")
    one.page.goto(one.page.get_by_label(one.named("Link to share")).input_value())
    one.press("Play from here")
    assert wait_for_turn(one.page) in ("pass", "play")


def test_a_party(reader, server):
    host = reader(server.url, short_game().changed(deals=1))
    host.press("Play with friends")
    host.see(".invite-code")
    guest = reader(f"{server.url}/join")
    guest.fill("Table code or link", "0").press("Enter")
    guest.see("[role=alert]:not(:empty)")
    link = quote(host.page.get_by_label(host.named("Invite link")).input_value(), safe="")
    guest.fill("Table code or link", f"“{link[:-9]}\n> {link[-9:]}”, 8 pm").press("Enter")
    guest.fill("Your name", BO)
    guest.press("Join")
    guest.peek("Choose your animal")
    guest.fill("Message", BO).press("Enter")
    host.page.get_by_role("list", name=host.named("Seats, clockwise")).get_by_role("button", name=BO).press(
        "Enter"
    )
    host.press("Close", "Start")
    guest.see(".pass-button")
    guest.peek("Chat")
    guest.peek("Menu", "Leave the table")
    host.press("Menu", "Pause", "Resume")
    while not all(each.page.locator(".result").count() for each in (host, guest)):
        for each in (host, guest):
            if each.page.locator('.hand [aria-disabled="false"], .moon-choice').count():
                each.take_turn()
    host.press("Lobby")
    host.read("Points a deal")
    host.peek("Start a new season")
    host.peek("Merge two people")
    host.peek("Your devices")
    host.press("Start", "Menu", "End this game", "End")
    host.see(".lobby-ended")
    guest.go("/")
    guest.see(".party-card")


def test_the_pocket_edition(reader, host):
    one = reader(host.url, short_game().changed(deals=1))
    one.tap(".home-device")
    one.press("Close", "Play with friends", "Home", "Play")
    one.play_deal()
    one.press("Home", "History")
    one.see(".games")
    one.page.goto(f"{host.url}#/table/nowhere")
    one.see("[role=alert]")

    change = """async (news) => {
      const files = performance.getEntriesByType("resource");
      (await import(files.find((each) => each.name.endsWith("pocket/state.js")).name)).change(news);
    }"""
    one.page.evaluate(change, {"fetching": 50})
    for trouble in ("full", "refused", "slow", "not-downloaded"):
        one.page.evaluate(change, {"trouble": trouble})
    one.page.evaluate(change, {"problem": "crashed"})
    one.see(".pocket-stopped")


@pytest.mark.slow
@pytest.mark.online_only
def test_what_goes_between_devices(reader, peer_host):
    one = reader(peer_host.url, name=ANN)
    one.press("Play with friends", "Host on this device")
    one.peek("Move the party")
    one.press("Home", "History")
    with one.page.expect_download() as download:
        one.press("Export everything")
    one.see(".outcome .notice", ".record-tools button:enabled")
    one.press("Delete everything", "Delete everything")
    one.read("Your record has been deleted.")
    with one.page.expect_file_chooser() as chooser:
        one.press("Import an export")
    chooser.value.set_files(download.value.path())
    one.tap("a[href*=party-copy]")
    one.see(".lead")
    one.page.go_back()
    one.press("Send my games to another device", "Show a code")
    one.see(".send-qr")
    one.page.goto(f"{peer_host.url}#/send/{'m' * 22}/{'s' * 22}")
    one.read("Swap games")
