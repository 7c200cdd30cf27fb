"""The pocket edition's size, start, speed and memory, in Chromium: `python -m benchmarks.pocket`.

Each time is a ratio to a baseline taken in turn with it, since the machine's own speed is not the point.
"""

import argparse
import gzip
import json
import time
from statistics import median

from pocket.bundles import PYODIDE
from tests.support.browser import PHONE, button, chromium, open_page, play_deal, wait_for_turn
from tests.support.site import StaticHost, built, python_in, seeded_deals

BARE = {
    "index.html": b"""<script>
        new Worker("bare.js", {type: "module"}).onmessage = () => (document.title = "started")</script>""",
    "bare.js": b'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);',
}
SETTINGS = {"pace": "instant", "sound": False}


def bare_start(browser, host):
    with browser.new_context() as context:
        page, started = context.new_page(), time.perf_counter()
        page.goto(host.url)
        page.wait_for_function("document.title === 'started'", timeout=120_000)
        return time.perf_counter() - started


def to_a_hand(page, url):
    started = time.perf_counter()
    page.goto(url)
    button(page, "Play").click()
    wait_for_turn(page)
    return time.perf_counter() - started


def visits(browser, host):
    """Seconds to a hand on a first visit and on a later one, and the bytes that the first needed."""
    with browser.new_context(**PHONE) as context:
        context.set_default_timeout(120_000)
        context.add_init_script(f"localStorage['rickety-kate:settings'] ??= '{json.dumps(SETTINGS)}'")
        page, host.sent = context.new_page(), []
        first = to_a_hand(page, host.url)
        fetched = sum(size for _, size in host.sent)
        page.evaluate("location.hash = '/'")
        page.get_by_text("Ready offline").wait_for()
        page.wait_for_timeout(3000)  # for the snapshot to be saved
        page.goto("about:blank")
        return first, to_a_hand(page, host.url), fetched


def game_and_review(browser, host):
    """A page that has played a whole game against the expert, and reviewed its last deal."""
    page = open_page(browser, host.url, PHONE, level="expert", **SETTINGS)
    page.context.set_default_timeout(300_000)
    button(page, "Play").click()
    play_deal(page)
    while not button(page, "Play again").count():
        page.get_by_role("button", name="Next").click()
        page.locator(".result").wait_for(state="detached")
        play_deal(page)
    page.get_by_role("link", name="Review", exact=True).click()
    page.locator(".review-summary", has_text="mistake").wait_for()
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5)
    parser.add_argument("--deals", type=int, default=4)
    options = parser.parse_args()
    print(
        f"Whole site, gzipped: {sum(len(gzip.compress(data, 6)) for data in built().values()) / 1e6:.2f} MB"
    )
    stock = {path.name: path.read_bytes() for path in PYODIDE.iterdir() if path.is_file()}
    with chromium() as browser, StaticHost(built()) as host, StaticHost(stock | BARE) as bare_host:
        rounds = [(bare_start(browser, bare_host), *visits(browser, host)) for _ in range(options.starts)]
        print(f"Fetched before the first hand: {max(each[3] for each in rounds) / 1e6:.2f} MB")
        print(f"A bare Pyodide start: {median(each[0] for each in rounds):.2f} s")
        for name, column in (("First", 1), ("Later", 2)):
            ratios = sorted(each[column] / each[0] for each in rounds)
            print(
                f"{name} visit to a hand, to that: {median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
            )

        page = game_and_review(browser, host)
        heap = python_in(page, "import pyodide_js; pyodide_js._module.HEAP8.length")
        print(f"Heap after a game and a review: {heap / 1e6:.0f} MB")
        deals = [seeded_deals(page, "expert", "rickety-kate", seed, 1.0) for seed in range(options.deals)]
        native, in_browser = (sum(deal[side][1] for deal in deals) for side in (0, 1))
        choices = sum(len(deal[0][0]) for deal in deals)
        same = sum(a == b for ours, theirs in deals for a, b in zip(ours[0], theirs[0], strict=True))
        print(f"An expert move, to native: {in_browser / native:.2f} ({1000 * in_browser / choices:.0f} ms)")
        print(f"Choices equal to the native ones: {same} of {choices}")


if __name__ == "__main__":
    main()
