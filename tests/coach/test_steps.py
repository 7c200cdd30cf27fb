"""A review pauses wherever a tap may be waiting, and finds the same however often it does."""

from math import inf

from rickety_kate.bots.search.guides import NetworkGuide
from rickety_kate.coach.analysis import steps
from rickety_kate.coach.analysis.review import review_deal, review_steps
from rickety_kate.formats.record import parse_record
from tests.support.records import TIDY

QUICK = 0.1
DEAL = parse_record(TIDY).game.deal


def test_two_reviews_that_take_turns_find_what_each_would_alone(monkeypatch):
    alone = {seat: review_deal(DEAL, seat, effort=QUICK) for seat in (0, 1)}
    monkeypatch.setattr(steps, "STEP", 0)
    running, found = {seat: review_steps(DEAL, seat, effort=QUICK) for seat in alone}, {}
    while running.keys() - found:
        for seat in running.keys() - found:
            try:
                next(running[seat])
            except StopIteration as end:
                found[seat] = end.value
    assert found == alone


def test_a_slow_device_pauses_before_each_round_of_a_search_and_each_card_of_a_playout(monkeypatch):
    calls = []
    for name in ("try_out", "favourites"):
        real = getattr(NetworkGuide, name)
        monkeypatch.setattr(NetworkGuide, name, lambda *args, real=real: calls.append(real) or real(*args))
    monkeypatch.setattr(steps, "STEP", 0)
    so_far = [len(calls) for _ in review_steps(DEAL, 0, effort=QUICK)]
    assert len(set(calls)) == 2
    assert sorted(set(so_far)) == list(range(len(calls) + 1))


def test_a_fast_device_pauses_only_between_choices(monkeypatch):
    monkeypatch.setattr(steps, "STEP", inf)
    counts = list(review_steps(DEAL, 0, effort=QUICK))
    assert counts == [(done, len(counts) - 1) for done in range(len(counts))]
