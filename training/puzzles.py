"""Mines the puzzles from self-play. It adds to the file, so a run that was stopped can go on.

The network plays itself, and mostly its surest choices are tried. One is kept if an answer stands clear of
all others in a quick search, again in two longer ones on fresh samples, and the imagined deals name a cause.
"""

import argparse
import json
import math
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from functools import partial
from hashlib import sha256
from itertools import count
from pathlib import Path
from random import Random
from time import process_time
from typing import Any, NamedTuple

from rickety_kate import Card, Deal, Rules, View, make_bot
from rickety_kate.bots.search.guides import guide_for
from rickety_kate.bots.search.knowledge import Knowledge
from rickety_kate.coach.analysis import judging
from rickety_kate.coach.analysis.causes import compare
from rickety_kate.coach.analysis.hints import tempting
from rickety_kate.coach.analysis.judging import Cards, Choice
from rickety_kate.coach.analysis.paragraphs import together
from rickety_kate.coach.analysis.reasons.passing import plan
from rickety_kate.coach.analysis.reasons.position import Position
from rickety_kate.coach.analysis.themes import Theme, theme_of
from rickety_kate.coach.analysis.verdicts import Verdict, criticism
from rickety_kate.coach.teaching.positions import position
from rickety_kate.coach.teaching.puzzles.collection import FILE, Puzzle
from rickety_kate.core.cards import from_bits, read_cards
from rickety_kate.core.deal import shuffled_hands
from rickety_kate.sentences import Message

# The most of each theme, as a share of the whole. They sum to more than 1, so a rare theme holds nothing up.
SHARES = {
    "passing": 0.04,
    "ducking": 0.22,
    "discarding": 0.2,
    "the-queen": 0.2,
    "smoking-out": 0.10,
    "getting-off-lead": 0.24,
    "stopping-moons": 0.13,
    "shooting-moons": 0.13,
    "scoreboard": 0.04,
}
LOOKS = ((0.05, 0), (0.3, 101), (0.3, 102))  # (effort, seed)
CAUSE_EFFORT = 0.7
LAST_LOOK = 6  # times the effort, before a puzzle is dropped for want of a cause
# Points between the answer and any other choice, beyond two standard errors in the longer looks.
MARGIN = {"play": 1.0, "pass": 0.5}
LAST_TRICK = 11
SURE = 0.97  # the network's odds on its choice
UNSURE_KEPT = 0.06  # of the rest, which hold the puzzles that `hard` misses
OBVIOUS_KEPT = 0.25  # of the positions in which `easy` and `medium` agree with it
# Rating points: for a puzzle that every level solves, and added for each that does not.
EASIEST = 750
UNSOLVED = {"easy": 300, "medium": 400, "hard": 500}


def choices_of(number: int) -> Iterator[tuple[View, Cards, float]]:
    """Each choice, with the network's favourite and its odds. One deal in six can end its game."""
    rng, rules = Random(f"puzzles/{number}"), Rules()
    totals = [0] * 4
    if number % 6 == 5:
        totals = rng.sample([rng.randint(84, 98), *(rng.randint(62, 90) for _ in range(3))], 4)
    deal = Deal.from_hands(shuffled_hands(rules, rng), rules.direction(1 + number % 3), totals=totals)
    while len(deal.tricks) < LAST_TRICK and not deal.is_settled:
        seat = deal.has_passed.index(False) if deal.turn is None else deal.turn
        view, cards = deal.view(seat), deal.legal_cards()
        if len(cards) != 1:
            odds = guide_for(Knowledge(view)).options(1)
            best = max(odds, key=odds.__getitem__)
            cards = from_bits(best)
            if len(odds) > 1 or view.phase == "pass":
                yield view, cards, math.exp(odds[best])
        deal = deal.pass_cards(seat, cards) if view.phase == "pass" else deal.play(cards[0])


def from_seat_0(view: View) -> dict[str, Any]:
    found: dict[str, Any] = {"hand": " ".join(view.hand), "direction": view.direction}
    if view.phase == "play":
        found |= {"passed": " ".join(view.passed), "received": " ".join(view.received)}
        found |= {
            "plays": " ".join(card for _, card in view.plays),
            "opener": (view.plays[0].seat - view.seat) % 4,
        }
    if any(view.totals):
        found["totals"] = [*view.totals[view.seat :], *view.totals[: view.seat]]
    return found


def could_be(view: View) -> set[str]:
    """The themes worth searching this position for."""
    at = Position(view)
    if view.phase == "pass":
        return set() if any(view.totals) else {"passing"}
    if any(view.totals):
        return {"scoreboard"} if len(view.tricks) >= 3 else set()
    moons = set() if at.sole_taker is None else {"shooting-moons" if at.sole_taker == 0 else "stopping-moons"}
    if not view.trick:
        return (
            moons
            | ({"smoking-out"} if any(map(at.smokes_out, view.legal_cards())) else set())
            | {"getting-off-lead"}
        )
    return moons | ({"ducking", "the-queen"} if at.follows(view.legal_cards()[0]) else {"discarding"})


