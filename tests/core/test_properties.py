"""One battery over random valid rules, against a slow, plain reading of the rule book."""

import pickle
from random import Random

import pytest
from hypothesis import given, settings

from rickety_kate import Game, IllegalMove, Record, Rules, format_record, make_bot, parse_record
from rickety_kate.bots.levels import LEVELS
from tests.support.games import (
    positions,
    random_deal,
    random_game,
    random_step,
    reshuffled,
    seeds,
    valid_rules,
)


def legal_by_the_book(deal):
    """Limits apply in order, skipping any that would leave no card."""
    rules, options = deal.rules, list(deal.hands[deal.turn])
    earlier = [card for trick in deal.tricks for card in trick.cards]

    def limit(allowed):
        return [card for card in options if allowed(card)] or options

    if not deal.plays and rules.first_lead == "lowest-club":
        options = limit(lambda card: card == min(map(min, deal.dealt)))
    if not deal.plays and rules.first_lead == "any-club":
        options = limit(lambda card: card.suit == "C")
    if deal.trick:
        options = limit(lambda card: card.suit == deal.trick[0].card.suit)
    if not earlier and rules.first_trick_penalties == "barred":
        options = limit(lambda card: rules.value(card) <= 0)
    broken = (
        rules.hearts_broken_by == "not-needed"
        or any(card.suit == "H" for card in earlier)
        or (rules.hearts_broken_by == "heart-or-queen" and "QS" in earlier)
    )
    if not deal.trick and not broken:
        others = limit(lambda card: card.suit != "H")
        if others != ["QS"] or rules.only_queen_and_hearts == "lead-queen":
            options = others
        if rules.queen_lead == "after-breaking" and any(c.suit != "H" and c != "QS" for c in options):
            options = [card for card in options if card != "QS"]
    return options


def sides_by_the_book(rules):
    half = rules.players // 2
    return (
        [[s, s + half] for s in range(half)]
        if rules.partners == "opposite"
        else [[s] for s in range(rules.players)]
    )


def by_side(rules, numbers):
    return [sum(numbers[seat] for seat in side) for side in sides_by_the_book(rules)]


def landings_by_the_book(deal, scores):
    """Each side's total after any rebate, and whether it has landed on the target."""
    rules = deal.rules
    for total, score in zip(by_side(rules, deal.totals), by_side(rules, scores), strict=True):
        total += score
        if rules.rebate and score > 0 and total in range(rules.rebate, total + 1, rules.rebate):
            total -= rules.rebate
        yield total, rules.deals is None and score != 0 and total == rules.target


