from datetime import UTC, date, datetime, timedelta

import pytest

from rickety_kate.app.features.daily import streak
from rickety_kate.coach.progress import daily
from rickety_kate.core import Game
from rickety_kate.sentences.wording import worded
from rickety_kate.tables.kinds import DAILY
from tests.support.history import API, get, keep, post, refusal, send_file, table_of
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


def test_it_is_scored_against_the_expert_and_counted_once(client):
    deal = finished(TODAY)
    table = keep(client, Game((deal,)), kind=DAILY, meta={"date": str(TODAY)})
    result, par = get(client, f"/daily/{TODAY}/result"), daily.par(TODAY)
    assert (result["score"], result["par"]) == (deal.scores[0], par)
    assert worded(result["share"]) == daily.share_line(TODAY, deal, par).text()
    assert get(client, f"/games/expert-{TODAY}")["deal"]["scores"][0] == par

    elsewhere = another(client)
    keep(elsewhere, Game((daily.expert_deal(TODAY),)), kind=DAILY, meta={"date": str(TODAY)})
    send_file(client, "/import", elsewhere.post(f"{API}/export", json=[]).content)
    days = [{"day": str(TODAY), "id": table, "score": deal.scores[0], "par": par}]
    assert get(client, f"/daily/{TODAY}") == {"started": False, "played": 1, "streak": 1, "days": days}
    assert "new one tomorrow" in refusal(client.post(f"{API}/daily/{TODAY}"))[1]


def test_the_experts_own_cards_make_its_score_at_the_table(client):
    """The score to match is fair only if the table's opponents answer the same play in the same way."""
    model = daily.expert_deal(TODAY)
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


@pytest.mark.parametrize("days", [-3, 3])
def test_only_a_date_that_is_today_somewhere_can_be_played(client, days):
    status, detail = refusal(client.post(f"{API}/daily/{TODAY + timedelta(days)}"))
    assert (status, "is not today anywhere" in detail) == (400, True)


@pytest.mark.parametrize(("days", "length"), [([], 0), ([10], 1), ([9, 8], 2), ([10, 9, 7], 2), ([8, 7], 0)])
def test_a_streak_lasts_while_todays_deal_is_waiting(days, length):
    assert streak([f"2026-03-{day:02}" for day in days], date(2026, 3, 10)) == length
