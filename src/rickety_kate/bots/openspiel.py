"""OpenSpiel's bots at our tables, and ours in its `hearts`. Neither is shown a hidden card."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from rickety_kate.bots.base import Bot
from rickety_kate.core import Card, Deal, InvalidRules, Rules, View
from rickety_kate.core.cards import CARDS
from rickety_kate.core.deal import redeal
from rickety_kate.core.rules import DIRECTIONS, KEYS

try:
    import pyspiel
except ImportError as error:
    raise ImportError(
        "This needs OpenSpiel. In a clone of Rickety Kate, use ./run --with openspiel, "
        'or pip install ".[openspiel]"'
    ) from error

__all__ = ["FromOpenSpiel", "Ismcts", "ToOpenSpiel", "game_for", "rules_of"]

PASSES = ("hold", "left", "across", "right")
# Each of OpenSpiel's switches: our rule, and its value when the switch is off and when it is on.
SWITCHES: dict[str, tuple[str, Any, Any]] = {
    "no_pts_on_first_trick": ("first_trick_penalties", "allowed", "barred"),
    "can_lead_any_club": ("first_lead", "lowest-club", "any-club"),
    "jd_bonus": ("values", (), (("JD", -10),)),
    "avoid_all_tricks_bonus": ("no_trick_bonus", 0, -5),
    "qs_breaks_hearts": ("hearts_broken_by", "heart", "heart-or-queen"),
    "can_lead_hearts_instead_of_qs": ("only_queen_and_hearts", "lead-queen", "lead-either"),
}
BETWEEN_DEALS = ("pass_cycle", "target", "deals", "exact_target", "rebate", "tie")  # OpenSpiel plays one deal
_CARDS = sorted(CARDS, key=lambda card: (card.rank, card.suit))
_ACTIONS = {card: action for action, card in enumerate(_CARDS)}


def rules_of(game: Any) -> Rules:
    """The rules of one of OpenSpiel's `hearts` games."""
    if game.get_type().short_name != "hearts":
        raise InvalidRules(f"the game must be hearts, not {game.get_type().short_name}")
    switches = game.get_parameters()
    fields = {key: on if switches[switch] else off for switch, (key, off, on) in SWITCHES.items()}
    if not switches["must_break_hearts"]:
        fields["hearts_broken_by"] = "not-needed"
    return Rules(pass_cycle=DIRECTIONS if switches["pass_cards"] else ["hold"], **fields)


def game_for(rules: Rules) -> Any:
    """OpenSpiel's `hearts`, set to play a deal by these rules."""
    switches = {switch: getattr(rules, key) == on for switch, (key, _, on) in SWITCHES.items()}
    switches["must_break_hearts"] = rules.hearts_broken_by != "not-needed"
    game = pyspiel.load_game("hearts", switches)
    theirs = rules_of(game)
    lost = [key for key in KEYS if key not in BETWEEN_DEALS and getattr(rules, key) != getattr(theirs, key)]
    # A moon's worth that only follows the card values is no rule of its own.
    if lost := [key for key in lost if key != "moon_worth" or rules.moon_worth != rules.penalty_points]:
        raise InvalidRules(f"OpenSpiel's hearts cannot play these rules: it differs in {', '.join(lost)}")
    return game


class FromOpenSpiel(Bot):
    """Asks the `pyspiel.Bot` that `make(game, seat, seed)` returns, in a made-up deal that fits the view."""

    def __init__(self, make: Callable[[Any, int, int], Any], seed: int | None = None) -> None:
        self._make = make
        self._rng = Random(seed)

    def pass_cards(self, view: View) -> list[Card]:
        # Every seat's pass is the same problem, and OpenSpiel 2.0 crashes resampling any but the first.
        return self._choose(replace(view, seat=0), view.rules.pass_count)

    def play(self, view: View) -> Card:
        legal = view.legal_cards()
        return legal[0] if len(legal) == 1 else self._choose(view, 1)[0]

    def _choose(self, view: View, count: int) -> list[Card]:
        game, deal = game_for(view.rules), view.sample(self._rng)
        if view.phase == "pass":
            deal = redeal(deal, deal.dealt)  # there, seats pass in order
        state = game.new_initial_state()
        state.apply_action(PASSES.index(deal.direction))
        for cards in (*zip(*deal.dealt, strict=True), *deal.passed, [card for _, card in deal.plays]):
            for card in cards:
                state.apply_action(_ACTIONS[card])
        bot = self._make(game, view.seat, self._rng.getrandbits(31))
        for _ in range(count):
            state.apply_action(bot.step(state))
        return [_CARDS[action] for action in state.history()[-count:]]


class Ismcts(FromOpenSpiel):
    """OpenSpiel's information-set Monte Carlo tree search, with random rollouts."""

    def __init__(self, seed: int | None = None, simulations: int = 1000) -> None:
        def make(game: Any, seat: int, seed: int) -> Any:
            rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
            return pyspiel.ISMCTSBot(
                seed,
                rollouts,
                uct_c=13.0,  # returns run from 0 to 26
                max_simulations=simulations,
                final_policy_type=pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
            )

        super().__init__(make, seed)


class ToOpenSpiel(pyspiel.Bot):  # type: ignore[misc]
    """One of our bots as a `pyspiel.Bot`. It gets the view of whichever seat is to move."""

    def __init__(self, bot: Bot) -> None:
        pyspiel.Bot.__init__(self)
        self._bot = bot
        self._pass: tuple[View, list[Card]] | None = None

    def restart(self) -> None:
        self._pass = None

    def restart_at(self, state: Any) -> None:
        self.restart()

    def step(self, state: Any) -> int:
        if state.is_chance_node() or state.is_terminal():
            raise ValueError("it is no player's turn")
        deal, picked = _read_state(state)
        view = deal.view(state.current_player())
        if view.phase == "play":
            return _ACTIONS[Card(self._bot.play(view))]
        # Our bots choose a pass whole, and OpenSpiel asks for it a card at a time.
        if self._pass is None or self._pass[0] != view:
            self._pass = view, [Card(card) for card in self._bot.pass_cards(view)]
        return next(_ACTIONS[card] for card in self._pass[1] if card not in picked)


def _read_state(state: Any) -> tuple[Deal, list[Card]]:
    """The deal, and the cards of a pass that is still being chosen."""
    way, *actions = state.history()
    cards = [_CARDS[action] for action in actions]
    rules = rules_of(state.get_game())
    direction = "hold" if rules.pass_cycle == ("hold",) else PASSES[way]
    deal = Deal.from_hands([cards[seat:52:4] for seat in range(4)], direction, rules)
    picked: list[Card] = []
    for card in cards[52:]:
        if deal.phase == "play":
            deal = deal.play(card)
        elif len(picked := [*picked, card]) == rules.pass_count:
            deal, picked = deal.pass_cards(deal.has_passed.index(False), picked), []
    return deal, picked
