"""What a seat may know, and the offers to finish a deal that rest on it."""

import pickle
from collections import Counter
from random import Random

import pytest

from rickety_kate import Rules
from rickety_kate.core.cards import read_cards
from tests.support.games import positions, random_deal, reshuffled
from tests.support.stacked import cards, play, stacked

SUITS = "2C-AC", "2D-AD", "2H-AH", "2S-AS"


def test_no_incoming_card_shows_until_the_last_seat_has_passed():
    deal = stacked(*SUITS, direction="left")
    for seat in (3, 0, 1):
        deal = deal.pass_cards(seat, deal.hands[seat][-3:])
        for view in map(deal.view, range(4)):
            assert view.received == ()
            assert {card.suit for card in view.hand + view.passed} == {"CDHS"[view.seat]}
    view = deal.pass_cards(2, "2H 3H 4H").view(0)
    assert (view.passed, view.received) == (("QC", "KC", "AC"), ("QS", "KS", "AS"))
    assert list(view.hand) == cards("2C-JC QS-AS")


def test_a_view_keeps_count_of_the_table():
    view = play(stacked(*SUITS), "2C 2D 2H 2S / 3C 3D").view(3)
    assert (view.turn, view.winning, view.points) == (2, (0, "3C"), (1, 0, 0, 0))
    assert view.voids == (set(), {"C"}, {"C"}, {"C"})
    assert view.hand_sizes == (11, 11, 12, 12)
    assert list(view.unseen) == cards("4C-AC 4D-AD 3H-AH")
    assert (view.legal_cards(), view.why_not("3S")) == ((), "It is not your turn")


@pytest.mark.parametrize(
    "rules", [Rules(), Rules.preset("black-maria"), Rules(players=6), Rules.preset("forty-six")], ids=repr
)
def test_reshuffling_the_unseen_cards_changes_nothing_in_a_view(rules):
    rng, moved, tried = Random(1), 0, 0
    for _ in range(4):
        for deal in positions(random_deal(rules, rng), rng):
            seat = rng.randrange(rules.players)
            twin = reshuffled(deal, seat, rng)
            ours, theirs = deal.view(seat), twin.view(seat)
            assert ours == theirs
            assert everything_in(ours) == everything_in(theirs)
            assert pickle.loads(pickle.dumps(ours)) == theirs
            moved, tried = moved + (twin.hands != deal.hands), tried + 1
    assert moved > tried / 2


def everything_in(view):
    """Private attributes and properties too, since a bot could read those."""
    values = {name: getattr(view, name) for name in dir(view) if not name.startswith("__")}
    values["_hidden"] = [vars(case) for case in values["_hidden"]._cases]
    return {name: value for name, value in values.items() if not callable(value)}


def endings(deal):
    """Every way in which the deal can be played out."""
    if deal.phase != "play":
        yield deal
    for card in deal.legal_cards():
        yield from endings(deal.play(card))


def short_pack(players, **changes):
    """A few tricks only, so that trying every line of play is quick."""
    kept = read_cards("2C 3C 7C 9C AC 2D 5D JD AD 2H 3S 4S QS AS 7D 4C 9D 8S KC 6S")[: 20 - 20 % players]
    return Rules(players=players, removed=set(Rules().pack) - set(kept), deals=1, **changes)


@pytest.mark.parametrize(
    "rules",
    [
        short_pack(4),
        short_pack(4, no_trick_bonus=-5),
        short_pack(3, sun="double"),
        short_pack(3, values={"JD": -10}, moon="choose"),
        short_pack(3, no_trick_bonus=-5, moon="none", first_trick_penalties="allowed"),
        short_pack(4, kitty="first-trick"),
        short_pack(3, kitty="first-penalty", sun="double", no_trick_bonus=-5),
    ],
    ids=["plain", "no-trick bonus", "double sun", "bonus card", "no moon", "kitty", "late kitty"],
)
def test_an_offer_to_finish_is_made_only_when_every_line_scores_the_same(rules):
    rng, offers = Random(2), Counter()
    while min(offers["settled"], offers["claimed"]) < 4:
        offers["deals"] += 1
        assert offers["deals"] < 2000, offers
        for deal in positions(random_deal(rules, rng), rng):
            if deal.phase != "play" or rules.hand_size - len(deal.tricks) not in (2, 3):
                continue
            claim = deal.view(deal.turn).rest_are_mine
            is_settled = any(deal.view(seat).is_settled for seat in range(rules.players))
            if is_settled or claim:
                lines = list(endings(deal))
                assert len({(end.scores_if("add"), end.scores_if("subtract")) for end in lines}) == 1
                offers.update(settled=is_settled, claimed=claim)
            if claim:
                assert {trick.winner for end in lines for trick in end.tricks[len(deal.tricks) :]} == {
                    deal.turn
                }


def test_the_default_game_is_settled_as_soon_as_all_the_points_are_taken():
    rng, early = Random(3), 0
    for _ in range(40):
        for deal in positions(random_deal(Rules(), rng), rng):
            assert deal.is_settled == (sum(deal.points) == 26)
            early += deal.is_settled and not deal.is_over
    assert early


def test_the_rest_are_mine_only_with_no_higher_card_out():
    winners = play(stacked("2C-KC AD", "AC 2S-KS", "2D", "3D"), "2C AC 2D 3D")
    assert not winners.view(1).rest_are_mine
    winners = play(stacked("2C-KC AD", "AC 3S-AS", "2D", "3D"), "2C AC 2D 3D")
    assert [winners.view(seat).rest_are_mine for seat in range(4)] == [False, True, False, False]


def test_the_rest_are_not_mine_until_i_am_on_lead():
    deal = stacked("2C", "3C-AC AD")
    assert not deal.view(1).rest_are_mine
    assert not deal.play("2C").view(1).rest_are_mine
