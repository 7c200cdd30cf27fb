"""The coach's sentences can each be translated alone, and those stored as clauses are read as such."""

import json
import re
from pathlib import Path

import pytest

from rickety_kate.coach.analysis.old_sentences import whole
from rickety_kate.coach.analysis.paragraphs import sentences_of
from rickety_kate.coach.teaching.positions import NAMES
from rickety_kate.sentences import Message, advice, causes, guide, learning, lessons, reviews, tips
from rickety_kate.sentences.message import CATALOGUE

STORED = json.loads((Path(__file__).parents[1] / "sentences/stored.json").read_bytes())
SUBJECTS = tuple(each.say.name + "." for each in (advice, causes, guide, learning, lessons, reviews, tips))
SAMPLES = {"card": "KS", "suit": "S", "seat": 1, "number": 3, "flag": False}


def data(id, **parts):
    return {"id": id, "parts": parts}


def sample(kind):
    return [SAMPLES[kind[:-1]]] if kind.endswith("s") else SAMPLES[kind]


def test_a_message_holds_others_only_as_a_list_or_after_a_label():
    holders = {
        id: is_list
        for id, sentence in CATALOGUE.items()
        for holds, is_list in sentence.kinds.values()
        if id.startswith(SUBJECTS) and holds == "message"
    }
    lists = ("advice.several", "advice.may-hold", "advice.imagined", "reviews.share")
    assert holders == dict.fromkeys(lists, True) | {"advice.hint": False, "tips.named": False}


def test_every_difference_and_reason_is_a_sentence():
    for id in (id for id in CATALOGUE if id.startswith("causes.")):
        parts = {name: sample(holds + "s" * many) for name, (holds, many) in CATALOGUE[id].kinds.items()}
        for you in (0, 1):
            assert re.fullmatch(r"[A-Z][^.]*\.", CATALOGUE[id](**parts).text(you)), id


@pytest.mark.parametrize(
    ("worse", "better", "words"),
    [
        (data("causes.after-card", card="AS"), data("causes.after-card", card="2S"), "after A♠.* after 2♠"),
        (
            data("causes.first-pass"),
            data("causes.second-pass"),
            "the first pass.* the second|passing 4♣.* 5♣",
        ),
        (data("causes.after-pass", cards=["AS"]), data("causes.after-pass", cards=["2S"]), "pass"),
    ],
)
def test_every_stored_comparison_is_upgraded(worse, better, words):
    comparisons = {id: parts for id, parts in STORED.items() if "after_worse" in parts}
    assert len(comparisons) == 18
    for id, kinds in comparisons.items():
        parts = {name: sample(kind) for name, kind in kinds.items() if kind != "message"}
        old = data(id, **parts, after_worse=worse, after_better=better)
        message = Message.from_data(whole(old, ["4C"], ["5C"]))
        assert message.id == id
        assert re.search(words, str(message)), id


def test_a_stored_cause_keeps_its_reason_and_its_asides():
    after = {
        "after_worse": data("causes.after-card", card="AH"),
        "after_better": data("causes.after-card", card="6H"),
    }
    difference = data("causes.takes-trick", who=0, worse=3.9, better=0, **after)
    aside = data("causes.cards-aside", cards=["QS"], difference=difference)
    why = data("causes.beats", card="AH", holder=2, top="8H")
    cause = data("causes.because", difference=data("causes.moon-aside", who=0, difference=aside), why=why)
    old = data("advice.two", first=data("advice.costs", card="AH", cost=3.7, best="6H"), second=cause)
    new = whole(old, ["AH"], ["6H"])
    assert [each.text(0, NAMES) for each in sentences_of(Message.from_data(new))] == [
        "A♥ costs about 3.7 points more than 6♥.",
        "On average you take 3.9 points on this trick after A♥ and 0 after 6♥.",
        "That is because A♥ beats North's 8♥.",
        "The figures leave out your own moons, and Q♠.",
    ]
    assert whole(new, ["AH"], ["6H"]) == new
    unexplained = Message.from_data(whole(data("causes.unexplained", difference=aside), [], []))
    assert unexplained.text(0).endswith("after 6♥. The figures leave out Q♠.")


@pytest.mark.parametrize("stored", ["Prose of the first release.", None, data("causes.because")])
def test_anything_else_is_left_alone(stored):
    assert whole(stored, [], []) == stored
