"""An export loses no game: one that is unfinished goes on, and a daily deal comes back."""

import json
from datetime import UTC, datetime
from random import Random

import pytest

from rickety_kate.app.features import exports, imports
from rickety_kate.app.live import randomness
from rickety_kate.app.ports.memory import MemoryStorage
from rickety_kate.app.ports.storage import DealKey
from rickety_kate.coach.progress import daily
from rickety_kate.core import Game, Rules
from rickety_kate.formats import record
from rickety_kate.tables import moves
from rickety_kate.tables.kinds import DAILY
from tests.app.features.test_files import export, import_
from tests.support.client import tab_at
from tests.support.games import play_out
from tests.support.history import (
    API,
    command,
    export_of,
    get,
    keep,
    played,
    player_of,
    post,
    refusal,
    table_of,
)
from tests.support.server import another, in_process

TODAY = datetime.now(UTC).date()


def waiting(browser, key="unfinished"):
    return [game["id"] for game in browser.get("/api/me").json()[key]]


def one_more_deal(game, seed):
    game = game.next_deal(rng=Random(seed))
    return Game((*game.deals[:-1], play_out(game.deal, Random(seed))))


def test_an_unfinished_game_goes_on_from_its_last_finished_deal(stored):
    game = played(1, Rules(players=5), deals=2)
    table = keep(stored, game.next_deal(rng=Random(1)), seat=2, level=["easy", "medium", "easy", "easy"])
    command(stored, table, moves.use_tracker, on=True)
    before, exported = table_of(stored, table), export(stored)
    assert "still being played" in json.loads(exported)["leaves_out"]
    stored.delete(f"{API}/games")
    import_(stored, exported)
    after = table_of(stored, table)
    assert (waiting(stored), after.game, export(stored)) == ([table], game, exported)
    assert (after.names, after.levels, 2 in after.marks.aided) == (before.names, before.levels, True)
    with tab_at(stored, table) as tab:
        tab.do("next")
        assert (tab.state["deal"]["number"], tab.state["totals"]) == (3, list(game.totals))


def test_it_goes_on_for_another_browser_of_the_same_server_and_is_still_one_game(stored):
    table, other = keep(stored, played(1)), another(stored)
    get(stored, "/games")
    stored.portal.call(
        stored.app.state.venue.storage.put_history, player_of(stored), [], {DealKey(table, 1, 0): 3}
    )
    import_(other, export(stored))
    [line] = get(other, "/games")["games"]
    assert (line["can_continue"], waiting(other)) == (True, [])
    theirs = post(other, f"/games/{table}/continue")["id"]
    assert (waiting(other), waiting(stored), theirs != table) == ([theirs], [table], True)
    assert import_(other, export(stored)) == {"added": 0, "updated": 0, "unchanged": 1}
    assert [game["id"] for game in get(other, "/games")["games"]] == [theirs]
    assert get(other, "/statistics")["lost_per_deal"] == 3


def test_a_finished_game_is_not_continued_and_no_import_takes_an_id_that_others_could_derive(client):
    source = another(client)
    keep(source, played(1, Rules(deals=1)))
    keep(source, played(2))
    whole = json.loads(export(source))
    whole["games"][0]["id"] = owners = randomness.new_table_id("owner", f"daily:{TODAY}")
    import_(client, whole)
    assert post(client, f"/games/{owners}/continue")["id"] != owners
    response = client.post(f"{API}/games/{whole['games'][1]['id']}/continue")
    assert refusal(response) == (400, "Only an unfinished game against bots can be continued.")


@pytest.mark.parametrize("has_played_on_here", [False, True])
def test_a_game_that_went_on_elsewhere_replaces_the_table_unless_it_went_on_here_too(
    stored, has_played_on_here
):
    here = one_more_deal(played(1), 2) if has_played_on_here else played(1)
    table, there = keep(stored, here), one_more_deal(one_more_deal(played(1), 3), 4)
    with in_process(MemoryStorage()) as phone:
        keep(phone, there)
        whole = json.loads(export(phone))
    whole["games"][0]["id"] = table
    counts = import_(stored, whole)
    assert (counts["updated"], counts.get("forked")) == ((0, 1) if has_played_on_here else (1, None))
    assert table_of(stored, table).game == (here if has_played_on_here else there)
    games = [table_of(stored, each).game for each in waiting(stored)]
    assert games == ([there, here] if has_played_on_here else [there])
    assert get(stored, "/statistics")["deals"] == (4 if has_played_on_here else 3)


@pytest.mark.parametrize("is_same_browser", [True, False])
def test_a_daily_deal_comes_back_once_although_it_was_opened_again(stored, is_same_browser):
    deal = play_out(daily.daily_deal(TODAY), Random(1))
    table = keep(stored, Game((deal,)), kind=DAILY, meta={"date": str(TODAY)}, key=f"daily:{TODAY}")
    exported = export(stored)
    stored.delete(f"{API}/games")
    browser = stored if is_same_browser else another(stored)
    assert waiting(browser, "practice") == []
    opened = post(browser, f"/daily/{TODAY}")["id"]
    assert waiting(browser, "practice") == [opened]
    assert [import_(browser, exported)["added"] for _ in range(2)] == [1, 0]
    overview = get(browser, f"/daily/{TODAY}")
    assert [(day["id"], day["score"]) for day in overview["days"]] == [(table, deal.scores[0])]
    assert (overview["started"], waiting(browser, "practice"), get(browser, "/games")["total"]) == (
        [],
        [],
        1,
    )


def test_saved_rules_go_out_with_an_export_and_come_back_checked(client):
    saved = [{"name": "Nan’s", "rules": Rules(target=50).to_dict()}]
    whole = client.post(f"{API}/export", json=saved).json()
    assert import_(client, whole)["saved_rules"] == saved
    status, detail = import_(client, whole | {"saved_rules": [{"name": "Nan’s", "rules": {"players": 9}}]})
    assert (status, "saved rules 'Nan’s'" in detail) == (400, True)


def test_an_export_reads_only_a_few_records_at_a_time_and_keeps_their_order(client, monkeypatch):
    monkeypatch.setattr(exports, "_GAMES_A_STEP", 2)
    tables, storage, asked = (
        [keep(client, played(seed)) for seed in range(5)],
        client.app.state.venue.storage,
        [],
    )
    read = storage.records
    monkeypatch.setattr(
        storage, "records", lambda player, games: asked.append(len(games)) or read(player, games)
    )
    assert [game["id"] for game in export_of(client)["games"]] == tables[::-1]
    assert max(asked) == 2


def test_the_largest_export_that_is_allowed_is_within_the_rate_for_imports():
    piece = json.dumps({"format": "rickety-kate-export", "version": 1, "games": []}).encode().ljust(400_000)
    with in_process(MemoryStorage(), rate_limits=1) as browser:
        for _ in range(imports.MAX_BYTES_BROUGHT_IN // len(piece)):
            assert import_(browser, piece) == {"added": 0, "updated": 0, "unchanged": 0}


def test_a_game_too_long_for_a_record_with_comments_is_written_without_and_comes_back(client, monkeypatch):
    game = played(1, Rules(deals=8), deals=8)
    table = keep(client, game, names=["🦘" * 23 + mark for mark in "abcd"])
    monkeypatch.setattr(record, "MAX_RECORD_BYTES", 8000)
    other = another(client)
    assert import_(other, export(client))["added"] == 1
    kept = record.parse_record(other.get(f"{API}/games/{table}/record").content)
    assert (kept.game, kept.names) == (game, table_of(client, table).names)
