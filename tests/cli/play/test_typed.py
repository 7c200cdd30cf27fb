import pytest
from hypothesis import given
from hypothesis import strategies as st

from rickety_kate import UnreadableCard
from rickety_kate.cli.play.typed import read_typed
from rickety_kate.core.cards import CARDS, read_cards

HAND = read_cards("7C 9C TC 7D 9D KH QS")
LEGAL = read_cards("7C 9C TC 9D")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("qs", "QS"),
        ("Q♠\ufe0f", "QS"),
        ("sq", "QS"),
        ("q s", "QS"),
        ("play the Queen of Spades", "QS"),
        ("kate", "QS"),
        ("10h", "TH"),
        ("h10", "TH"),
        ("ten of hearts", "TH"),
        ("2 clubs", "2C"),
        ("qs ah kh", "QS AH KH"),
        ("QS,AH, 10h", "QS AH TH"),
        ("qsahkh", "QS AH KH"),
        ("akq s", "AS KS QS"),
        ("pass qs, ah and kh", "QS AH KH"),
        ("[7♣]", "7C"),
        ("10", "TC"),
        ("7", "7C"),
        ("k", "KH"),
    ],
)
def test_cards_read_as_people_type_them(typed, meant):
    assert read_typed(typed, LEGAL, HAND) == meant.split()


def test_every_card_reads_in_every_way_that_the_game_writes_it():
    for card in CARDS:
        for text in (card, card.lower(), card.symbol, card.name, card[::-1]):
            assert read_typed(text, (), ()) == [card]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("9", "Which nine: 9♣ or 9♦"),
        ("a", "You have no ace"),
        ("1h", "not a card"),
        ("11h", "not a card"),
        ("s", "not a card"),
        ("qx", "not a card"),
        ("qss", "not a card"),
        ("the", "not a card"),
    ],
)
def test_nothing_is_guessed(typed, reason):
    with pytest.raises(UnreadableCard, match=reason):
        read_typed(typed, LEGAL, HAND)


@given(st.text(max_size=12) | st.text("akqjt1029cdhs ,", max_size=8))
def test_any_text_is_cards_or_a_refusal_that_is_safe_to_print(typed):
    try:
        cards = read_typed(typed, LEGAL, HAND)
    except UnreadableCard as refusal:
        said = str(refusal)
    else:
        assert cards
        said = " ".join(cards)
    assert said.isprintable()
