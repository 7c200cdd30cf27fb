"""Every sentence that Python declares, against its Fluent file, its stored form and each kind of reader."""

import json
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

from rickety_kate import Card, Game, IllegalMove, Rules, sentences
from rickety_kate.coach.teaching.puzzles.collection import puzzles
from rickety_kate.sentences import Message, advice, languages, moves, notices, terminal
from rickety_kate.sentences.message import CATALOGUE, UNKNOWN
from scripts import page_keys
from tests.support.sentences import NAMES, SAMPLES, sample

SUBJECTS = sorted({id.partition(".")[0] for id in CATALOGUE})
ENGLISH = languages.FOLDER / "en"
# The parts of all that is or was stored in logs, reviews and puzzles. Add to it, and change nothing.
STORED = json.loads(Path(__file__).with_name("stored.json").read_bytes())
BAD_GRAMMAR = re.compile(
    r"\b[Yy]ou's|\bYou (is|was|has|does|\w+[^s\W]s)\b|(^|[:.] |and |but )you (is|was|has|does)\b"
    r"|(^|[:.] |, and |but )Bob (are|were|have|do)\b|(?<![\d.,])\b1 (points|cards|tricks|deals)\b"
    r"|\b5 (point|card|trick|deal)\b(?!-)|[{}\n\u2066-\u2069]"
)
# What a part must be declared as, by what its uses in a Fluent file would be called in the page.
FITS = {
    "number": {"number"},
    "boolean": {"flag"},
    "string": {"text", "suit", "card"},
    "Some<string>": {"card", "suit"},
    "Some<Person>": {"seat"},
    "Part<Drawn>": {"number", "text", "message"},
}


def test_every_file_is_a_subjects():
    assert sorted(path.stem for path in ENGLISH.glob("*.ftl")) == sorted([*SUBJECTS, "common"])


@pytest.mark.parametrize("subject", SUBJECTS)
def test_a_file_has_the_keys_and_parts_that_are_declared(subject):
    declared = {id.replace(".", "-"): each for id, each in CATALOGUE.items() if id.startswith(f"{subject}.")}
    path = ENGLISH / f"{subject}.ftl"
    written, common = page_keys.read([path]), page_keys.read([ENGLISH / "common.ftl"])
    shared = set(re.findall(r"{ ([a-z][\w-]+) }", path.read_text("utf-8")))
    assert written.keys() - shared == declared.keys() - shared
    for key, sentence in declared.items():
        for part, uses in page_keys.Parts(key, written | common).types.items():
            assert part in sentence.kinds, key
            holds, is_list = sentence.kinds[part]
            assert all(holds in FITS[use] if use in FITS else is_list for use in uses), (key, part)


def test_every_sentence_is_used():
    package = languages.FOLDER.parent
    code = "".join(
        path.read_text("utf-8") for path in package.rglob("*.py") if path.parent != languages.FOLDER
    )
    named = set(re.findall(r"\b[A-Z][A-Z_0-9]+\b", code))
    unused = [
        each.id
        for subject in set(SUBJECTS) - {"message"}
        for name, each in vars(sys.modules[f"rickety_kate.sentences.{subject}"]).items()
        if isinstance(each, sentences.Sentence) and name not in named and each.id not in STORED
    ]
    assert unused == []


@pytest.mark.parametrize("subject", SUBJECTS)
def test_every_sentence_reads_well_and_survives_storage(subject):
    for sentence in (each for id, each in CATALOGUE.items() if id.startswith(f"{subject}.")):
        assert re.fullmatch(r"\w+\.[a-z0-9-]+", sentence.id)
        for message in {sample(sentence, 0), sample(sentence, 1)}:
            assert Message.from_data(json.loads(json.dumps(message.to_data()))) == message
            for you, names in [(1, NAMES), (0, NAMES), (None, ()), (None, ("Ann", "You", "Cy", "Di"))]:
                text = message.text(you, names)
                assert text.strip(), sentence.id
                assert not BAD_GRAMMAR.search(text), (sentence.id, text)


@pytest.mark.parametrize(
    "text", ["You's K♠", "You has it", "You leads", "Bob have it", "1 points", "5 card.", "{$n}"]
)
def test_the_grammar_check_can_fail(text):
    assert BAD_GRAMMAR.search(text)