def totals_by_the_book(deal, scores):
    """One for each side."""
    cuts = {"halves": deal.rules.target // 2, "zeroes": 0}
    return [
        cuts.get(deal.rules.exact_target, total) if lands else total
        for total, lands in landings_by_the_book(deal, scores)
    ]


def ending_by_the_book(deal, scores, playing_on):
    """Whether the end has been reached, and who has won."""
    rules, totals = deal.rules, totals_by_the_book(deal, scores)
    reached = playing_on or (deal.deal_number >= rules.deals if rules.deals else max(totals) >= rules.target)
    lowest = [
        side for side, total in zip(sides_by_the_book(rules), totals, strict=True) if total == min(totals)
    ]
    landings = zip(sides_by_the_book(rules), landings_by_the_book(deal, scores), strict=True)
    landed = sorted(seat for side, (_, lands) in landings for seat in side if lands)
    if landed and rules.exact_target == "wins":
        return True, landed
    is_over = reached and (len(lowest) == 1 or rules.tie == "shared")
    return reached, sorted(seat for side in lowest for seat in side) if is_over else []


def scores_by_the_book(deal, playing_on):
    rules, seats = deal.rules, range(deal.rules.players)
    taken = [
        [card for trick in deal.tricks if trick.winner == seat for card in trick.cards] for seat in seats
    ]
    penalties = {card for card in rules.pack if rules.value(card) > 0}
    costly = [trick for trick in deal.tricks if penalties & set(trick.cards) or rules.kitty == "first-trick"]
    taken[[*costly, deal.tricks[-1]][0].winner] += set(rules.pack).difference(*deal.dealt)
    teams = sides_by_the_book(rules) if rules.partners_moon == "shared" else [[seat] for seat in seats]
    piles = [(team, {card for seat in team for card in taken[seat]}) for team in teams]
    moons = [(team, pile) for team, pile in piles if rules.moon != "none" and penalties and penalties <= pile]
    if not moons:
        assert deal.shooters == ()
        return [sum(map(rules.value, cards)) if cards else rules.no_trick_bonus for cards in taken]
    [(team, pile)] = moons
    assert list(deal.shooters) == team
    assert deal.shooter == max(team, key=lambda seat: sum(map(rules.value, penalties & set(taken[seat]))))
    [side] = [side for side in sides_by_the_book(rules) if team[0] in side]
    worth = rules.to_dict().get("moon_worth", sum(map(rules.value, penalties)))
    if len(pile) == len(rules.pack):
        worth = {"same": worth, "double": 2 * worth}.get(rules.sun, rules.sun)
    bonuses = [sum(min(rules.value(card), 0) for card in cards) for cards in taken]
    added = [bonuses[seat] + worth * (seat not in side) for seat in seats]
    subtracted = [bonuses[seat] - worth * (seat in side) for seat in seats]
    if rules.moon == "add-unless-losing":
        _, winners = ending_by_the_book(deal, added, playing_on)
        return subtracted if winners and side[0] not in winners else added
    return subtracted if "subtract" in (rules.moon, deal.moon_choice) else added


@settings(max_examples=150)
@given(valid_rules(), seeds)
def test_there_is_always_a_legal_card_and_it_is_the_books(rules, seed):
    rng = Random(seed)
    for deal in positions(random_deal(rules, rng), rng):
        if deal.phase == "play":
            assert list(deal.legal_cards()) == legal_by_the_book(deal) != []
            assert deal.view(deal.turn).legal_cards() == deal.legal_cards()
        else:
            assert deal.legal_cards() == ()


@given(valid_rules(), seeds)
def test_every_other_card_is_refused_with_the_reason_the_view_gives(rules, seed):
    rng = Random(seed)
    for deal in positions(random_deal(rules, rng), rng):
        seat = deal.turn if deal.turn is not None and rng.random() < 0.8 else rng.randrange(rules.players)
        view = deal.view(seat)
        for card in {*view.hand[::2], rng.choice(rules.pack)} - set(view.legal_cards()):
            with pytest.raises(IllegalMove) as refusal:
                deal.play(card, seat)
            assert str(refusal.value) == view.why_not(card)
        assert all(view.why_not(card) is None for card in view.legal_cards())


@given(valid_rules(), seeds)
def test_no_card_is_lost_and_turns_go_round(rules, seed):
    rng = Random(seed)
    for deal in positions(random_deal(rules, rng), rng):
        on_the_way = deal.passed if deal.phase == "pass" else ()
        held = [card for hand in deal.hands + on_the_way for card in hand]
        assert sorted(held + [card for _, card in deal.plays] + list(deal.kitty)) == list(rules.pack)
        assert deal.view(0).hand_sizes == tuple(map(len, deal.hands))
    if rules.first_lead == "dealers-left":
        leader = (deal.dealer + 1) % rules.players
    else:
        leader = min(deal.plays, key=lambda play: play.card).seat
    for trick in deal.tricks:
        assert [seat for seat, _ in trick.plays] == [
            (leader + n) % rules.players for n in range(rules.players)
        ]
        _, leader = max((card.rank, seat) for seat, card in trick.plays if card.suit == trick.cards[0].suit)
        assert (trick.winner, trick.points) == (leader, sum(map(rules.value, trick.cards)))


@settings(max_examples=200)
@given(valid_rules(), seeds)
def test_points_add_up_and_the_game_ends_when_the_book_says(rules, seed):
    game = random_game(rules, Random(seed))
    totals, playing_on = [0] * len(sides_by_the_book(rules)), False
    for index, deal in enumerate(game.deals):
        assert deal.direction == rules.pass_cycle[index % len(rules.pass_cycle)]
        assert deal.dealer == (index - 1) % rules.players
        assert by_side(rules, deal.totals) == totals
        assert sum(deal.points) == sum(map(rules.value, rules.pack))
        scores = scores_by_the_book(deal, playing_on)
        assert list(deal.scores) == scores
        totals = totals_by_the_book(deal, scores)
        playing_on, winners = ending_by_the_book(deal, scores, playing_on)
        assert list(deal.winners) == winners
        assert (list(deal.standings.totals), deal.standings.is_over) == (totals, bool(winners))
    assert by_side(rules, game.totals) == totals
    assert list(game.winners) == winners != []


@given(valid_rules(), seeds)
def test_views_leak_nothing(rules, seed):
    rng = Random(seed)
    states = list(positions(random_deal(rules, rng), rng))
    for deal in states[: rules.players + 1] + rng.sample(states, 4):
        seat = rng.randrange(rules.players)
        assert reshuffled(deal, seat, rng).view(seat) == deal.view(seat)


@given(valid_rules(), seeds)
def test_records_round_trip(rules, seed):
    rng = Random(seed)
    game = random_game(rules, rng)
    names = tuple(f"Player {seat}" for seat in range(rules.players))
    cut_short = rng.choice(list(positions(Game.start(rules, rng=rng).deal, rng))[rules.players :])
    for record in (Record(game, names), Record(Game((cut_short,)), names)):
        assert parse_record(format_record(record, unfinished=True)) == record


@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=20)
@given(valid_rules(), seeds)
def test_every_level_plays_legally(level, rules, seed):
    rng = Random(seed)
    bot, deal = make_bot(level, seed, effort=0.05), random_deal(rules, rng)
    # The other seats play at random, which leads to positions that bots alone would never reach.
    seats = rng.sample(range(rules.players), 2)
    for seat in seats if deal.phase == "pass" else ():
        deal = deal.pass_cards(seat, bot.pass_cards(deal.view(seat)))
    while not deal.is_over:
        if deal.turn not in seats:
            deal = random_step(deal, rng)
        elif deal.phase == "moon":
            deal = deal.choose_moon(bot.choose_moon(deal.view(deal.turn)))
        else:
            card = bot.play(deal.view(deal.turn))
            assert card in legal_by_the_book(deal)
            deal = deal.play(card)


@given(valid_rules())
def test_rules_survive_every_way_of_writing_them_down(rules):
    assert Rules.from_dict(rules.to_dict()) == rules
    assert eval(repr(rules), {"Rules": Rules, "Card": str}) == rules
    assert pickle.loads(pickle.dumps(rules)) == rules
    assert hash(rules.changed()) == hash(rules)
