"""Playing one round: a deal, or a whole game, and its replays with the seats changed."""

import random
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial

import numpy

from rickety_kate.arena.match import Match, MatchFailure, Seating, has_outside_python, is_outside_python
from rickety_kate.arena.watch import watching
from rickety_kate.bots.outside.checked import BotFailure, CheckedBot, attempt
from rickety_kate.bots.outside.loading import BotSpec, build
from rickety_kate.bots.roster import warm_up
from rickety_kate.core import Deal, Game, View
from rickety_kate.core.deal import shuffled_hands
from rickety_kate.formats.position import request_for
from rickety_kate.formats.record import Record, format_record

WARM_UP = -1  # the index of the untimed deal on which bots start and compile
_warmed: set[str] = set()
_dice_lock = threading.Lock()


@dataclass
class Round:
    """How a round went. Each list has an entry for side A and one for side B."""

    points: list[float] = field(default_factory=lambda: [0.0, 0.0])  # per deal per seat
    wins: list[float] = field(default_factory=lambda: [0.0, 0.0])  # share of the games
    moons: list[int] = field(default_factory=lambda: [0, 0])
    micros: list[list[int]] = field(default_factory=lambda: [[], []])  # for each move that was a choice
    played: int = 0  # deals, counting replays
    records: list[str] = field(default_factory=list)


def play_rounds(match: Match, indices: range, with_records: bool, token: str) -> list[Round]:
    """A worker's task. `token` names this run of the match, for which each process warms up once."""
    with _shared_dice(match):
        if token not in _warmed:
            _warm_up(match)
            _warmed.add(token)
        return [_play_round(match, index, with_records) for index in indices]


@contextmanager
def _shared_dice(match: Match) -> Iterator[None]:
    """Lend the global generators to one task at a time, since a Dask worker runs several in threads."""
    if not has_outside_python(match):
        yield
        return
    with _dice_lock:
        states = random.getstate(), numpy.random.get_state()
        try:
            yield
        finally:
            random.setstate(states[0])
            numpy.random.set_state(states[1])


def _warm_up(match: Match) -> None:
    for maker in match.makers:
        if isinstance(maker, BotSpec) and maker.is_level:
            warm_up(maker.name)
    table = _Table(match, WARM_UP, tuple(seat % 2 for seat in range(match.rules.players)), Round())
    deal = Deal.from_hands(shuffled_hands(match.rules, table.shuffler), rules=match.rules)
    while len(deal.tricks) < 2:
        deal = table.move(deal)


def _play_round(match: Match, index: int, with_records: bool) -> Round:
    outcome = Round()
    seatings = match.seatings(index)
    seats_held = [sum(seating.count(side) for seating in seatings) for side in (0, 1)]
    for replay, seating in enumerate(seatings):
        game = _Table(match, index, seating, outcome).play()
        outcome.played += len(game.deals)
        for seat, side in enumerate(seating):
            outcome.points[side] += sum(deal.scores[seat] for deal in game.deals) / len(game.deals)
            outcome.moons[side] += sum(deal.shooter == seat for deal in game.deals)
            if seat in game.winners:
                outcome.wins[side] += 1 / len(game.winners) / len(seatings)
        if with_records:
            outcome.records.append(_record(match, index, replay, game))
    outcome.points = [points / seats for points, seats in zip(outcome.points, seats_held, strict=True)]
    return outcome


def _record(match: Match, index: int, replay: int, game: Game) -> str:
    bots = tuple(match.names[side] for side in match.seatings(index)[replay])
    names = tuple(f"{'AB'[side]}{seat}" for seat, side in enumerate(match.seatings(index)[replay]))
    tags = {"Event": "Arena", "Round": str(index + 1), "Replay": str(replay + 1)}
    return format_record(Record(game, names, bots, tags))


class _Table:
    """Fresh bots in their seats for one replay. The cards and each seat's seed are the same in every one."""

    def __init__(self, match: Match, index: int, seating: Seating, outcome: Round) -> None:
        self.match, self.index, self.seating, self.outcome = match, index, seating, outcome
        self.shuffler = match.rng(index, "cards")
        seeds = match.rng(index, "bots")
        shared = seeds.getrandbits(64)
        if has_outside_python(match):  # so that a bot that just calls random.choice repeats itself too
            random.seed(shared)
            numpy.random.seed(shared >> 32)
        self.bots = [self._sit(seat, seeds.getrandbits(31)) for seat in range(len(seating))]

    def _sit(self, seat: int, seed: int) -> CheckedBot:
        maker = self.match.makers[self.seating[seat]]
        timeout = None if isinstance(maker, BotSpec) and maker.kind == "built-in" else self.match.timeout
        with self._blaming(seat, f"{self.match.names[self.seating[seat]]} could not be made: it"):
            return CheckedBot(attempt(partial(build, maker, seed), timeout), timeout)

    @contextmanager
    def _blaming(self, seat: int, who: str, view: View | None = None) -> Iterator[None]:
        """However this seat's bot fails, the match ends with a reason that opens with `who`."""
        is_outside = is_outside_python(self.match.makers[self.seating[seat]])
        try:
            with watching(who, view, self.match.timeout) if is_outside else nullcontext():
                yield
        except BotFailure as failure:
            raise MatchFailure(f"{who} {failure}", request_for(view) if view else None) from failure

    def play(self) -> Game:
        rules = self.match.rules
        number = 1 if self.match.games else self.index % len(rules.pass_cycle) + 1
        game = Game((Deal.from_hands(shuffled_hands(rules, self.shuffler), rules=rules, deal_number=number),))
        while True:
            deal = game.deal
            while not deal.is_over:
                deal = self.move(deal)
            game = Game((*game.deals[:-1], deal))
            if game.is_over or not self.match.games:
                return game
            game = game.next_deal(rng=self.shuffler)

    def move(self, deal: Deal) -> Deal:
        seat = deal.has_passed.index(False) if deal.turn is None else deal.turn
        bot, view = self.bots[seat], deal.view(seat)
        with self._blaming(seat, self._place(deal, seat), view):
            started = time.perf_counter_ns()
            if view.phase == "pass":
                act = partial(deal.pass_cards, seat, bot.pass_cards(view))
            elif view.phase == "play":
                act = partial(deal.play, bot.play(view))
            else:
                act = partial(deal.choose_moon, bot.choose_moon(view))
            elapsed = time.perf_counter_ns() - started
        if len(view.legal_cards()) != 1:
            self.outcome.micros[self.seating[seat]].append(elapsed // 1000)
        return act()

    def _place(self, deal: Deal, seat: int) -> str:
        where = "the warm-up deal" if self.index == WARM_UP else f"{self.match.unit} {self.index + 1}"
        if self.match.games and self.index != WARM_UP:
            where += f", deal {deal.deal_number}"
        when = f"trick {len(deal.tricks) + 1}" if deal.phase == "play" else f"at the {deal.phase}"
        return f"In {where}, {when}, {self.match.names[self.seating[seat]]} in seat {seat}"
