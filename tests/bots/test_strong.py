import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from rickety_kate import IllegalMove, Rules, make_bot
from rickety_kate.arena import Match, run
from rickety_kate.bots.outside.protocol import view_from
from rickety_kate.bots.search.evaluation import evaluate, moon_chances
from rickety_kate.bots.weights import networks_apply
from rickety_kate.core import Deal
from rickety_kate.core.cards import read_cards
from rickety_kate.core.rules import PRESETS
from tests.support.games import positions, random_deal, reshuffled, seeds, valid_rules

EFFORT = 0.1
FAR_OUT = Rules(values={rank + "H": 0 for rank in "23456789T"})


def choice(bot, view):
    return bot.pass_cards(view) if view.phase == "pass" else bot.play(view)


def decisions(rules, rng, count):
    deals = [deal for deal in positions(random_deal(rules, rng), rng) if deal.phase in ("pass", "play")]
    chosen = [deals[0], *rng.sample(deals, count - 1)]
    return [(deal, deal.has_passed.index(False) if deal.phase == "pass" else deal.turn) for deal in chosen]


def position(hands, plays, **rules):
    """A hold deal with these hands, after these plays. It gives the mover's view."""
    deal = Deal.from_hands([read_cards(hand) for hand in hands], "hold", Rules(**rules))
    for card in plays.split():
        deal = deal.play(card)
    return deal.view(deal.turn)


@pytest.mark.parametrize("rules", [Rules(), Rules.preset("partners"), Rules(players=5), FAR_OUT], ids=repr)
@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_seeded_choice_depends_on_the_view_alone(level, rules):
    rng, bot = Random(1), make_bot(level, 7, EFFORT)
    for deal, seat in decisions(rules, rng, 12):
        twin = reshuffled(deal, seat, rng)
        assert choice(bot, deal.view(seat)) == choice(make_bot(level, 7, EFFORT), twin.view(seat))


@settings(max_examples=25)
@given(valid_rules(), seeds)
def test_an_evaluation_covers_every_choice_and_repeats(rules, seed):
    for deal, seat in decisions(rules, Random(seed), 3):
        view = deal.view(seat)
        lowest = view.hand[: rules.pass_count]
        options = evaluate(view, EFFORT, seed, include=[lowest]).options
        assert options == evaluate(view, EFFORT, seed, include=[lowest]).options
        listed = [option.cards for option in options]
        assert len(set(listed)) == len(listed)
        if view.phase == "pass":
            assert lowest in listed
        else:
            assert sorted(listed) == [(card,) for card in view.legal_cards()]
        assert (options[0].cost, options[0].error) == (0, 0)
        assert [option.cost for option in options] == sorted(option.cost for option in options)


def test_a_seat_with_nothing_to_choose_cannot_be_evaluated():
    deal = random_deal(Rules(pass_cycle=["hold"]), Random(1))
    with pytest.raises(IllegalMove, match="no card to choose"):
        evaluate(deal.view((deal.turn + 1) % 4))


@pytest.mark.parametrize(
    ("rules", "applies"),
    [
        (Rules.preset("classic"), True),
        (Rules(pass_count=2, hearts_broken_by="not-needed", target=50), True),
        (Rules(moon="none", no_trick_bonus=-5), True),
        *((Rules.preset(name), True) for name in PRESETS),
        *((Rules(players=players), True) for players in (3, 5, 6)),
        (FAR_OUT, False),
        (Rules(values={"JD": -100}, deals=3), False),
        (Rules(values={rank + "C": 2 for rank in "89TJQKA"}), False),
        (Rules(removed=[rank + suit for rank in "2345" for suit in "CDHS"]), False),
    ],
)
def test_the_networks_play_only_rules_like_those_they_learnt(rules, applies):
    assert networks_apply(rules) == applies


def test_it_takes_the_jack_of_diamonds_only_where_that_pays():
    hands = [
        "2C 3C 4C 2D 3D AD 2H 3H 4H 2S 3S 4S 5S",
        "5C 6C AC 5D 6D 7D 5H 6H 7H 6S 7S 8S 9S",
        "7C 8C 9C 9D TD JD QD 8H 9H TH TS JS KS",
        "TC JC QC KC 4D 8D KD JH QH KH AH QS AS",
    ]
    plays = "2C AC 9C KC 5D JD 4D"
    for level in ("hard", "expert"):
        assert make_bot(level, 1).play(position(hands, plays, values={"JD": -10})) == "AD"
    options = evaluate(position(hands, plays, values={"JD": -10})).options
    assert options[1].cost > 5
    assert max(option.cost for option in evaluate(position(hands, plays)).options) < 3


def test_it_keeps_the_queen_rather_than_end_a_game_it_would_lose():
    hands = [
        "2C TC JC QC QD KD AD JH QH KH 3S 4S 5S",
        "5C 6C AC 5D 6D 7D 5H 6H 7H 6S 7S 8S 9S",
        "7C 8C 9C 8D 9D TD JD 8H 9H AH TS JS KS",
        "3C 4C KC 2D 3D 4D 2H 3H 4H TH 2S QS AS",
    ]
    view = position(hands, "2C AC 9C KC 6S KS")
    assert make_bot("expert", 1).play(view) == "QS"
    assert not evaluate(view, EFFORT).for_the_game
    # Seat 2 would go out with the queen while seat 1 leads.
    late = replace(view, totals=(60, 20, 90, 45))
    assert evaluate(late, EFFORT).for_the_game
    assert make_bot("expert", 1).play(late) != "QS"
    assert make_bot("expert", 1).play(replace(view, totals=(60, 45, 90, 20))) == "QS"


@pytest.mark.parametrize("values", [{}, {"JD": -10}])
def test_it_sees_a_moon_that_cannot_be_stopped(values):
    hands = [
        "2C 3C 4C 5C 2D 3D 4D 5D 2H 3H 2S 3S 4S",
        "6C 7C 8C 6D 7D 8D 9D 4H 5H 6H 5S 6S 7S",
        "9C TC JC QC TD JD QD 7H 8H 9H 8S 9S TS",
        "KC AC KD AD TH JH QH KH AH JS QS KS AS",
    ]
    view = position(hands, "2C 6C 9C AC", values=values)
    mine, rivals = moon_chances(view, read_cards("AS"))
    assert mine > 0.8
    assert rivals == 0
    assert moon_chances(position(hands, "2C 6C 9C AC", moon="none"), read_cards("AS")) == (0, 0)


@pytest.mark.parametrize("rules", [Rules.preset("classic"), Rules.preset("black-maria"), FAR_OUT], ids=repr)
def test_hard_is_far_better_than_random(rules):
    assert run(Match("hard", "random", deals=16, rules=rules)).gap.low > 0


@pytest.mark.parametrize("effort", [0, -1, float("nan"), 1e9])
def test_a_senseless_effort_is_refused(effort):
    with pytest.raises(ValueError, match="effort must be"):
        make_bot("expert", effort=effort)


BLUNDERS = [json.loads(line) for line in Path(__file__).with_name("blunders.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", BLUNDERS, ids=lambda case: case["name"])
@pytest.mark.parametrize("level", ["hard", "expert"])
def test_where_the_network_alone_blunders(level, case):
    view = view_from(case["request"])
    assert {make_bot(level, seed).play(view) for seed in range(3)} == {case["card"]}
