from dataclasses import replace
from functools import partial
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings

from rickety_kate.app.features import reviews
from rickety_kate.app.ports.storage import DealKey
from rickety_kate.coach.analysis import steps, stored_reviews
from rickety_kate.coach.analysis.review import choices_made, deal_before
from rickety_kate.core import Game, Rules
from rickety_kate.formats.record import parse_record
from rickety_kate.sentences.wording import worded
from rickety_kate.tables import moves
from rickety_kate.tables.kinds import GUIDED, RETRY
from tests.release.outside import kept
from tests.support.games import play_out, random_game, seeds, valid_rules
from tests.support.history import (
    API,
    command,
    get,
    grades,
    keep,
    played,
    player_of,
    post,
    refusal,
    send_file,
    table_of,
)
from tests.support.records import TIDY
from tests.support.server import another, in_process


def test_a_review_shows_the_last_finished_deal_or_the_one_asked_for(stored):
    game = played(1, deals=2)
    table = keep(stored, game.next_deal(rng=Random(1)))
    page = get(stored, f"/games/{table}")
    assert page["deals"] == [1, 2]
    assert [row["scores"] for row in page["sheet"]] == [list(deal.scores) for deal in game.deals]
    assert page["standings"]["totals"] == list(game.totals)
    assert (page["deal"]["number"], page["game"]["in_play"]) == (2, True)
    first = get(stored, f"/games/{table}/deals/1")["deal"]
    assert first["dealt"] == [list(hand) for hand in game.deals[0].dealt]
    assert first["plays"] == [list(play) for play in game.deals[0].plays]


def test_grading_reports_progress_and_is_done_once(stored, monkeypatch):
    monkeypatch.setattr(steps, "STEP", 0.002)  # several to a choice
    game = played(2)
    table = keep(stored, game)
    assert get(stored, "/statistics")["ungraded"] == [{"game": table, "deal": 1}]
    *progress, last = grades(stored, table)
    review = last["review"]
    total = len(review["decisions"])
    assert progress == [{"done": done, "total": total} for done in range(total + 1)]
    assert (review["seat"], review["score"]) == (0, game.deal.scores[0])

    monkeypatch.delattr(reviews, "review_steps")
    assert grades(stored, table) == [last]
    figures = get(stored, "/statistics")
    assert (figures["ungraded"], figures["lost_per_deal"]) == ([], review["points_lost"])


def test_a_bots_seat_can_be_graded_without_touching_the_players_figures(client):
    table = keep(client, played(3))
    assert grades(client, table, seat=2)[-1]["review"]["seat"] == 2
    assert get(client, "/statistics")["graded"] == 0
    response = client.post(f"{API}/games/{table}/deals/1/grades", json={"seat": 4})
    assert refusal(response) == (400, "Seats run from 0 to 3.")


def test_a_grading_that_fails_says_so_and_can_be_asked_for_again(client, monkeypatch):
    table = keep(client, played(3))
    with monkeypatch.context() as patch:
        patch.setattr(reviews, "review_steps", None)
        assert grades(client, table)[-1] == {"error": {"id": "learning.grading-failed", "parts": {}}}
    assert "review" in grades(client, table)[-1]


@pytest.mark.parametrize("before", [None, 0, 17])
def test_try_again_opens_that_position_at_a_practice_table(client, before):
    game = played(4, deals=2)
    table = keep(client, game, level="easy")
    practice = table_of(client, post(client, f"/games/{table}/deals/2/retry", seat=0, before=before)["id"])
    assert practice.game.deal == deal_before(game.deal, before)
    assert (practice.kind.name, practice.levels) == ("retry", (None, "easy", "easy", "easy"))
    assert practice.setup.meta == {"game": table, "deal": 2, "score": game.deal.scores[0]}
    assert table_of(client, table).game == game


def test_every_try_is_compared_with_the_real_deal(client):
    game = played(4)
    real = table = keep(client, game)
    for seed in range(3):
        meta = table_of(
            client, post(client, f"/games/{table}/deals/1/retry", seat=0, before=9)["id"]
        ).setup.meta
        assert meta == {"game": real, "deal": 1, "score": game.deal.scores[0]}
        table = keep(
            client, Game((play_out(deal_before(game.deal, 9), Random(seed)),)), kind=RETRY, meta=meta
        )


@pytest.mark.parametrize("seat", [0, 2])
def test_trying_an_uploaded_record_again_keeps_its_players_names(client, seat):
    game = send_file(client, "/records", TIDY.encode()).json()["id"]
    practice = table_of(client, post(client, f"/games/{game}/deals/1/retry", seat=seat, before=None)["id"])
    assert practice.names == parse_record(TIDY).names


def test_why_not_repeats_a_reviews_verdict_on_the_card_played(client):
    game = keep(client, played(2))
    decisions = grades(client, game, 1)[-1]["review"]["decisions"]
    slip = next(each for each in decisions[:0:-1] if each["grade"] not in ("best", "good"))
    asked = {"seat": 0, "index": slip["index"], "cards": slip["chosen"], "best": slip["best"]}
    answer = post(client, f"/games/{game}/deals/1/why-not", **asked)
    assert (answer["grade"], answer["said"]) == (slip["grade"], slip["said"])


