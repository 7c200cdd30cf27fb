"""Random rules, deals and games, for any test that must hold under every house rule."""

from collections import deque

from hypothesis import reject
from hypothesis import strategies as st

from rickety_kate.core import Deal, Game, IllegalMove, InvalidRules, Rules
from rickety_kate.core.cards import CARDS
from rickety_kate.core.deal import redeal, shuffled_hands
from rickety_kate.core.rules import CHOICES, DIRECTIONS, PRESETS

# Give one to random.Random: a failing example is then two short values, the rules and the seed.
seeds = st.integers(0, 2**32 - 1)


@st.composite
def valid_rules(draw):
    """Any mix of house rules, set so that a game lasts only a few deals."""
    players = draw(st.sampled_from([4, 3, 5, 6]))
    fields = {key: draw(st.sampled_from(choices)) for key, choices in CHOICES.items()}
    if fields["moon"] == "none":
        fields["sun"] = "same"
    elif draw(st.booleans()):
        fields["sun"] = draw(st.sampled_from([fields["sun"], 39, 0]))
    if players % 2:
        fields["partners"] = "none"
    if draw(st.booleans()):
        count = 52 % players + players * draw(st.integers(0, 52 // players - 4))
        count += 0 if fields["kitty"] == "none" else draw(st.integers(0, players - 1))
        fields["removed"] = draw(st.permutations(CARDS))[:count]
    directions = [direction for direction in DIRECTIONS if direction != "across" or players % 2 == 0]
    fields["pass_cycle"] = draw(st.lists(st.sampled_from(directions), min_size=1, max_size=4))
    fields["pass_count"] = draw(st.sampled_from([3, 1, 2, 4]))
    fields["no_trick_bonus"] = draw(st.sampled_from([0, -5, -1]))
    fields["moon_worth"] = draw(st.sampled_from([None, None, 150, 10]))
    fields["rebate"] = draw(st.sampled_from([0, 0, 5, 13]))
    try:
        rules = Rules(players=players, deals=draw(st.integers(1, 3)), **fields)
        families = [dict(Rules.preset(name).values) for name in PRESETS]
        values = {card: n for card, n in draw(st.sampled_from(families)).items() if card in rules.pack}
        values |= draw(st.dictionaries(st.sampled_from(rules.pack), st.integers(-12, 15), max_size=4))
        rules = rules.changed(values=values)
        gain = sum(map(rules.value, rules.pack)) + rules.no_trick_bonus * (players - 1)
        # With few penalty cards, subtracted moons could keep a random game going for ever.
        if gain > 0 and len(rules.penalty_cards) >= 8 and draw(st.booleans()):
            rules = rules.changed(target=draw(st.integers(1, gain)))
            if rules.moon == "subtract" or rules.moon == "choose":
                rules = rules.changed(moon_worth=None)
    except InvalidRules:
        reject()
    return rules


def stacked_hands(rules, rng):
    """Lopsided hands, which reach what fair ones rarely do: voids on the first trick, moons and suns."""
    suits = rng.sample("CDHS", 4)
    weight = rng.choice(
        [
            lambda card: 13 * suits.index(card.suit),
            lambda card: 4 * card.rank,
            lambda card: 52 * (rules.value(card) > 0),
        ]
    )
    noise = rng.choice([1, 6, 15])
    pack = sorted(rules.pack, key=lambda card: weight(card) + rng.gauss(0, noise))
    for card in rng.sample(rng.choice([pack, rules.pack[: rules.kitty_size + 2]]), rules.kitty_size):
        pack.remove(card)
    hands = [pack[at : at + rules.hand_size] for at in range(0, len(pack), rules.hand_size)]
    return rng.sample(hands, len(hands))


def random_hands(rules, rng):
    return rng.choice([shuffled_hands, stacked_hands])(rules, rng)


def random_deal(rules, rng):
    """A fresh deal, fair or stacked, at any point of the pass cycle."""
    number = rng.randint(1, rules.deals or len(rules.pass_cycle) * rules.players)
    return Deal.from_hands(random_hands(rules, rng), rules=rules, deal_number=number)


def random_step(deal, rng):
    """The deal after one random legal pass, play or choice."""
    if deal.phase == "pass":
        seat = rng.choice([seat for seat, done in enumerate(deal.has_passed) if not done])
        return deal.pass_cards(seat, rng.sample(deal.hands[seat], deal.rules.pass_count))
    if deal.phase == "moon":
        return deal.choose_moon(rng.choice(["add", "subtract"]))
    return deal.play(rng.choice(deal.legal_cards()))


def positions(deal, rng):
    """Every state of a randomly played deal, from this one to the finished one."""
    yield deal
    while not deal.is_over:
        deal = random_step(deal, rng)
        yield deal


def play_out(deal, rng):
    return deque(positions(deal, rng), maxlen=1).pop()


def random_game(rules, rng):
    """A finished game of random moves."""
    game = Game.start(rules, hands=random_hands(rules, rng))
    for _ in range(500):
        game = Game((*game.deals[:-1], play_out(game.deal, rng)))
        if game.is_over:
            return game
        game = game.next_deal(hands=random_hands(rules, rng))
    raise AssertionError(f"No end after 500 deals of {rules!r}")


def reshuffled(deal, seat, rng):
    """A legal deal that `seat` cannot tell from this one, with the hidden cards and passes drawn afresh."""
    others = [other for other in range(deal.rules.players) if other != seat]
    if deal.phase == "pass":
        pool = [card for other in others for card in deal.dealt[other]] + list(deal.kitty)
        rng.shuffle(pool)
        del pool[: len(deal.kitty)]
        dealt = [pool[at :: len(others)] for at in range(len(others))]
        dealt.insert(seat, list(deal.dealt[seat]))
        passed = [hand[: len(cards)] for hand, cards in zip(dealt, deal.passed, strict=True)]
        passed[seat] = deal.passed[seat]
        return _replay(deal, dealt, passed)
    # A play can reveal more than a void, so try gentler shuffles until the history stays legal.
    for swaps in (200, 200, 50, 20, 10, 5, 5, 2, 2, 1, 1, 1):
        try:
            twin = _replay(deal, *_undo_pass(deal, seat, _swap_unseen(deal, seat, others, swaps, rng), rng))
        except IllegalMove:
            continue
        if twin.turn == deal.turn:
            return twin
    return deal


def _swap_unseen(deal, seat, others, swaps, rng):
    hands, voids = [list(hand) for hand in (*deal.hands, deal.kitty)], (*deal.voids, ())
    if deal.kitty and not deal.view(seat).kitty:
        others = [*others, deal.rules.players]
    for _ in range(swaps):
        a, b = rng.sample(others, 2)
        if hands[a] and hands[b]:
            i, j = rng.randrange(len(hands[a])), rng.randrange(len(hands[b]))
            x, y = hands[a][i], hands[b][j]
            if x.suit not in voids[b] and y.suit not in voids[a] and not {x, y} & set(deal.passed[seat]):
                hands[a][i], hands[b][j] = y, x
    return hands[:-1]


def _undo_pass(deal, seat, hands, rng):
    """Hands as dealt, and passes, that lead to `hands` and keep what `seat` gave and got."""
    for player, card in deal.plays:
        hands[player].append(card)
    passed = [
        cards
        if seat in (giver, deal.receiver(giver))
        else rng.sample(hands[deal.receiver(giver)], len(cards))
        for giver, cards in enumerate(deal.passed)
    ]
    kept = [[card for card in hand if card not in passed[deal.giver(at)]] for at, hand in enumerate(hands)]
    return [[*hand, *cards] for hand, cards in zip(kept, passed, strict=True)], passed


def _replay(deal, dealt, passed):
    twin = redeal(deal, dealt)
    for seat, cards in enumerate(passed):
        if cards:
            twin = twin.pass_cards(seat, cards)
    for seat, card in deal.plays:
        twin = twin.play(card, seat)
    return twin.choose_moon(deal.moon_choice) if deal.moon_choice else twin
