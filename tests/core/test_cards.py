import copy
import json
import pickle

import pytest

from rickety_kate import Card, UnreadableCard
from rickety_kate.core.cards import CARDS, from_bits, read_cards, to_bits


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("QS", "QS"),
        ("qs", "QS"),
        ("Q♠", "QS"),
        (" q♠\ufe0f\r\n", "QS"),
        ("10h", "TH"),
        ("t♡", "TH"),
        ("2♣", "2C"),
    ],
)
def test_cards_read_as_people_type_them(typed, meant):
    assert str(Card(typed)) == meant


@pytest.mark.parametrize("typed", ["", "Q", "1H", "11H", "100H", "QX", "QSS", "Q" * 10_000, None, 12, b"QS"])
def test_anything_else_is_refused_briefly(typed):
    with pytest.raises(UnreadableCard, match="is not a card") as refusal:
        Card(typed)
    assert len(str(refusal.value)) < 120


def test_a_refusal_does_not_echo_terminal_codes():
    with pytest.raises(UnreadableCard) as refusal:
        Card("\x1b[2J")
    assert str(refusal.value).isprintable()


def test_names_and_symbols():
    assert (Card("QS").name, Card("QS").symbol) == ("Queen of spades", "Q♠")
    assert (Card("TH").name, Card("TH").symbol, Card("TH").rank, Card("TH").suit) == (
        "Ten of hearts",
        "10♥",
        10,
        "H",
    )
    assert len({card.name for card in CARDS}) == 52


def test_cards_sort_by_suit_then_rank_with_the_ace_high():
    assert sorted(read_cards("AC 2S TC KC, 9C 2D JH")) == ["9C", "TC", "KC", "AC", "2D", "JH", "2S"]


def test_every_card_survives_being_written_down():
    for card in CARDS:
        assert Card(card.symbol) is eval(repr(card)) is pickle.loads(pickle.dumps(card)) is card
        assert copy.deepcopy(card) is Card(json.loads(json.dumps(card))) is card
    assert from_bits(to_bits(reversed(CARDS))) == CARDS


def test_a_card_cannot_be_changed():
    with pytest.raises(AttributeError):
        Card("QS").rank = 2
    with pytest.raises(AttributeError):
        del Card("QS").rank
    assert Card("QS").rank == 12
