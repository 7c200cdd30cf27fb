"""Play `rickety-kate play` from what it prints, as a person would."""

import re
from itertools import chain, repeat

from tests.support.cli import run_cli
from tests.support.stacked import cards


def first_choice(out):
    """The first cards in the hand last shown that would answer the question now open."""
    question = out.rpartition("\n")[2]
    hand = out.rpartition("Your hand: ")[2].partition("\n")[0]
    if count := re.match(r"Pass (\d)", question):
        return " ".join(hand.split()[: int(count[1])])
    return "add" if question.startswith("Add") else re.search(r"\[(.+?)\]", hand)[1]


def play(*options, answers=(), then=None, **terminal):
    """Type the answers, each a text or a function of the output. Go on with `then`, or end the input."""
    replies = chain(answers, repeat(then, 1000))

    def answer(out):
        reply = next(replies, None)
        return reply(out) if callable(reply) else reply

    return run_cli("play", *options, stdin=answer, **terminal)


def stack_the_pack(monkeypatch, *hands):
    monkeypatch.setattr(
        "rickety_kate.app.live.randomness.shuffle", lambda *_: [cards(hand) for hand in hands]
    )


def rules_file(folder, text):
    path = folder / "ours.toml"
    path.write_text(text)
    return path
