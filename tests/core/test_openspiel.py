"""Move-by-move agreement with OpenSpiel's hearts, an independent implementation."""

from collections import Counter
from itertools import product
from random import Random

import pyspiel
import pytest

from rickety_kate import Deal, Rules
from tests.support.games import random_hands
from tests.support.stacked import cards

DIRECTIONS = ["hold", "left", "across", "right"]
# Each of OpenSpiel's switches, the way it differs from our default, and our words for the same rule.
SWITCHES = {
    "pass_cards": (False, {"pass_cycle": ["hold"]}),
    "no_pts_on_first_trick": (False, {"first_trick_penalties": "allowed"}),
    "can_lead_any_club": (True, {"first_lead": "any-club"}),
    "jd_bonus": (True, {"values": {"JD": -10}}),
    "avoid_all_tricks_bonus": (True, {"no_trick_bonus": -5}),
    "qs_breaks_hearts": (True, {"hearts_broken_by": "heart-or-queen"}),
    "must_break_hearts": (False, {"hearts_broken_by": "not-needed"}),
    "can_lead_hearts_instead_of_qs": (True, {"only_queen_and_hearts": "lead-either"}),
}
RARE_HANDS = ["QS 3H-AH", "QS 9D 4H-AH", "AC 3H-AH", "AC QS 4H-AH", "2C-AC"]
RARE_POSITIONS = {"only penalties at first", "barred at first", "only hearts", "queen and hearts", "moon"}


def action(card):
    return (card.rank - 2) * 4 + "CDHS".index(card.suit)


def both_games(switches):
    theirs, ours = {"qs_breaks_hearts": False}, {}
    for switch in switches:
        theirs[switch], changes = SWITCHES[switch]
        ours |= changes
    return pyspiel.load_game("hearts", theirs), Rules(**ours)


def compare(game, rules, hands, direction, rng):
    """Play one random deal in both programs, and return the rare positions it reached."""
    deal, state, seen = Deal.from_hands(hands, direction, rules), game.new_initial_state(), set()
    state.apply_action(DIRECTIONS.index(direction))
    for round_of_cards in zip(*deal.dealt, strict=True):
        for card in round_of_cards:
            state.apply_action(action(card))
    while deal.phase == "pass":
        seat = state.current_player()
        assert state.legal_actions() == sorted(map(action, deal.hands[seat]))
        chosen = rng.sample(deal.hands[seat], 3)
        deal = deal.pass_cards(seat, chosen)
        for card in chosen:
            state.apply_action(action(card))
    while not deal.is_over:
        assert deal.turn == state.current_player()
        assert sorted(map(action, deal.legal_cards())) == state.legal_actions()
        seen.add(rarity(deal))
        card = rng.choice(deal.legal_cards())
        deal = deal.play(card)
        state.apply_action(action(card))
    assert state.is_terminal()
    assert list(deal.scores) == [26 - value for value in state.returns()]
    return seen | {"moon" if 26 in deal.points or 26 in deal.scores else None}


def rarity(deal):
    hand = deal.hands[deal.turn]
    plain = [card for card in hand if card.suit != "H"]
    if not deal.tricks and deal.trick and not any(card.suit == "C" for card in hand):
        return (
            "only penalties at first"
            if plain in ([], ["QS"])
            else "barred at first"
            if "QS" in hand
            else None
        )
    if not deal.trick and len(hand) > 1 and not any(card.suit == "H" for _, card in deal.plays):
        return {(): "only hearts", ("QS",): "queen and hearts"}.get(tuple(plain))
    return None


def agree(game, rules, deals, seed):
    """Deals round the pass cycle, fair and lopsided, then deals stacked for each rare rule."""
    rng, seen = Random(seed), Counter()
    for number in range(1, deals + 1):
        seen.update(compare(game, rules, random_hands(rules, rng), rules.direction(number), rng))
    for hand in RARE_HANDS * max(1, deals // 20):
        rest = sorted(set(rules.pack) - set(cards(hand)))
        rng.shuffle(rest)
        hands = rng.sample([cards(hand), rest[:13], rest[13:26], rest[26:]], 4)
        seen.update(compare(game, rules, hands, "hold", rng))
    return {position for position in seen if position}


@pytest.mark.parametrize(
    ("preset", "switches"), [("rickety-kate", []), ("classic", []), ("omnibus", ["jd_bonus"])]
)
def test_presets_agree(preset, switches):
    assert agree(both_games(switches)[0], Rules.preset(preset), deals=200, seed=preset) == RARE_POSITIONS


@pytest.mark.parametrize("switch", SWITCHES)
def test_each_shared_switch_agrees(switch):
    assert agree(*both_games([switch]), deals=60, seed=switch) == RARE_POSITIONS


def test_every_mix_of_switches_agrees():
    seen = set()
    for seed, chosen in enumerate(product([False, True], repeat=len(SWITCHES))):
        switches = [switch for switch, on in zip(SWITCHES, chosen, strict=True) if on]
        seen |= agree(*both_games(switches), deals=1, seed=seed)
    assert seen == RARE_POSITIONS


@pytest.mark.parametrize("switch", list(SWITCHES)[1:])
def test_the_comparison_notices_each_switch(switch):
    with pytest.raises(AssertionError):
        agree(both_games([switch])[0], Rules(), deals=60, seed=switch)
