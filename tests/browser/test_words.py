"""The page's Fluent, which must word each of Python's messages as the terminal's does."""

from rickety_kate.sentences import languages, notices
from rickety_kate.sentences.message import CATALOGUE
from rickety_kate.sentences.wording import worded
from tests.support.sentences import NAMES, sample

WORD = """async ([messages, name]) => {
  const { plain, prose, wordsLoaded } = await import("/static/shell/words.js");
  const { html, render } = await import("/static/shell/html.js");
  await wordsLoaded;
  const drawn = document.createElement("p");
  render(html`${prose(name)} ${prose({ id: "advice.lead", parts: { card: "TH" } })}`, drawn);
  const elements = [...drawn.children].map((each) => each.getAttribute("aria-label"));
  return [messages.map(plain), drawn.textContent, elements];
}"""


def test_the_page_words_messages_as_the_terminal_does_and_draws_only_their_cards(visit):
    ours = [each for id, each in CATALOGUE.items() if id.partition(".")[0] not in languages.NOT_FOR_A_PAGE]
    readers = [(0, 1, NAMES), (1, 2, NAMES), (1, None, ())]
    messages = [sample(each, pick).said(you, names) for each in ours for pick, you, names in readers]
    strange = [{"id": "later.version", "parts": {}}, {"id": "notices.joined", "parts": {}}]
    name = "<b>K♠ \ufffcQS\ufffc { $name }"

    texts, drawn, elements = visit().evaluate(WORD, [messages + strange, notices.JOINED(name=name).said()])

    assert texts[:-2] == [*map(worded, messages)]
    assert texts[-2:] == ["Another version of the game said something here."] * 2
    assert (drawn, elements) == (f"{name} joined Lead 10♥\ufe0e.", ["Ten of hearts"])
