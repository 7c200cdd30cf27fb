"""Records, the tour and feats, from results made to measure."""

import re
from pathlib import Path

import pytest

import rickety_kate
from rickety_kate.bots.rivals import RIVALS
from rickety_kate.coach.progress.feats import FEATS, LOOKS, progress
from rickety_kate.coach.progress.rating import rating_of
from rickety_kate.coach.progress.rivalry import Outing, nearest_first, records
from rickety_kate.coach.progress.statistics import DealResult, GameResult
from rickety_kate.coach.progress.tour import STOPS, visits
from rickety_kate.core.descriptions import preset_of

PACKAGE = Path(rickety_kate.__file__).parent
# A deal as a letter: score, queen, shot, stopped
DEALS = {
    "-": (4, False, False, False),
    "0": (0, False, False, False),
    "Q": (13, True, False, False),
    "M": (0, False, True, False),
    "S": (1, False, False, True),
}


def game(deals="---", place=2, totals=(20, 10, 30, 40), bots=("easy",) * 3, first=1, **more):
    rows = tuple(DealResult(n, DEALS[d][0], 5, *DEALS[d][1:]) for n, d in enumerate(deals, first))
    fields = {"rules": "rickety-kate", "opponents": "easy", "shuffle": ""} | more
    return Outing("", 0, (None, *bots), GameResult(totals=totals, place=place, deals=rows, **fields))


def win(deals="---", by=10, **more):
    return game(deals, 1, (0, by, 90, 90), **more)


def at_stop(stop, **changes):
    return game(
        **{"deals": "-" * stop.deals, "place": 1, "bots": stop.rivals, "rules": stop.preset} | changes
    )


def earned(games):
    steps = progress([each._replace(id=str(at)) for at, each in enumerate(games)])
    return {id for id, feat in FEATS.items() if len(steps[id]) == feat.needs}


TABLES = [game(bots=[*RIVALS][at : at + 3]) for at in range(0, 12, 3)]
# What earns each, and what just misses
CASES = {
    "first-game": ([game()], [game(place=None), game("--"), game(first=2)]),
    "first-win": ([win()], [game(), win("-")]),
    "clean-deal": ([game("0", None)], [game("M-Q")]),
    "clean-run": ([game("-000")], [game("00-00"), game("0M0")]),
    "clean-game": ([game("000")], [game("000-"), game("000", None), game("00M")]),
    "moon": ([game("M")], [game("0Q")]),
    "two-moons": ([game("M-M")], [game("M"), game("M")]),
    "moon-stopped": ([game("S")], [game("M")]),
    "ten-stopped": ([game("SS")] * 5, [game("SSS")] * 3),
    "no-queen": ([win("-----M")], [win("-----"), win("-----Q"), game("------")]),
    "three-queens": ([win("QQQ")], [win("QQ-"), game("QQQ")]),
    "close-win": ([win(by=2)], [win(by=3), win(by=0)]),
    "runaway": ([win(by=50)], [win(by=49), win(by=60, rules="spot")]),
    "hat-trick": ([win(), game(place=None), win(), win()], [win(), win(), game(), win()]),
    "beat-experts": ([win(opponents="expert")], [game(opponents="expert"), win(opponents="hard")]),
    "friends": ([game(opponents="friends")], [game()]),
    "four-rules": ([game(rules=name) for name in "abcd"], [game(rules=name) for name in "abcc"]),
    "many-deals": ([game("-" * 10)] * 25, [game("-" * 249)]),
    "every-rival": (TABLES, TABLES[1:] * 2),
    "beat-kate": (
        [game(bots=("pip", "kate", "gus"))],
        [game(bots=("kate", "pip", "gus")), game(place=1, bots=("pip", "kate", "gus"), sides=2)],
    ),
    "tour": ([*map(at_stop, STOPS)], [*map(at_stop, STOPS[1:] * 2), at_stop(STOPS[0], place=2)]),
}


@pytest.mark.parametrize("feat", FEATS)
def test_a_feat_is_earned_and_just_missed(feat):
    assert [feat in earned(games) for games in CASES[feat]] == [True, False]


def test_a_record_is_of_finished_games_against_opponents():
    bots = ("tess", "pip", "easy")
    games = [game(bots=bots), game(bots=bots, place=None), game(bots=bots, totals=(5, 5, 9, 9))]
    games.append(game(bots=bots, totals=(0, 10, 30, 10), sides=2))  # the partner loses it
    assert records(games) == {"tess": {"behind": 2, "level": 1}, "pip": {"ahead": 2}}


def test_whoever_lands_on_the_target_is_ahead_with_the_higher_total():
    bots = ("joey", "pip", "kate")
    lost = records([game(place=2, totals=(20, 100, 30, 40), bots=bots, landed=(1,))])
    assert lost == {"joey": {"behind": 1}, "pip": {"ahead": 1}, "kate": {"ahead": 1}}
    won = records([game(place=1, totals=(100, 20, 30, 40), bots=bots, landed=(0,))])
    assert won == {bot: {"ahead": 1} for bot in bots}


def test_a_suited_table_is_the_nearest_in_rating():
    assert nearest_first(0)[0] == "joey"
    gaps = [abs(rating_of(id).rating - 1300) for id in nearest_first(1300)]
    assert (gaps, len(gaps)) == (sorted(gaps), len(RIVALS))


def test_a_stop_is_its_own_rivals_rules_and_length():
    for stop in STOPS:
        assert (preset_of(stop.rules), stop.rules.players) == (stop.preset, len(stop.rivals) + 1)
        others = ({"deals": "--"}, {"rules": "spot"}, {"place": None}, {"bots": ("kate", *stop.rivals[1:])})
        found = visits([at_stop(stop), *(at_stop(stop, **other) for other in others)])
        assert {id: len(games) for id, games in found.items() if games} == {stop.id: 1}
    assert {id for stop in STOPS for id in stop.rivals} == RIVALS.keys()
    assert "kate" in STOPS[-1].rivals


def test_the_page_has_words_and_pictures_for_everything():
    def text(path):
        return (PACKAGE / path).read_text("utf-8")

    def variants(key):
        return set(re.findall(r"\[(.+?)]", re.search(rf"(?ms)^{key} = .*?^}}", words)[0]))

    words = text("sentences/en/page/rivalry.ftl") + text("sentences/en/page/settings.ftl")
    assert variants("rivalry-feat") == variants("rivalry-feat-detail") == FEATS.keys()
    assert variants("rivalry-stop") == {stop.id for stop in STOPS}
    assert variants("rivalry-habit") == RIVALS.keys() - {"kate"}
    for look in LOOKS:
        assert look.id in variants("settings-look")
        assert re.search(rf'{look.kind}: \[.*"{look.id}"', text("web/shell/settings.js"))
        assert look.feats <= len(FEATS)
    pictures = [f"faces/{rival.animal}" for rival in RIVALS.values()]
    pictures += [f"backs/{look.id}" for look in LOOKS if look.kind == "back"]
    assert len({text(f"web/art/{name}.svg") for name in pictures}) == len(pictures)
