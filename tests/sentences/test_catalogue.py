"""Every sentence of the catalogue, said to each kind of reader; and the making of sentences."""

import importlib
import json
import pickle
import pkgutil
import re

import pytest

from rickety_kate import Card, Game, IllegalMove, Rules, sentences
from rickety_kate.sentences import Message, Subject, verbatim
from rickety_kate.sentences.message import CATALOGUE
from rickety_kate.sentences.template import kinds_of

for module in pkgutil.iter_modules(sentences.__path__):
    importlib.import_module(f"rickety_kate.sentences.{module.name}")
SENTENCES = [sentence for sentence in CATALOGUE.values() if not sentence.id.startswith("trial.")]
NAMES = ("Ann", "Bob", "Cy", "Di")
SAMPLES = {"card": ("QS", "TH"), "suit": "HC", "seat": (1, 2), "number": (1, 5), "text": ("x", "y")}
SAMPLES["clause"] = (verbatim("so it goes"), verbatim("so it went"))
BAD_GRAMMAR = re.compile(
    r"\b[Yy]ou's|\bYou (is|was|has|does|\w+[^s\W]s)\b|(^|[:.] |and |but )you (is|was|has|does)\b"
    r"|(^|[:.] |, and |but )Bob (are|were|have|do)\b|(?<![\d.,])\b1 (points|cards|tricks|deals)\b"
    r"|\b5 (point|card|trick|deal)\b(?!-)"
)

say = Subject("trial")
HOLDS = say("holds", "{who:seat} {who:has/have} {cards:cards}. {who:seat's} Q♠ is {who:theirs/theirs/yours}")
WIN = say("win", "{who:seats} {who:wins/win} by {points:about} {points:point/points}")
BECAUSE = say("because", "{first:clause}, since {rest:clauses}")
LEADS = say("leads", "it is {who:seat} to lead a {suit:suit}")
FIGURES = say("figures", "{n:number} {n:signed} {n:ordinal}")


@pytest.mark.parametrize("subject", sorted({sentence.id.partition(".")[0] for sentence in SENTENCES}))
def test_every_sentence_reads_well_and_survives_storage(subject):
    for sentence in (sentence for sentence in SENTENCES if sentence.id.startswith(f"{subject}.")):
        assert re.fullmatch(r"\w+\.[a-z0-9-]+", sentence.id)
        for pick in (0, 1):
            message = sentence(
                **{
                    name: SAMPLES[holds][: pick + 1] if is_list else SAMPLES[holds][pick]
                    for name, (holds, is_list) in sentence.kinds.items()
                }
            )
            assert Message.from_data(json.loads(json.dumps(message.to_data()))) == message
            for you, names in [(1, NAMES), (0, NAMES), (None, ()), (None, ("Ann", "You", "Cy", "Di"))]:
                text = message.text(you, names)
                assert text.strip(), sentence.id
                assert not BAD_GRAMMAR.search(text), (sentence.id, text)


@pytest.mark.parametrize(
    "text", ["You's K♠", "You has it", "You leads", "Bob have it", "1 points", "5 card."]
)
def test_the_grammar_check_can_fail(text):
    assert BAD_GRAMMAR.search(text)


def test_a_sentence_agrees_with_its_reader():
    message = HOLDS(who=1, cards=[Card("2c"), "TH", "AH"])
    assert message.text(1, NAMES) == "You have 2♣, 10♥ and A♥. Your Q♠ is yours"
    assert message.text(0, NAMES) == "Bob has 2♣, 10♥ and A♥. Bob's Q♠ is theirs"
    assert message.text(None, ("Ann", "You")) == message.text(1, NAMES)
    assert str(message).startswith("Seat 1 has")
    assert WIN(who=[0, 2], points=1.04).text(2, NAMES) == "You and Ann win by 1 point"
    assert WIN(who=[0], points=12.4).text(2, NAMES) == "Ann wins by 12 points"
    assert WIN(who=[0, 1], points=-0.01).text(2, NAMES) == "Ann and Bob win by 0 points"
    assert [str(FIGURES(n=n)) for n in (1002, 12)] == ["1,002 +1,002 1002nd", "12 +12 12th"]


def test_clauses_nest_and_only_the_first_gets_a_capital():
    message = BECAUSE(first=LEADS(who=0, suit="C"), rest=[WIN(who=[1], points=2), LEADS(who=1, suit="H")])
    assert (
        message.text(1, NAMES)
        == "It is Ann to lead a club, since you win by 2 points and it is you to lead a heart"
    )
    assert Message.from_data(message.to_data()) == message


def test_names_stay_text_and_only_cards_are_drawn():
    pieces = HOLDS(who=0, cards=["2C"]).pieces(1, ("{k♠} K♠",))
    assert pieces == ["{k♠} K♠ has ", {"card": "2C"}, ". {k♠} K♠'s ", {"card": "QS"}, " is theirs"]


def test_a_sentence_stored_as_text_is_carried_as_it_is():
    assert Message.from_data("ann took over {seat}").text() == "ann took over {seat}"


def test_data_that_is_no_message_is_refused():
    deep = "bottom"
    for _ in range(50):
        deep = {"id": "trial.because", "parts": {"first": deep, "rest": []}}
    for data in [
        None,
        deep,
        {"id": "nowhere.nothing", "parts": {}},
        {"id": "..", "parts": {}},
        {"id": "moves.must-follow", "parts": {"who": 0}},
        {"id": "moves.must-follow", "parts": {"who": -1, "suit": "H"}},
        {"id": "moves.must-follow", "parts": {"who": 0, "suit": "CD"}},
        {"id": "trial.holds", "parts": {"who": 0, "cards": "QS"}},
    ]:
        with pytest.raises(ValueError, match=r"not"):
            Message.from_data(data)


@pytest.mark.parametrize("template", ["{a}", "{a:crad}", "{a:card} {a:seat}", "{a:one/many}"])
def test_a_faulty_template_is_refused(template):
    with pytest.raises(ValueError, match="kind"):
        kinds_of(template)


def test_a_refusal_carries_its_message_between_processes():
    game = Game.start(Rules())
    with pytest.raises(IllegalMove) as caught:
        game.pass_cards(1, game.view(1).hand[:2])
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.args == ("You must pass 3 cards, not 2",)
    assert error.message.text(0, NAMES) == "Bob must pass 3 cards, not 2"
    assert IllegalMove("As typed").message.text() == "As typed"
