"""Feats, and the felts and card backs that they earn. All are read from history, so none is stored."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import Literal, NamedTuple

from rickety_kate.bots.rivals import RIVALS
from rickety_kate.coach.progress import tour
from rickety_kate.coach.progress.rivalry import Outing
from rickety_kate.coach.progress.statistics import DealResult

FULL_GAME = 3  # deals, so that a game of one deal is no short cut
_USUAL_POINTS = ("rickety-kate", "classic", "omnibus")

# From a player's games, the oldest first, to the game in which each step toward the feat was made.
Steps = Callable[[Sequence[Outing]], Iterable[Outing]]


class Feat(NamedTuple):
    steps: Steps
    needs: int = 1


class Look(NamedTuple):
    kind: Literal["felt", "back"]
    id: str
    feats: int


def _each_deal(test: Callable[[DealResult], bool]) -> Steps:
    return lambda games: (game for game in games for deal in game.result.deals if test(deal))


def _each_game(test: Callable[[Outing], bool]) -> Steps:
    return lambda games: filter(test, games)


def _each_win(test: Callable[[Outing], bool]) -> Steps:
    return _each_game(lambda game: game.is_won and _is_full(game) and test(game))


def _each_new(things: Callable[[Outing], Iterable[Hashable]]) -> Steps:
    def steps(games: Sequence[Outing]) -> Iterable[Outing]:
        first: dict[Hashable, Outing] = {}
        for game in filter(_is_full, games):
            for thing in things(game):
                first.setdefault(thing, game)
        return first.values()

    return steps


def _is_full(game: Outing) -> bool:
    """Finished, long enough, and the player's from its first deal to its last."""
    deals = game.result.deals
    return game.is_finished and len(deals) >= FULL_GAME and len(deals) == deals[-1].number


def _is_clean(deal: DealResult) -> bool:
    return deal.score <= 0 and not deal.shot and not deal.queen


def _has_clean_run(game: Outing) -> bool:
    return any(is_clean and len(list(run)) >= 3 for is_clean, run in groupby(game.result.deals, _is_clean))


def _queens(game: Outing) -> int:
    return sum(deal.queen for deal in game.result.deals)


def _margin(game: Outing) -> int:
    return min(game.leads.values())


def _third_wins_running(games: Sequence[Outing]) -> Iterator[Outing]:
    for is_won, run in groupby(filter(_is_full, games), lambda game: game.is_won):
        yield from list(run)[2:] if is_won else ()


def _beats_kate(game: Outing) -> bool:
    return _is_full(game) and any(bot == "kate" and game.is_ahead_of(at) for at, bot in enumerate(game.bots))


def _stops_won(games: Sequence[Outing]) -> Iterable[Outing]:
    firsts = (next((game for game in there if game.is_won), None) for there in tour.visits(games).values())
    ids = {game.id for game in firsts if game}
    return (game for game in games if game.id in ids)


FEATS = {
    "first-game": Feat(_each_game(_is_full)),
    "first-win": Feat(_each_win(lambda game: True)),
    "clean-deal": Feat(_each_deal(_is_clean)),
    "clean-run": Feat(_each_game(_has_clean_run)),
    "clean-game": Feat(_each_game(lambda game: _is_full(game) and all(map(_is_clean, game.result.deals)))),
    "moon": Feat(_each_deal(lambda deal: deal.shot)),
    "two-moons": Feat(_each_game(lambda game: sum(deal.shot for deal in game.result.deals) >= 2)),
    "moon-stopped": Feat(_each_deal(lambda deal: deal.stopped)),
    "ten-stopped": Feat(_each_deal(lambda deal: deal.stopped), 10),
    "no-queen": Feat(_each_win(lambda game: len(game.result.deals) >= 6 and not _queens(game))),
    "three-queens": Feat(_each_win(lambda game: _queens(game) >= 3)),
    "close-win": Feat(_each_win(lambda game: _margin(game) in (1, 2))),
    "runaway": Feat(_each_win(lambda game: game.result.rules in _USUAL_POINTS and _margin(game) >= 50)),
    "hat-trick": Feat(_third_wins_running),
    "beat-experts": Feat(_each_win(lambda game: game.result.opponents == "expert")),
    "friends": Feat(_each_game(lambda game: _is_full(game) and game.result.opponents == "friends")),
    "four-rules": Feat(_each_new(lambda game: [game.result.rules]), 4),
    "many-deals": Feat(_each_deal(lambda deal: True), 250),
    "every-rival": Feat(_each_new(lambda game: RIVALS.keys() & game.bots), len(RIVALS)),
    "beat-kate": Feat(_each_game(_beats_kate)),
    "tour": Feat(_stops_won, len(tour.STOPS)),
}

# An id is stored in a browser's settings.
LOOKS = (
    Look("back", "wattle", 2),
    Look("felt", "ocean", 4),
    Look("back", "reef", 6),
    Look("felt", "outback", 8),
    Look("back", "moon", 11),
    Look("felt", "jacaranda", 14),
    Look("back", "swan", 18),
)


def progress(games: Sequence[Outing]) -> dict[str, list[Outing]]:
    """The steps made toward each feat, as far as the one that earned it."""
    return {id: list(islice(feat.steps(games), feat.needs)) for id, feat in FEATS.items()}