def choice_of(level: str, view: View) -> Cards:
    bot = make_bot(level, seed=0)
    return tuple(sorted(map(Card, bot.pass_cards(view) if view.phase == "pass" else [bot.play(view)])))


def stands_clear(view: View, options: Sequence[Choice], answers: Sequence[Cards], doubt: float) -> bool:
    wrong = [option for option in options if option.cards not in answers]
    clear = all(option.cost - doubt * option.error >= MARGIN[view.phase] for option in wrong)
    return bool(wrong) and clear and options[0].cards in answers


def clear_play(view: View) -> tuple[list[Cards], Sequence[Choice]] | None:
    at, answers = Position(view), []
    for effort, seed in LOOKS:
        options = judging.weigh(view, effort, seed)
        (best,) = options[0].cards
        # To smoke out the queen is one answer, whichever low spade does it.
        is_same = at.smokes_out if at.smokes_out(best) else partial(at.are_equals, best)
        answers = answers or [each.cards for each in options if is_same(*each.cards)]
        if seed and not all(each.cost < MARGIN["play"] / 2 for each in options if each.cards in answers):
            return None
        if not stands_clear(view, options, answers, judging.DOUBT if seed else 0.25):
            return None
    return answers, options


def clear_pass(view: View) -> tuple[list[Cards], Sequence[Choice], Cards] | None:
    """Few whole passes stand clear of all 285 others, so all but the card that matters most are given."""
    first = judging.weigh(view, 2 * LOOKS[0][0])
    best = first[0].cards
    missed = {card: min((each.cost for each in first if card not in each.cards), default=3) for card in best}
    key = max(best, key=missed.__getitem__)
    given = tuple(card for card in best if card != key)
    twins = [card for card in view.hand if card not in best and Position(view).are_equals(card, key)]
    if twins or missed[key] < 2.5:
        return None
    passes = [tuple(sorted((*given, card))) for card in view.hand if card not in given]
    for effort, seed in LOOKS[1:]:
        weighed = judging.weigh(view, effort, seed, passes)
        base = judging.find(weighed, best)
        if not base.close:
            return None
        options = [
            Choice(each.cards, each.points, each.cost - base.cost, each.error, each is base)
            for each in weighed
            if each.cards in passes
        ]
        if not stands_clear(view, options, [best], judging.DOUBT):
            return None
    return [best], options, given


class Explained(NamedTuple):
    theme: Theme
    why: Message
    says_why: bool  # a pass has its plan, and a card needs a reason in the position


def explain(
    view: View, options: Sequence[Choice], rival: Choice, effort: float = CAUSE_EFFORT
) -> Explained | None:
    """The first of the options against a wrong one, if the imagined deals name a cause."""
    best = options[0]
    comparison = compare(view, best.cards, rival.cards, effort, for_the_game=rival.for_the_game)
    theme = theme_of(view, best.cards, comparison.cause)
    chances = comparison.outcomes.chances() if rival.for_the_game else None
    if comparison.cause is None or (chances and not (theme == "scoreboard" and chances.differ)):
        return None
    why = criticism(view, Verdict(tuple(options), rival, "mistake", comparison, chances))
    if view.phase == "pass":
        moon = float(comparison.outcomes.moons([0])[0].mean())
        why = together(*plan(Position(view), best.cards, moon)[:1], why)
    return Explained(theme, why, view.phase == "pass" or comparison.cause.why is not None)


def mine(seen: View, favourite: Cards, odds: float, wanted: set[str], rng: Random) -> Puzzle | None:
    is_unsure = odds < SURE if seen.phase == "play" else rng.random() < 0.7
    if seen.phase == "play" and Position(seen).smokes_out(favourite[0]):
        is_unsure = False  # its odds are spread over the low spades
    else:
        wanted = wanted - {"smoking-out"}
    if is_unsure and rng.random() > UNSURE_KEPT:
        return None
    view = position(**(spec := from_seat_0(seen)))
    if not could_be(view) & wanted:
        return None
    picks = {level: choice_of(level, view) for level in ("easy", "medium")}
    at = Position(view)
    if all(at.are_equals(cards[0], favourite[0]) for cards in picks.values()) and rng.random() > OBVIOUS_KEPT:
        return None
    if view.phase == "pass":
        if not (found := clear_pass(view)):
            return None
        answers, options, given = found
        picks["hard"] = choice_of("hard", view)
        key = set(answers[0]) - set(given)
        solved = {level for level, cards in picks.items() if key <= set(cards)}
        rival: Choice | None = min(options[1:], key=lambda option: option.cost)
    else:
        if not (played := clear_play(view)):
            return None
        (answers, options), given = played, ()
        picks["hard"] = choice_of("hard", view)
        solved = {level for level, cards in picks.items() if cards in answers}
        rival = tempting(view, options)
    explained = explain(view, options, rival) if rival else None
    if not rival or not explained or explained.theme not in wanted or not explained.says_why:
        return None
    # Within a band, more wrong choices make it harder and a wider margin makes it easier.
    wrong = [option.cost for option in options if option.cards not in answers]
    rating = EASIEST + sum(points for level, points in UNSOLVED.items() if level not in solved)
    rating += 20 * min(len(wrong), 8) - round(15 * min(*wrong, 10))
    answer = " ".join(card for cards in answers for card in cards)
    name = sha256(json.dumps(spec, sort_keys=True).encode()).hexdigest()[:8]
    return Puzzle(
        name,
        explained.theme,
        rating,
        spec,
        answer,
        " ".join(given),
        " ".join(rival.cards),
        explained.why.to_data(),
    )


