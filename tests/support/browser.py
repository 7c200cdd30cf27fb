"""Real Chromium for the tests, and a player who uses only the page's fixed names."""

import json
import re
from contextlib import contextmanager
from urllib.parse import urlsplit

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

from tests.support.tools import chromium_path

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PHONE_SIDEWAYS = PHONE | {"viewport": {"width": 640, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

PATIENCE_MS = 60_000
CARD_NAME = re.compile(r"^\w+ of (clubs|diamonds|hearts|spades)$")
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    # A name that is not localhost, for pages that must work without a secure context.
    "--host-resolver-rules=MAP table.test 127.0.0.1",
    # Even relay-only WebRTC would use multicast. This replaces Playwright's own list, which the rest repeats.
    "--disable-features=WebRtcHideLocalIpsWithMdns,AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,"
    "HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "PreconnectToSearch,ThirdPartyStoragePartitioning",
]


@contextmanager
def chromium(*flags):
    program = chromium_path()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*FLAGS, *flags])
        try:
            yield browser
        finally:
            browser.close()


def open_page(browser, url, size=DESKTOP, first_script=None, **settings):
    """A new player's page. `page.problems` collects console errors and requests to other hosts."""
    address = urlsplit(url)
    saved = [{"name": "rickety-kate:settings", "value": json.dumps(settings)}]
    origins = [{"origin": f"{address.scheme}://{address.netloc}", "localStorage": saved}]
    context = browser.new_context(**size, storage_state={"cookies": [], "origins": origins})
    context.set_default_timeout(PATIENCE_MS)
    if first_script:
        context.add_init_script(first_script)
    page = context.new_page()
    page.problems = []

    def heard(message):
        # Chromium itself logs a refused request or a dropped socket; a missing file of ours still counts.
        from_network = message.text.startswith(("Failed to load resource", "WebSocket connection to"))
        missing_file = "status of 404" in message.text and "/static/" in message.location["url"]
        if message.type == "error" and (missing_file or not from_network):
            page.problems.append(f"{message.text} ({message.location['url']})")

    def requested(request):
        if urlsplit(request.url).hostname not in (None, address.hostname):
            page.problems.append(f"a request to {request.url}")

    page.on("console", heard)
    page.on("pageerror", lambda error: page.problems.append(error.stack or error.message))
    page.on("request", requested)
    page.goto(url)
    return page


@contextmanager
def pages_of(test, browser):
    """Like `open_page`, for a fixture. Any of a page's `problems` fails the test."""
    pages = []

    def open_one(url, size, **settings):
        pages.append(open_page(browser, url, size, **settings))
        # Before any fixture ends: a page that outlived its host would log what it could not fetch.
        test.addfinalizer(pages[-1].context.close)
        return pages[-1]

    yield open_one
    problems = [problem for page in pages for problem in page.problems]
    assert not problems, "\n".join(problems)


def settings_script(settings):
    """For a browser whose storage cannot be filled beforehand."""
    chosen = f"localStorage['rickety-kate:settings'] ??= {json.dumps(json.dumps(settings))}"
    return f"if (location.hostname) {chosen}"


def request_in(page, name, **arguments):
    """Do an action as the page would, in either edition. A file comes back as its text."""
    ask = """async ([name, args]) => {
      const { src } = document.querySelector("script[src$='/main.js']");
      const reply = await (await import(new URL("../link/transport.js", src))).request(name, args);
      return reply.file instanceof Blob ? reply.file.text() : reply;
    }"""
    return page.evaluate(ask, [name, arguments])


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def hand(page):
    return page.get_by_role("button", name=CARD_NAME)


def playable(page):
    return page.locator('.hand button[aria-disabled="false"]')


def pass_button(page):
    return page.get_by_role("button", name=re.compile("^Pass"))


def next_button(page):
    return page.get_by_role("button", name=re.compile("^Next"))


_WHAT_IS_DUE = """() => {
  const is = (selector) => document.querySelector(selector);
  if (is(".result")) return "result";
  if (is(".moon-choice button")) return "moon";
  if (is('.hand button[aria-disabled="false"]')) return is(".pass-button") ? "pass" : "play";
  return null;
}"""
_WHEN_DUE = f"""() => new Promise((resolve) => {{
  const whatIsDue = {_WHAT_IS_DUE};
  const look = () => whatIsDue() && answer();
  const watcher = new MutationObserver(look);
  const answer = () => (watcher.disconnect(), resolve(whatIsDue()));
  watcher.observe(document, {{ subtree: true, childList: true, attributeFilter: ["aria-disabled"] }});
  setTimeout(answer, {PATIENCE_MS});
  look();
}})"""


def wait_for_turn(page):
    """Wait for "pass", "play", "moon", or the "result" of the deal, and say which."""
    if due := page.evaluate(_WHEN_DUE):
        return due
    raise AssertionError(f"this player's turn never came:\n{page.locator('main').inner_text()}")


def take_turn(page):
    """Make one pass, play or moon choice by keyboard if it is due, and say whether it was."""
    due = page.evaluate(_WHAT_IS_DUE)
    if due == "play":
        playable(page).first.press("Enter")
    elif due == "pass":
        while pass_button(page).get_attribute("aria-disabled") == "true":
            page.locator('.hand button[aria-pressed="false"]').last.press("Enter")
        pass_button(page).press("Enter")
    elif due == "moon":
        page.locator(".moon-choice button").first.press("Enter")
    return due in ("play", "pass", "moon")


def play_deal(page):
    """Play until the score sheet or the winner shows."""
    while wait_for_turn(page) != "result":
        take_turn(page)


def settle(page):
    """Wait until everything that moves, and will stop, has stopped."""
    page.evaluate(
        """() => Promise.allSettled([document.fonts.ready, ...document.getAnimations()
          .filter((animation) => animation.effect.getComputedTiming().endTime < 8000)
          .map((animation) => animation.finished)]).then(() => null)"""
    )


def assert_accessible(page):
    settle(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    violations = page.evaluate("axe.run({ resultTypes: ['violations'] }).then((found) => found.violations)")
    serious = [
        f"{violation['id']}: {node['html']}\n{node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, "\n".join(serious)


def assert_fits(page, *, height=False):
    """The page does not scroll sideways; with `height`, it does not scroll at all."""
    settle(page)
    wide, tall = page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )
    assert wide <= page.viewport_size["width"], f"the page is {wide} px wide"
    assert not height or tall <= page.viewport_size["height"], f"the page is {tall} px tall"


def bytes_to_first_hand(browser, url, size=DESKTOP):
    """What a first visit downloads, headers included, until a hand is dealt and the whole pack has come."""
    with browser.new_context(**size) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        sizes, cards = [], set()
        network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        network.on(
            "Network.webSocketFrameReceived",
            lambda event: sizes.append(len(event["response"]["payloadData"])),
        )
        page.on("requestfinished", lambda request: cards.update(re.findall(r"/(\w[CDHS])\.svg", request.url)))
        page.goto(url)
        button(page, "Play").click()
        wait_for_turn(page)
        while len(cards) < 52:
            page.wait_for_event("requestfinished")
        return sum(sizes)
