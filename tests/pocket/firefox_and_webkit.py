"""A journey in Firefox and in WebKit, and a fault of WebKit's own. They are slow, so run only when named."""

import json
import os
import time

import pytest
from selenium.common import TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from pocket import site
from tests.support.other_browsers import driving, undriven_webkit
from tests.support.site import StaticHost, bundles

SETTINGS = {
    "pace": "instant",
    "sound": False,
    "level": "hard",
    "rules": {"name": "One", "rules": {"deals": 1}},
}
PLAYABLE = '.hand button[aria-disabled="false"]'
# It plays from inside the page, and tells the host how many cards it holds at each stage.
ROBOT = """
const pause = (time) => new Promise((wake) => setTimeout(wake, time));
const all = (selector) => [...document.querySelectorAll(selector)];
const until = async (look) => {
  for (let found; ; await pause(100)) if ((found = await look())) return found;
};
const named = (name) => until(() => all("button").find((each) => each.textContent.trim() === name));
const card = () => until(() => all('.hand button[aria-disabled="false"]:not([aria-pressed="true"])')[0]);
const reaches = (address) => Promise.race([fetch(address).then(({ ok }) => ok, () => false), pause(2000)]);
const held = () => all(".hand button").length;
const tell = (stage) => until(() => reaches(`said?${stage} ${held()}`));
(async () => {
  if (location.hash) {
    (await card()).click();
    await until(() => held() < 13);
    return tell("played");
  }
  (await named("Play")).click();
  for (let count = 0; count < 3; count++) (await card()).click();
  (await named("Pass left")).click();
  await until(() => !all(".pass-button").length);
  await card();
  await tell("waiting");
  await until(() => reaches("go"));
  (await card()).click();
  const reload = await named("Reload");
  await tell("offered");
  reload.click();
})();
"""


@pytest.fixture(scope="module", params=["Firefox", "WebKit"])
def session(request):
    with driving(request.param) as running:
        yield running


def test_a_game_a_reload_and_a_review(session, edition, request):
    def find(selector):
        return session.find_element(By.CSS_SELECTOR, selector)

    def named(name):
        return session.find_element(By.XPATH, f'//*[self::a or self::button][normalize-space()="{name}"]')

    def text():
        return session.execute_script("return document.body.innerText")

    def cards():
        return sorted(
            session.execute_script(
                "return [...document.querySelectorAll('[data-card]')].map((c) => c.dataset.card)"
            )
        )

    def until(is_so):
        try:
            return WebDriverWait(session, 90, 0.2).until(lambda _: is_so())
        except TimeoutException:
            pytest.fail(f"The page stayed at:\n{text()}")

    def play_a_card():
        card = find(PLAYABLE)
        held = session.execute_script("return document.querySelectorAll('.hand button').length")
        card.send_keys(Keys.ENTER)
        until(
            lambda: session.execute_script("return document.querySelectorAll('.hand button').length") < held
        )

    def reopen():
        """A driver's own refresh goes round the service worker."""
        address = session.current_url
        session.get("about:blank")
        session.get(address)

    def photograph(name):
        if folder := os.environ.get("RICKETY_KATE_SCREENSHOTS"):
            session.save_screenshot(f"{folder}/{request.node.callspec.id}-{name}.png")

    session.get(edition.url)
    session.execute_script("localStorage['rickety-kate:settings'] = arguments[0]", json.dumps(SETTINGS))
    if isinstance(edition, StaticHost):
        until(lambda: "Ready offline" in text())
        edition.stop()
    reopen()
    named("Play")
    photograph("home")
    named("Play").click()
    for _ in range(3):
        find(f'{PLAYABLE}[aria-pressed="false"]').send_keys(Keys.ENTER)
    find('.pass-button:not([aria-disabled="true"])').click()
    until(lambda: not session.execute_script("return document.querySelector('.pass-button')"))
    play_a_card()
    find(PLAYABLE)
    before = cards()
    reopen()
    find(PLAYABLE)
    assert cards() == before
    photograph("table")

    while find(f"{PLAYABLE}, .result").tag_name == "button":
        play_a_card()
    named("Review").click()
    until(lambda: "mistake" in text().lower() and find(".review-summary"))
    photograph("review")
    session.get(edition.url)
    named("History")
    photograph("home-again")
    named("History").click()
    assert len(find('[aria-label="Your games"]').find_elements(By.XPATH, "li")) == 1


def test_play_goes_on_after_webkits_network_process_dies(tmp_path):
    web = site.web_files()
    web["pocket/main.js"] += ROBOT.encode()
    with StaticHost(site.assemble(bundles(), web) | {"said": b""}) as host:

        def cards_held(stage):
            while not (said := [each for each in host.asked if each.startswith(f"said?{stage}")]):
                time.sleep(0.1)
            return int(said[0].split()[1])

        with undriven_webkit(host.url, tmp_path) as browser:
            assert cards_held("waiting") == 13
            (network,) = (each for each in browser.children(recursive=True) if "Network" in each.name())
            network.kill()
            host.files["go"] = b""
            assert cards_held("offered") == 13
            assert cards_held("played") == 12