def test_why_not_answers_for_a_choice_that_the_seat_made_and_no_other(client):
    game = played(2)
    path = f"{API}/games/{keep(client, game)}/deals/1/why-not"
    view, _ = list(choices_made(game.deal, 0))[-1]
    best, other = view.legal_cards()[:2]
    asked = {"seat": 0, "index": len(view.plays), "cards": [other], "best": [best]}
    assert client.post(path, json=asked).json()["cards"] == [other]
    assert refusal(client.post(path, json=asked | {"index": 99}))[1].startswith("That seat made no choice")
    assert refusal(client.post(path, json=asked | {"cards": ["2C"]}))[1] == "The two of clubs has been played"


def test_new_weights_grade_again_but_the_first_releases_review_stands_until_asked(client, monkeypatch):
    table, old = keep(client, played(2)), kept("sqlite-answers.json.gz")["review"]["review"]
    storage, key = client.app.state.venue.storage, DealKey(table, 1, 0)
    client.portal.call(
        storage.put_review, player_of(client), key, stored_reviews.IN_PROSE, old["points_lost"], old
    )
    (shown,) = grades(client, table)
    assert (shown["is_old"], worded(shown["review"]["decisions"][0]["said"])) == (
        True,
        old["decisions"][0]["reason"],
    )
    assert not grades(client, table, again=True)[-1]["is_old"]
    assert len(grades(client, table)) == 1
    monkeypatch.setattr(stored_reviews, "weights_hash", lambda: "0123456789abcdef")
    assert len(grades(client, table)) > 1


@pytest.mark.parametrize("version", [stored_reviews.IN_PROSE, 12345])
def test_an_old_grade_of_a_deal_that_could_end_the_game_is_not_counted_as_points(client, version):
    table, old = keep(client, played(2, Rules(deals=2), deals=2)), kept("sqlite-answers.json.gz")["review"]
    put = partial(client.portal.call, client.app.state.venue.storage.put_review, player_of(client))
    for deal, lost in ((1, 4.0), (2, 180.0)):
        put(DealKey(table, deal, 0), version, lost, old["review"])
    figures = get(client, "/statistics")
    assert (figures["ungraded"], figures["lost_per_deal"]) == ([{"game": table, "deal": 2}], 4.0)
    fresh = grades(client, table, 2)[-1]["review"]["points_lost"]
    figures = get(client, "/statistics")
    assert (figures["ungraded"], figures["lost_per_deal"]) == ([], pytest.approx((4 + fresh) / 2, abs=0.01))


@pytest.mark.parametrize("before", [-1, 52, 10**30])
def test_try_again_needs_something_left_to_play(client, before):
    response = client.post(
        f"{API}/games/{keep(client, played(4))}/deals/1/retry", json={"seat": 0, "before": before}
    )
    assert refusal(response) == (400, "There is nothing left to play from that point.")


def test_practice_and_aided_games_are_listed_but_not_counted(client):
    keep(client, played(5, Rules(deals=1)))
    counted = get(client, "/statistics")
    assert counted["games"] == 1
    keep(client, played(6), kind=RETRY)
    keep(client, played(7), kind=GUIDED)
    keep(client, played(5, Rules(deals=1)))
    command(client, keep(client, played(8)), moves.use_tracker, on=True)
    reasons = [game["left_out"] for game in get(client, "/games")["games"]]
    assert reasons == ["aided", "repeated", "practice", "practice", None]
    assert get(client, "/statistics") == counted | {"left_out": {"aided": 1, "repeated": 1, "practice": 2}}
    assert get(client, "/statistics?aided=true")["deals"] == 2


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(valid_rules(), seeds)
def test_everything_works_under_any_rules(client, rules, seed):
    browser, game, seat = another(client), random_game(rules, Random(seed)), seed % rules.players
    table, number = keep(browser, game, seat=seat), game.deal.deal_number
    assert parse_record(browser.get(f"{API}/games/{table}/record").content).game == game
    assert get(browser, f"/games/{table}")["deal"]["scores"] == list(game.deal.scores)
    assert grades(browser, table, number)[-1]["review"]["score"] == game.deal.scores[seat]
    retry = post(browser, f"/games/{table}/deals/{number}/retry", seat=seat, before=1)
    assert table_of(browser, retry["id"]).game.deal == deal_before(game.deal, 1)
    figures = get(browser, "/statistics")
    assert (figures["games"], figures["wins"], figures["graded"]) == (1, int(seat in game.winners), 1)


def test_costly_requests_are_limited():
    with in_process(rate_limits=0.2) as client:
        statuses = [client.post(f"{API}/export", json=[]).status_code for _ in range(3)]
    assert statuses == [200, 200, 429]


def test_a_deal_with_a_kitty_is_shown_and_tried_again_with_the_same_kitty(client):
    game = played(4, Rules.preset("forty-six"))
    table = keep(client, game)
    assert get(client, f"/games/{table}")["deal"]["kitty"]["cards"] == list(game.deal.kitty)
    again = table_of(client, post(client, f"/games/{table}/deals/1/retry", seat=0, before=2)["id"]).game.deal
    assert (again.kitty, again.kitty_taker) == (game.deal.kitty, None)
    assert (
        client.post(f"{API}/games/{table}/deals/1/retry", json={"seat": 0, "before": 48}).status_code == 400
    )


def test_a_win_by_landing_is_a_win_in_history_and_the_statistics(client):
    first = played(4).deal
    seat = first.scores.index(max(first.scores))
    rules = Rules(target=first.scores[seat], exact_target="wins")
    keep(client, Game((replace(first, rules=rules),)), seat=seat)
    assert get(client, "/games")["games"][0]["place"] == 1
    assert '"wins":1' in client.get(f"{API}/statistics").text