def is_built_from_clauses(id, parts):
    """tests/coach/test_whole_sentences.py shows that these are upgraded."""
    joins = (
        "advice.two",
        "causes.after-card",
        "causes.after-pass",
        "causes.first-pass",
        "causes.second-pass",
    )
    return id in joins or "after_worse" in parts or "difference" in parts


def test_all_that_a_release_stored_is_still_known():
    def stored(kind):
        values = [
            each.to_data() if isinstance(each, Message) else each for each in SAMPLES[kind.removesuffix("s")]
        ]
        return values if kind.endswith("s") else values[0]

    data = [
        {"id": id, "parts": {name: stored(kind) for name, kind in parts.items()}}
        for id, parts in STORED.items()
        if not is_built_from_clauses(id, parts)
    ]
    data += [puzzle.why for puzzle in puzzles().values()]
    assert [each["id"] for each in data if Message.from_data(each) == UNKNOWN()] == []


def test_every_notice_and_cause_is_pinned():
    assert [id for id in CATALOGUE if id.startswith(("notices.", "causes.")) and id not in STORED] == []


def test_a_sentence_agrees_with_its_reader():
    message = moves.ALREADY_PASSED(who=1)
    assert message.text(1, NAMES) == message.text(None, ("Ann", "You")) == "You have already passed"
    assert (message.text(0, NAMES), str(message)) == ("Bob has already passed", "Seat 1 has already passed")
    assert message.naming(["Al", "bo"]).text(1, NAMES) == "bo has already passed"
    assert [moves.NOT_THEIR_TURN(who=1).text(you, NAMES) for you in (0, 1)] == [
        "It is not Bob's turn",
        "It is not your turn",
    ]
    assert terminal.WINS(who=[0, 1, 2], n=1002).text(2, NAMES) == "You, Ann and Bob win with 1,002 points."
    assert terminal.WINS(who=[0], n=1).text(2, NAMES) == "Ann wins with 1 point."
    assert str(advice.ANY_OF(cards=[Card("2c"), "TH", "AH"])) == "2♣, 10♥ or A♥ will do."
    gaps = [str(advice.TOO_CLOSE(cost=cost)).split(" is ")[0] for cost in (1.04, 2.46, 12.4)]
    assert gaps == ["A gap of 1 point", "A gap of 2.5 points", "A gap of 12 points"]


def test_a_users_text_stays_text():
    assert str(notices.JOINED(name="{ $name } <b>")) == "{ $name } <b> joined"
    assert str(notices.JOINED(name="x" * 9000)).endswith("x joined")
    assert notices.JOINED(name="\ud800").said() == {"id": "notices.joined", "parts": {"name": "?"}}
    assert Message.from_data("ann took over {seat}").text() == "ann took over {seat}"


def test_a_stored_message_that_this_version_cannot_word_says_so():
    deep = "bottom"
    for _ in range(50):
        deep = {"id": "advice.two", "parts": {"first": deep, "second": ""}}
    for data in [
        None,
        deep,
        {"id": "nowhere.nothing", "parts": {}},
        {"id": "..", "parts": {}},
        {"id": "moves.must-follow", "parts": {"who": 0}},
        {"id": "moves.must-follow", "parts": {"who": -1, "suit": "H"}},
        {"id": "moves.must-follow", "parts": {"who": 0, "suit": "CD"}},
        {"id": "advice.any-of", "parts": {"cards": "QS"}},
    ]:
        assert "Another version" in str(Message.from_data(data))
    assert str(Message.from_data({"id": "notices.left", "parts": {"name": "Bo", "dropped": 1}})) == "Bo left"


def test_a_refusal_carries_its_message_between_processes():
    game = Game.start(Rules())
    with pytest.raises(IllegalMove) as caught:
        game.pass_cards(1, game.view(1).hand[:2])
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.args == ("You must pass 3 cards, not 2",)
    assert repr(error) == "IllegalMove('You must pass 3 cards, not 2')"
    error.args = error.args
    assert error.message.text(0, NAMES) == "Bob must pass 3 cards, not 2"
    assert IllegalMove("As typed").message.text() == "As typed"


def test_nothing_is_worded_until_it_is_read():
    program = """
import sys, rickety_kate, rickety_kate.pocket.bridge
try:
    rickety_kate.Card("joker")
except ValueError as error:
    before = "babel" in sys.modules
    print(before, "joker" in str(error), "babel" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == [
        "False",
        "True",
        "True",
    ]
