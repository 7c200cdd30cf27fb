import json
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from rickety_kate.app.features import daily as feature
from rickety_kate.app.features.daily import streak
from rickety_kate.coach.analysis import steps
from rickety_kate.coach.progress import daily, daily_runs
from rickety_kate.coach.progress.rating import edge_steps
from rickety_kate.core import Game
from rickety_kate.sentences.reviews import AVERAGE
from rickety_kate.sentences.wording import worded
from rickety_kate.tables.kinds import DAILY
from tests.support.games import play_out
from tests.support.history import API, export_of, get, keep, post, refusal, send_file, table_of
from tests.support.server import another
from tests.support.stacked import finish

TODAY = datetime.now(UTC).date()


def finished(day):
    deal = daily.daily_deal(day)
    for seat, hand in enumerate(deal.dealt):
        deal = deal.pass_cards(seat, hand[:3])
    return finish(deal)


def test_everyone_gets_the_same_cards_and_one_table(stored):
    mine, theirs = (post(browser, f"/daily/{TODAY}")["id"] for browser in (stored, another(stored)))
    assert mine != theirs
    assert table_of(stored, mine).game == table_of(stored, theirs).game == Game((daily.daily_deal(TODAY),))
    assert post(stored, f"/daily/{TODAY}")["id"] == mine
    assert get(stored, f"/daily/{TODAY}")["started"]
    assert not table_of(stored, mine).kind.has_aids


def test_the_experts_play_stays_hidden_until_the_player_has_finished(client):
    post(client, f"/daily/{TODAY}")
    for path in (f"/daily/{TODAY}/result", f"/games/expert-{TODAY}"):
        assert refusal(client.get(API + path)) == (404, f"You have not finished the daily deal of {TODAY}.")


def test_it_is_judged_once_and_counted_once(client, monkeypatch):
    monkeypatch.setattr(daily_runs, "RUNS", 4)
    deal = finished(TODAY)
    table = keep(client, Game((deal,)), kind=DAILY, meta={"date": str(TODAY)})
    result = get(client, f"/daily/{TODAY}/result")
    edge, average = round(steps.finish(edge_steps(deal, 0)), 1), steps.finish(daily_runs.average_steps(TODAY))
    assert [result[key] for key in ("score", "edge", "average", "par")] == [
        deal.scores[0],
        edge,
        average,
        None,
    ]
    assert worded(result["share"]) == daily.share_line(TODAY, deal, edge, AVERAGE(score=average)).text()

    monkeypatch.setattr(feature, "_work_out", None)
    copy = another(client)
    send_file(copy, "/import", json.dumps(export_of(client)))
    assert get(client, f"/daily/{TODAY}/result") == get(copy, f"/daily/{TODAY}/result") == result

    elsewhere = another(client)
    keep(
        elsewhere,
        Game((play_out(daily.daily_deal(TODAY), Random(1)),)),
        kind=DAILY,
        meta={"date": str(TODAY)},
    )
    send_file(client, "/import", json.dumps(export_of(elsewhere)))
    days = [{"day": str(TODAY), "id": table, "score": deal.scores[0], "edge": edge, "is_late": False}]
    assert get(client, f"/daily/{TODAY}") == {"started": [], "streak": 1, "days": days}
    assert "new one tomorrow" in refusal(client.post(f"{API}/daily/{TODAY}"))[1]


def test_a_stored_result_keeps_its_par(client):
    keep(client, Game((finished(TODAY),)), kind=DAILY, meta={"date": str(TODAY)})
    export = export_of(client)
    export["games"][0]["par"] = 19
    send_file(client, "/import", json.dumps(export))
    result = get(client, f"/daily/{TODAY}/result")
    assert (result["par"], result["average"]) == (19, None)
    assert ", expert 19" in worded(result["share"])
    assert [(game["par"], game["edge"]) for game in export_of(client)["games"]] == [(19, result["edge"])]


def test_a_past_day_can_be_played_but_mends_no_streak(client):
    missed, before = TODAY - timedelta(1), TODAY - timedelta(2)
    opener = another(client)
    table = table_of(opener, post(opener, f"/daily/{missed}", today=str(TODAY))["id"])
    assert table.game == Game((daily.daily_deal(missed),))
    assert get(opener, f"/daily/{TODAY}")["started"] == [str(missed)]
    for day in (before, missed, TODAY):
        meta = table.setup.meta if day == missed else {"date": str(day)}
        keep(client, Game((finished(day),)), kind=DAILY, meta=meta)
    copy = another(client)
    send_file(copy, "/import", json.dumps(export_of(client)))
    for browser in (client, copy):
        overview = get(browser, f"/daily/{TODAY}")
        assert (overview["streak"], [day["is_late"] for day in overview["days"]]) == (1, [False, True, False])


def test_tomorrows_deal_cannot_be_played(client):
    response = client.post(f"{API}/daily/{TODAY + timedelta(1)}", json={"today": str(TODAY)})
    assert refusal(response) == (400, f"The daily deal of {TODAY + timedelta(1)} is still to come.")


def test_the_experts_own_cards_make_its_score_at_the_table(client):
    """Its play is a model only if the table's opponents answer the same play in the same way."""
    model = steps.finish(daily.expert_steps(TODAY))
    table = post(client, f"/daily/{TODAY}")["id"]
    cards = iter(card for seat, card in model.plays if seat == 0)
    cookie = {"Cookie": "; ".join(f"{name}={value}" for name, value in client.cookies.items())}
    with client.websocket_connect(f"ws://localhost/api/tables/{table}/socket", headers=cookie) as socket:
        answered = set()
        while (state := socket.receive_json().get("state", {})).get("phase") != "over":
            if (
                state
                and state["at"] not in answered
                and (state["phase"] == "passing" or state["deal"]["legal"])
            ):
                answered.add(state["at"])
                is_pass = state["phase"] == "passing"
                move = (
                    {"type": "pass", "cards": model.passed[0]}
                    if is_pass
                    else {"type": "play", "card": next(cards)}
                )
                assert is_pass or move["card"] in state["deal"]["legal"]
                socket.send_json(move | {"at": state["at"], "id": state["at"]})
    assert table_of(client, table).game.deal == model
    assert get(client, f"/games/expert-{TODAY}")["deal"]["scores"] == list(model.scores)


@pytest.mark.parametrize("days", [-3, 3])
def test_only_a_date_that_is_today_somewhere_can_be_played(client, days):
    status, detail = refusal(client.post(f"{API}/daily/{TODAY + timedelta(days)}"))
    assert (status, "is not today anywhere" in detail) == (400, True)


@pytest.mark.parametrize(("days", "length"), [([], 0), ([10], 1), ([9, 8], 2), ([10, 9, 7], 2), ([8, 7], 0)])
def test_a_streak_lasts_while_todays_deal_is_waiting(days, length):
    assert streak([f"2026-03-{day:02}" for day in days], date(2026, 3, 10)) == length
