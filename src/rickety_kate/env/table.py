"""One deal after another, taken a card at a time, with bots in any of the seats."""

from collections.abc import Callable, Mapping
from random import Random

import numpy as np
from numpy.typing import NDArray

from rickety_kate.bots.base import Bot
from rickety_kate.bots.levels.bare import UNKNOWN_RULES, add_unless_it_loses
from rickety_kate.bots.outside.checked import BotFailure, CheckedBot
from rickety_kate.bots.outside.loading import BotSpec, build
from rickety_kate.bots.weights import networks_apply
from rickety_kate.core import Card, Deal, Game, IllegalMove, Rules
from rickety_kate.core.deal import shuffled_hands
from rickety_kate.env.observation import observe
from rickety_kate.sentences import moves

Opponent = str | Bot | Callable[..., Bot]
Opponents = Opponent | Mapping[int, Opponent] | None


def checked_rules(rules: Rules | None) -> Rules:
    if not isinstance(rules, Rules | None):
        raise TypeError(f'rules must be a Rules, such as Rules.preset("omnibus"), not {rules!r:.40}')
    return rules or Rules()


def seat_opponents(opponents: Opponents, rules: Rules) -> dict[int, Bot | Callable[..., Bot]]:
    """The bot for each seat that has one. One named alone takes every seat but 0."""
    seats = range(rules.players)
    if opponents is None:
        return {}
    given = dict(opponents) if isinstance(opponents, Mapping) else dict.fromkeys(seats[1:], opponents)
    for seat, bot in given.items():
        if seat not in seats:
            raise ValueError(f"opponents go by seat, from 0 to {seats[-1]}, not {seat!r:.40}")
        if not isinstance(bot, str | Bot) and not callable(bot):
            raise TypeError(f'opponents must be a bot, such as "medium", or a bot by seat, not {bot!r:.40}')
    if len(given) == len(seats):
        raise ValueError("opponents must leave a seat for the agent")
    bots = {seat: BotSpec.parse(bot) if isinstance(bot, str) else bot for seat, bot in sorted(given.items())}
    if "network" in bare_names(bots).values() and not networks_apply(rules):
        raise ValueError(f"network {UNKNOWN_RULES}")
    return bots


def bare_names(bots: Mapping[int, object]) -> dict[int, str]:
    """The name of each seat's bot, of those that the kernels can play."""
    return {int(seat): bot.name for seat, bot in bots.items() if isinstance(bot, BotSpec) and bot.is_bare}


class Table:
    """The bots move at once, so the deal is always over or waiting for an agent."""

    def __init__(
        self,
        rules: Rules,
        opponents: Mapping[int, Bot | Callable[..., Bot]],
        rng: Random,
        games: bool = False,
    ) -> None:
        self.rules, self.opponents, self.rng, self.games = rules, opponents, rng, games
        self.agents = [seat for seat in range(rules.players) if seat not in opponents]
        self.shuffle()

    def shuffle(self) -> None:
        """Start a deal by itself, or with `games` the first of a game."""
        rules, rng = self.rules, self.rng
        if self.games:
            self.start(Game.start(rules, rng=rng).deal)
            return
        hands = shuffled_hands(rules, rng)
        direction = rng.choice(rules.pass_cycle)
        self.start(Deal.from_hands(hands, direction, rules, dealer=rng.randrange(rules.players)))

    def deal_again(self) -> None:
        """After a deal: the next of its game, if that goes on."""
        if self.games and not self.deal.winners:
            self.start(Game((self.deal,)).next_deal(rng=self.rng).deal)
        else:
            self.shuffle()

    def start(self, deal: Deal) -> None:
        self.deal, rng = deal, self.rng
        self.picked: list[Card] = []  # of the pass being chosen
        self._bots = {
            seat: CheckedBot(bot if isinstance(bot, Bot) else build(bot, rng.getrandbits(31)), timeout=None)
            for seat, bot in self.opponents.items()
        }
        self._let_bots_move()

    @property
    def mover(self) -> int:
        """The seat that acts next; once the deal is over, the first agent."""
        if self.deal.phase == "pass":
            return self.deal.has_passed.index(False)
        return self.agents[0] if self.deal.turn is None else self.deal.turn

    def observe(self, seat: int) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
        is_moving = seat == self.mover
        seen, mask = observe(self.deal.view(seat), self.picked if is_moving else ())
        return seen, mask & is_moving

    def refusal(self, card: Card) -> str | None:
        """Why the mover may not choose this card."""
        seat = self.mover
        if self.deal.phase != "pass":
            return None if card in self.deal.legal_cards() else self.deal.view(seat).why_not(card)
        is_held = card in self.deal.hands[seat] and card not in self.picked
        return None if is_held else moves.NOT_IN_HAND(who=seat, card=card).text(you=seat)

    def choose(self, card: Card) -> None:
        """Pass or play one card for the mover. A card that is refused changes nothing."""
        if reason := self.refusal(card):
            raise IllegalMove(f"player_{self.mover} may not choose {card} ({card.number}): {reason}")
        if self.deal.phase != "pass":
            self.deal = self.deal.play(card)
        elif len(self.picked) + 1 < self.rules.pass_count:
            self.picked.append(card)
        else:
            self.deal, self.picked = self.deal.pass_cards(self.mover, [*self.picked, card]), []
        self._let_bots_move()

    def skip_forced(self) -> None:
        """Play on for as long as the mover has only one card, or no play can change a score."""
        while (legal := self.deal.legal_cards()) and (len(legal) == 1 or self.deal.is_settled):
            self.choose(legal[0])

    def _let_bots_move(self) -> None:
        while not self.deal.is_over:
            seat = self.mover
            if self.deal.phase == "moon" and not (self.games and seat in self._bots):
                # In a deal by itself, adding and subtracting leave the same gaps, and so the same rewards.
                choice = add_unless_it_loses(self.deal.view(seat)) if self.games else "add"
                self.deal = self.deal.choose_moon(choice)
            elif seat in self._bots:
                self.deal = self._after_bot(seat)
            else:
                return

    def _after_bot(self, seat: int) -> Deal:
        bot, view = self._bots[seat], self.deal.view(seat)
        try:
            if view.phase == "pass":
                return self.deal.pass_cards(seat, bot.pass_cards(view))
            if view.phase == "moon":
                return self.deal.choose_moon(bot.choose_moon(view))
            return self.deal.play(bot.play(view))
        except BotFailure as failure:
            raise BotFailure(f"The opponent in seat {seat} {failure}") from failure

    def __str__(self) -> str:
        """Every hand, face up: for the researcher's eyes, not an agent's."""
        deal = self.deal
        stage = {"pass": f"Passing {deal.direction}", "play": f"Trick {len(deal.tricks) + 1}"}
        lines = [f"{stage.get(deal.phase, 'Over')}: {' '.join(card for _, card in deal.trick)}".rstrip(": ")]
        for seat, cards in enumerate(deal.hands):
            mark = ">" if seat == self.mover and not deal.is_over else " "
            hand = " ".join(card for card in cards if card not in self.picked)
            lines.append(f"{mark} player_{seat} {deal.scores[seat]:>3}  {hand}".rstrip())
        if deal.kitty:
            taker = "" if deal.kitty_taker is None else f"  (player_{deal.kitty_taker})"
            lines.append(f"  {'kitty':12}  {' '.join(deal.kitty)}{taker}")
        return "\n".join(lines)
