"""How importing, exporting and a score pad's tap grow with a history: `python -m benchmarks.moving`.

Each is done from the page in Chromium. The figure is the processor time of the browser and of any server and
database together, so it includes IndexedDB's own work.
"""

import argparse
import json
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

from rickety_kate.formats.record import Record, format_record
from tests.support.browser import PHONE, button, chromium, open_page
from tests.support.devices import NAMES, tally
from tests.support.history import played
from tests.support.postgres import Postgres
from tests.support.server import LiveServer
from tests.support.site import StaticHost, built

TAPS = 50
CALL = """async ([name, all]) => {
  const main = document.querySelector("script[type=module]").src;
  const { call } = await import(new URL("../link/link.js", main));
  let reply;
  for (const args of all) reply = await call(name, args);
  return reply;
}"""


def history(count, deals):
    """An export in which every deal is graded, and has a mistake."""
    games, mistakes, numbers = [], [], range(1, deals + 1)
    for seed in range(count):
        game = played(seed, deals=deals)
        record = format_record(Record(game, tuple(NAMES), (None, "easy", "easy", "easy")))
        id, lost = f"{seed:019x}f", dict.fromkeys(numbers, 3)
        games.append(
            {"id": id, "kind": "solo", "seat": 0, "started": seed, "points_lost": lost, "record": record}
        )
        mistake = {
            "game": id,
            "index": None,
            "theme": "ducking",
            "cost": 3,
            "due": 0,
            "streak": 0,
            "tried": 0,
        }
        mistakes += [mistake | {"deal": number} for number in numbers]
    puzzles = {"attempts": [], "mistakes": mistakes[:20_000]}
    return {"format": "rickety-kate-export", "version": 1, "puzzles": puzzles, "games": games[::-1]}


def used(roots):
    """Seconds so far, by process."""
    found = {}
    for each in {each for root in roots for each in root.children(recursive=True)}:
        with suppress(psutil.NoSuchProcess):
            found[each.pid] = sum(each.cpu_times()[:2])
    return found


@contextmanager
def timed(seconds, name, roots):
    before = used(roots)
    yield
    seconds[name] = sum(now - before.get(pid, 0) for pid, now in used(roots).items())


def measure(browser, url, file, count, roots):
    page, seconds = open_page(browser, url, PHONE | {"reduced_motion": "reduce"}), {}
    page.context.set_default_timeout(3_600_000)
    page.get_by_role("link", name="History", exact=True).click()
    page.get_by_text("No games yet").wait_for()
    # Or its animation would be timed too.
    page.evaluate("document.styleSheets[0].insertRule('progress { display: none !important }')")
    page.wait_for_timeout(5000)  # for the pocket edition to finish keeping itself for offline
    with page.expect_file_chooser() as chooser:
        button(page, "Import an export").click()
    with timed(seconds, "Import", roots):
        chooser.value.set_files(file)
        page.get_by_role("list", name="Your games").wait_for()
    assert page.locator(".outcome").inner_text().startswith(f"{count} games")
    with timed(seconds, "Export", roots):
        with page.expect_download() as download:
            button(page, "Export everything").click()
        page.get_by_text(f"Exported {count} games").wait_for()
    assert len(json.loads(download.value.path().read_bytes())["games"]) == count
    pad = page.evaluate(CALL, ["open_pad", [{"names": NAMES}]])["id"]
    taps = [{"pad": pad, "number": 1, "revision": n, "deal": tally(n)} for n in range(TAPS)]
    with timed(seconds, f"{TAPS} taps", roots):
        assert page.evaluate(CALL, ["write_pad_deal", taps])["revision"] == TAPS
    page.context.close()
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs=2, default=[300, 3000])
    parser.add_argument("--deals", type=int, default=1, help="in each game")
    stores = ["pocket", "sqlite", "postgresql"]
    parser.add_argument("--stores", nargs="+", choices=stores, default=stores)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        files = {count: Path(scratch, f"{count}.json") for count in options.games}
        for count, file in files.items():
            file.write_text(json.dumps(history(count, options.deals)), encoding="utf-8")
        for store in options.stores:
            found = []
            for count, file in files.items():
                with ExitStack() as exits:
                    roots, database = [psutil.Process()], None
                    if store == "postgresql":
                        postgres = exits.enter_context(Postgres())
                        database = postgres.new_database()
                        roots.append(psutil.Process(postgres.pid))
                    folder = Path(scratch, f"{store}-{count}")
                    edition = (
                        StaticHost(built()) if store == "pocket" else LiveServer(folder, database=database)
                    )
                    found.append(measure(browser, exits.enter_context(edition).url, file, count, roots))
            for job, small in found[0].items():
                large = found[1][job]
                print(
                    f"{store:<11} {job:<8} {small:7.2f} s {large:7.2f} s {large / small:6.1f} times",
                    flush=True,
                )


if __name__ == "__main__":
    main()
