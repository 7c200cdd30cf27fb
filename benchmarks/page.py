"""The weight of a first visit, and how smoothly the cards move: `python -m benchmarks.page`."""

import argparse
import statistics
import tempfile

from tests.support.browser import (
    DESKTOP,
    PHONE,
    button,
    bytes_to_first_hand,
    chromium,
    open_page,
)
from tests.support.server import LiveServer

SCREENS = {"phone": PHONE, "desktop": DESKTOP}
FRAME_LIMIT_MS = 20

# Counts only the frames during which something is moving, since a table at rest would flatter the figure.
_WATCH_FRAMES = """(always) => {
  const frames = (window.frames_ms = []);
  let movingUntil = 0, last = null;
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    movingUntil = Math.max(movingUntil, performance.now() + animation.effect.getComputedTiming().endTime);
    return animation;
  };
  addEventListener("animationstart", () => (movingUntil = Math.max(movingUntil, performance.now() + 500)));
  requestAnimationFrame(function frame(now) {
    if (last !== null && (always || last < movingUntil)) frames.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
}"""

# Playwright's own queries by role run in the throttled page, and would be counted as its slow frames.
_FOCUS_NEXT_CHOICE = """() => {
  const find = (selector) => document.querySelector(selector);
  const choice =
    [...document.querySelectorAll(".result button")].find((each) => /^\\s*(Next|Play)/.test(each.textContent))
    ?? find('.pass-button:not([aria-disabled="true"])')
    ?? find('.hand button[aria-disabled="false"]:not([aria-pressed="true"])');
  choice?.focus({ preventScroll: true });
  return Boolean(choice);
}"""

# The same browser moving one plain square, for comparison.
_BASELINE = """() => {
  const square = document.body.appendChild(document.createElement("div"));
  square.style.cssText = "width: 100px; height: 100px; background: green";
  square.animate({ translate: ["0", "200px"] }, { duration: 1000, iterations: Infinity });
}"""


def throttle(page, rate):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})


def baseline_frames(browser, size, rate):
    with browser.new_context(**size) as context:
        page = context.new_page()
        throttle(page, rate)
        page.evaluate(_BASELINE)
        page.evaluate(_WATCH_FRAMES, True)
        page.wait_for_timeout(3000)
        return page.evaluate("frames_ms")


def table_frames(browser, url, size, rate, turns):
    """Deal, pass and play at normal pace, with sound."""
    page = open_page(browser, url, size)
    with page.context:
        page.wait_for_load_state("networkidle")
        throttle(page, rate)
        page.evaluate(_WATCH_FRAMES, False)
        button(page, "Play").click()
        while turns:
            # About a player's speed. Looking more often would take frames from the page.
            page.wait_for_timeout(1500)
            if page.evaluate(_FOCUS_NEXT_CHOICE):
                page.keyboard.press("Enter")
                turns -= 1
        page.wait_for_timeout(2500)
        return page.evaluate("frames_ms")


def summary(frames):
    within = sum(frame <= FRAME_LIMIT_MS for frame in frames) / len(frames)
    slow = statistics.quantiles(frames, n=20)[-1]
    return (
        f"{within:6.1%} of {len(frames):5} frames within {FRAME_LIMIT_MS} ms; 95th percentile {slow:.1f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=22, help="choices to make; a deal has 18")
    parser.add_argument("--throttle", type=float, default=4, help="how many times slower to make the CPU")
    parser.add_argument("--screen", choices=SCREENS, action="append", help="both unless given")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder, LiveServer(folder) as server, chromium() as browser:
        print(f"Chromium {browser.version}, CPU throttled {options.throttle:g}x", flush=True)
        for name in options.screen or SCREENS:
            size = SCREENS[name]
            weight = bytes_to_first_hand(browser, server.url, size)
            print(
                f"{name}: {weight / 1000:.0f} kB on the wire, from a first visit to a dealt hand", flush=True
            )
            print(f"  one square  {summary(baseline_frames(browser, size, options.throttle))}", flush=True)
            frames = table_frames(browser, server.url, size, options.throttle, options.turns)
            print(f"  the table   {summary(frames)}", flush=True)


if __name__ == "__main__":
    main()
