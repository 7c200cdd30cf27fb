from functools import partial
from random import Random

import pytest

from rickety_kate import make_bot
from rickety_kate.coach.analysis.hints import hint
from rickety_kate.coach.analysis.review import review_deal
from rickety_kate.coach.teaching import guide as guiding
from rickety_kate.coach.teaching.guide import GUIDE_LEVEL, guide, guided_deal
from tests.support import claims
from tests.support.world import World

RULES_TAUGHT = {"passing", "first-trick", "following", "breaking-hearts", "queen", "scoring"}


def checked(deal):
    note = guide(deal.view(0))
    assert note is None or claims.falsehoods(note.text, World(deal, 0), note.cards) == []
    return note


def walk(seed, obedient):
    """The finished deal, and the note at each of the learner's turns and at the end."""
    rng, deal, bot = Random(seed), guided_deal(), make_bot(GUIDE_LEVEL, seed)
    notes = [checked(deal)]
    deal = deal.pass_cards(0, notes[0].cards if obedient else rng.sample(deal.hands[0], 3))
    for seat in (1, 2, 3):
        deal = deal.pass_cards(seat, bot.pass_cards(deal.view(seat)))
    while not deal.is_over:
        if deal.turn == 0:
            notes.append(checked(deal))
            (card,) = notes[-1].cards
            assert card in deal.legal_cards()
            assert card.symbol in str(notes[-1].text)
            deal = deal.play(card if obedient else rng.choice(deal.legal_cards()))
        else:
            checked(deal)
            deal = deal.play(bot.play(deal.view(deal.turn)))
    return deal, [*notes, checked(deal)]


def test_a_learner_who_takes_the_advice_meets_every_rule_once_and_no_hint_or_review_disagrees():
    deal, notes = walk(0, obedient=True)
    topics = [note.topic for note in notes if note.topic != "suggestion"]
    assert sorted(topics) == sorted({*RULES_TAUGHT, "leading", "discarding"})
    assert "aces are high" in str(notes[0].text)
    assert notes[0].cards == hint(guided_deal().view(0)).best
    assert {decision.grade for decision in review_deal(deal, 0).decisions} == {"best"}
    assert deal.scores[0] < 7


@pytest.mark.parametrize("seed", range(8))
def test_a_learner_who_plays_anything_is_still_taught_the_rules(seed, monkeypatch):
    monkeypatch.setattr(guiding, "hint", partial(hint, effort=0.01))
    deal, notes = walk(seed, obedient=False)
    late = {"queen"} if "QS" in deal.tricks[-1].cards else set()  # the scoring note tells of her then
    followed = [
        trick for trick in deal.tricks[1:] if dict(trick.plays[1:]).get(0, "  ")[1] == trick.cards[0].suit
    ]
    late |= set() if followed else {"following"}  # the first trick's note tells of that
    assert {note.topic for note in notes} | late >= RULES_TAUGHT
    assert "Q♠" in str(notes[-1].text)
    assert deal.shooter is not None or f"you score {deal.scores[0]}." in str(notes[-1].text)