def weighed(puzzle: Puzzle, effort: float, seed: int) -> list[Choice]:
    """The choices that the puzzle allows, best first."""
    view, given = puzzle.view, read_cards(puzzle.given)
    passes = [tuple(sorted((*given, card))) for card in view.hand if given and card not in given]
    return [each for each in judging.weigh(view, effort, seed, passes) if not given or each.cards in passes]


def still_holds(puzzle: Puzzle) -> bool:
    """Whether today's weights prefer its answer too, at a glance or else in a full search."""

    def margin(effort: float, seed: int) -> float:
        options = weighed(puzzle, effort, seed)
        right = min(each.cost for each in options if each.cards in puzzle.answers)
        return min(each.cost for each in options if each.cards not in puzzle.answers) - right

    return margin(0.1, 7) >= 0.8 or margin(1.0, 8) >= 0.5


def reworded(puzzle: Puzzle, harder: float = 1) -> Puzzle | None:
    """With today's figures and reasons: against the same wrong choice if that has a reason, or another."""
    effort, seed = LOOKS[-1]
    options = judging.measured_from(
        puzzle.view.rules, weighed(puzzle, harder * effort, seed), puzzle.answers[0]
    )
    wrong = [each for each in options if each.cards not in puzzle.answers and not each.close]
    found = []
    for rival in sorted(wrong, key=lambda each: not puzzle.is_explained(each.cards)):
        if explained := explain(puzzle.view, options, rival, harder * CAUSE_EFFORT):
            found.append((explained.says_why + (explained.theme == puzzle.theme) / 2, rival, explained))
            if explained.says_why and explained.theme == puzzle.theme:
                break
    if not found:
        return reworded(puzzle, LAST_LOOK) if harder < LAST_LOOK else None
    _, rival, explained = max(found, key=lambda each: each[0])
    return replace(puzzle, theme=explained.theme, rival=" ".join(rival.cards), why=explained.why.to_data())


def line_of(puzzle: Puzzle) -> str:
    return json.dumps(asdict(puzzle), separators=(",", ":"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=1050)
    parser.add_argument("--seconds", type=float, default=3600, help="of processor time, after which to stop")
    parser.add_argument("--themes", nargs="+", choices=SHARES, default=[*SHARES])
    parser.add_argument("--file", type=Path, default=FILE)
    parser.add_argument("--first-deal", type=int, default=0, help="as printed when the last run stopped")
    parser.add_argument(
        "--recheck",
        action="store_true",
        help="first drop those that new weights dispute, and explain the rest afresh",
    )
    options = parser.parse_args()
    lines = options.file.read_text(encoding="utf-8").splitlines() if options.file.exists() else []
    if options.recheck:
        standing = filter(still_holds, (Puzzle(**json.loads(line)) for line in lines))
        lines = [line_of(puzzle) for puzzle in map(reworded, standing) if puzzle]
        options.file.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    kept = {data["id"]: data["theme"] for data in map(json.loads, lines)}
    for number in count(options.first_deal):
        themes = Counter(kept.values())
        if len(kept) >= options.puzzles or process_time() > options.seconds:
            print(f"{len(kept)} puzzles; the next deal is {number}; {dict(themes)}")
            return
        wanted = {theme for theme in options.themes if themes[theme] < SHARES[theme] * options.puzzles}
        rng, taught = Random(number), set()
        for view, favourite, odds in choices_of(number):
            # The first card of a deal is forced, so a view in play has always seen one.
            puzzle = mine(
                view, favourite, odds, {each for each in wanted if (view.seat, each) not in taught}, rng
            )
            if puzzle and puzzle.id not in kept:
                kept[puzzle.id] = puzzle.theme
                taught.add((view.seat, puzzle.theme))  # a second is usually the same lesson again
                with options.file.open("a", encoding="utf-8") as file:
                    print(line_of(puzzle), file=file)
        print(f"deal {number}: {len(kept)} puzzles", end="\r", file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
