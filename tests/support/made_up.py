"""A browser that reads the catalogue in disguise, so any English on its screen came from elsewhere."""

import re
import string
from pathlib import Path

import rickety_kate
from rickety_kate.bots.rivals import RIVALS
from rickety_kate.tables.seating import BOT_NAMES
from tests.support.browser import wait_for_turn

DEVICE = {"locale": "en-XA", "viewport": {"width": 400, "height": 700}}
_WORDS = Path(rickety_kate.__file__).with_name("web") / "shell" / "words.js"
_LETTERS = str.maketrans(string.ascii_letters, re.search('DISGUISE = "(.+)"', _WORDS.read_text("utf-8"))[1])
_BOTS = "|".join((*BOT_NAMES, *(rival.name for rival in RIVALS.values())))

# It looks at each change as it is made, so it also sees toasts, announcements and what shows while waiting.
_WATCH = r"""(() => {
  const LABELS = ["aria-label", "aria-description", "aria-valuetext", "title", "alt", "placeholder", "label"];
  // What shows when no script has come, and a table's code.
  const EXEMPT = ".unstarted, noscript, script, style, .invite-code";
  function read(text, element) {
    const words = text?.replace(/\b(BOTS)\b|https?:\S+|\/join\b/g, "");
    if (/[A-Za-z]{2}/.test(words ?? "") && !element.closest(EXEMPT)) foundEnglish(text.trim());
  }
  function look(node) {
    if (!node.isConnected) return;
    if (node instanceof Text) return read(node.data, node.parentElement);
    if (!(node instanceof Element)) return;
    for (const name of LABELS) read(node.getAttribute(name), node);
    node.childNodes.forEach(look);
  }
  window.lookAtStyles = () => {
    for (const element of document.body.querySelectorAll("*")) {
      for (const side of ["::before", "::after"]) {
        read(getComputedStyle(element, side).content.match(/^"(.*)"/)?.[1], element);
      }
    }
  };
  // Painting is dear, and nobody is looking.
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync("body, dialog { opacity: 0 } * { animation: none !important }");
  const watcher = new MutationObserver((changes) => {
    if (document.readyState === "loading") return;
    for (const { type, target, addedNodes, attributeName } of changes) {
      if (type === "attributes") read(target.getAttribute(attributeName), target);
      else (type === "childList" ? addedNodes : [target]).forEach(look);
    }
  });
  watcher.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: LABELS });
})()""".replace("BOTS", _BOTS)
_GO = """(path) => new Promise((resolve) => {
  const left = document.querySelector("main");
  new MutationObserver(() => left.isConnected || resolve()).observe(document.body, { childList: true });
  history.pushState(null, "", path);
  dispatchEvent(new Event("popstate"));
})"""


def disguised(english):
    return english.translate(_LETTERS)


class Reader:
    """Uses the page by its English names. `found` gathers whatever was still in English."""

    def __init__(self, page, found):
        self.page = page
        page.expose_function("foundEnglish", found.add)
        page.add_init_script(_WATCH)
        # Drawing the pictures would take most of the time.
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.setBlockedURLs", {"urls": ["*.svg", "*.woff2"]})

    def go(self, path):
        """To another of a server's screens, without loading the page again."""
        self.page.evaluate(_GO, path)

    def see(self, *selectors):
        for selector in selectors:
            self.page.locator(selector).first.wait_for(state="attached")

    def read(self, english):
        self.page.get_by_text(disguised(english)).first.wait_for(state="attached")

    def press(self, *names):
        """Each button or link in turn, in the uppermost dialog if there is one."""
        for name in map(disguised, names):
            place = self.page.locator("body:not(:has(dialog[open])), dialog[open]").last
            button, link = (place.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
            button.or_(link).last.press("Enter")

    def tap(self, selector):
        self.page.locator(selector).first.press("Enter")

    def fill(self, label, text):
        box = self.page.get_by_label(disguised(label), exact=True).last
        box.fill(text)
        return box

    def peek(self, *names):
        """Open a dialog by these buttons, and close it again."""
        self.press(*names)
        self.press("Close")

    def take_turn(self):
        """Pass or play once it is due, and say whether the deal goes on."""
        due = wait_for_turn(self.page)
        if due == "pass":
            while self.page.locator('.pass-button[aria-disabled="true"]').count():
                self.tap('.hand button[aria-pressed="false"]')
        moves = {
            "pass": ".pass-button",
            "play": '.hand [aria-disabled="false"]',
            "moon": ".moon-choice button",
        }
        if due != "result":
            self.tap(moves[due])
        return due != "result"

    def play_deal(self):
        while self.take_turn():
            pass

    def look_at_styles(self):
        """Words that a stylesheet draws are not in the document."""
        self.page.evaluate("lookAtStyles()")
