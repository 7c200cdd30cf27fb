import json

import pytest

from rickety_kate.app.features import history, imports
from rickety_kate.app.ports.storage import DealKey
from rickety_kate.coach.teaching.lessons import LESSONS
from rickety_kate.core import Rules
from rickety_kate.formats.export import MAX_EXPORT_BYTES
from rickety_kate.formats.record import MAX_RECORD_BYTES, parse_record
from rickety_kate.server.machine import owner_key
from rickety_kate.tables import moves
from rickety_kate.tables.kinds import RETRY
from tests.support.history import API, command, get, keep, played, player_of, post, refusal, send_file
from tests.support.records import TIDY, TYPED
from tests.support.server import another, in_process


def fill(client):
    """A history with one of everything that an export carries."""
    finished = keep(client, played(1, Rules.preset("black-maria", deals=2), deals=2), level="easy")
    command(client, keep(client, played(2)), moves.use_tracker, on=True)
    keep(client, played(3), kind=RETRY)
    send_file(client, "/records", TIDY.encode())
    get(client, "/games")
    client.portal.call(
        client.app.state.venue.storage.put_history, player_of(client), [], {DealKey(finished, 1, 0): 4.5}
    )
    for number, step in enumerate(LESSONS["passing"].steps, 1):
        post(client, f"/lessons/passing/steps/{number}", cards=step.answers[0])


def export(client):
    return client.post(f"{API}/export", json=[]).content


def import_(client, data):
    response = send_file(client, "/import", data if isinstance(data, bytes) else json.dumps(data).encode())
    return response.json() if response.status_code == 200 else refusal(response)


def test_an_export_moves_everything_and_a_second_import_changes_nothing(client, stored):
    fill(client)
    exported = export(client)
    lesson = {"lessons": {"added": 1}}
    assert import_(stored, exported) == {"added": 4, "updated": 0, "unchanged": 0, "others": lesson}
    for browser in (stored, client):
        assert import_(browser, exported) == {"added": 0, "updated": 0, "unchanged": 4}
        assert export(browser) == exported
    figures = get(stored, "/statistics")
    assert figures == get(client, "/statistics")
    assert (figures["deals"], figures["lost_per_deal"]) == (2, 4.5)
    assert get(stored, "/lessons")["lessons"][0]["done"]
    for game in get(stored, "/games")["games"]:
        assert get(stored, f"/games/{game['id']}")["deal"] == get(client, f"/games/{game['id']}")["deal"]


def test_a_game_that_has_gone_further_replaces_its_older_copy_but_not_the_reverse(client):
    short, long = another(client), another(client)
    keep(short, played(1))
    keep(long, played(1, deals=2))
    older, newer = json.loads(export(short)), json.loads(export(long))
    newer["games"][0]["id"] = older["games"][0]["id"]
    assert [import_(client, each) for each in (older, newer, older)] == [
        {"added": 1, "updated": 0, "unchanged": 0},
        {"added": 0, "updated": 1, "unchanged": 0},
        {"added": 0, "updated": 0, "unchanged": 1},
    ]
    assert get(client, "/statistics")["deals"] == 2


def test_deleting_leaves_nothing_behind_and_an_export_brings_it_back(stored):
    fill(stored)
    other = another(stored)
    keep(other, played(9))
    exported = export(stored)
    assert stored.delete(f"{API}/games").status_code == 200
    left = json.loads(export(stored))
    assert left.pop("puzzles") == {"attempts": [], "mistakes": []}
    assert [key for key, value in left.items() if value] == ["format", "version", "leaves_out"]
    assert stored.get("/api/me").json()["unfinished"] == []
    storage, player = stored.app.state.venue.storage, player_of(stored)
    assert not any(stored.portal.call(read, player) for read in (storage.history_rows, storage.points_lost))
    assert get(other, "/games")["total"] == 1
    import_(stored, exported)
    assert export(stored) == exported


def test_the_owners_record_outlives_the_browsers_data_and_the_server(database):
    with in_process(database) as client:
        fill(client)  # before this browser has shown the owner's key
        exported = export(client)
        client.get(f"/?key={owner_key(client.app.state.store)}")
    with in_process(database) as cleared:
        assert get(cleared, "/games")["total"] == 0
        cleared.get(f"/?key={owner_key(cleared.app.state.store)}")
        assert export(cleared) == exported


def test_an_export_reads_however_an_editor_saved_it(client):
    send_file(client, "/records", TIDY.encode())
    text = export(client).decode()
    for saved in (
        text.encode("utf-8-sig"),
        text.encode("utf-16"),
        f"\n{text}\n".replace("\n", "\r\n").encode(),
    ):
        browser = another(client)
        import_(browser, saved)
        assert export(browser).decode() == text


def test_a_file_that_is_no_export_is_refused_with_the_cause(client):
    not_ours = "That file is not a Rickety Kate export"
    for data, reason in [
        (b"", not_ours),
        (b"[]", not_ours),
        (b"[" * 100_000, not_ours),
        (b"\x89PNG\0\0", "It is not a text file"),
        (TIDY.encode(), "use Upload a record"),
        (b'{"format": "rickety-kate-export",\n"games": [', "cut short at line 2"),
        ({"format": "rickety-kate-export", "version": 2}, "newer version"),
        ({"format": "rickety-kate-export", "version": 1}, "damaged at 'games'"),
        ({"format": "rickety-kate-export", "version": 1, "games": [7]}, "damaged at 'games'"),
    ]:
        status, detail = import_(client, data)
        assert status == 400
        assert reason in detail


def test_one_damaged_game_refuses_the_whole_export_and_is_named(client):
    source = another(client)
    keep(source, played(1))
    keep(source, played(2))
    whole = json.loads(export(source))
    good, bad = whole["games"]
    for change, reason in [
        ({"kind": "bingo"}, "'kind' of game"),
        ({"started": float("nan")}, "'started' of game"),
        ({"points_lost": {"1": float("inf")}}, "'points_lost' of game"),
        ({"day": "Tuesday"}, "'day' of game"),
        ({"seat": 4}, "has no seat 4"),
        ({"record": bad["record"].replace("Trick 1:  2C", "Trick 1:  2H")}, "Line "),
        ({"record": bad["record"].partition("Trick 9")[0]}, "cut short"),
    ]:
        status, detail = import_(client, whole | {"games": [good, bad | change]})
        assert (status, reason in detail, bad["id"] in detail) == (400, True, True), detail
    assert get(client, "/games")["total"] == 0


@pytest.mark.parametrize(("path", "limit"), [("/import", MAX_EXPORT_BYTES), ("/records", MAX_RECORD_BYTES)])
def test_an_oversized_file_is_refused_whether_or_not_it_says_its_size(client, path, limit):
    data = b" " * (limit + 1)
    for body in (data, iter([data])):
        status, detail = refusal(send_file(client, path, body))
        assert (status, "too large" in detail) == (413, True)


def test_a_history_has_room_for_only_so_many_files(stored, monkeypatch):
    monkeypatch.setattr(imports, "MAX_GAMES_BROUGHT_IN", 1)
    assert send_file(stored, "/records", TIDY.encode()).status_code == 200
    assert "holds at most 1 " in refusal(send_file(stored, "/records", TIDY.replace("Zoë", "Al").encode()))[1]


def test_a_typed_record_is_kept_once_reviewed_and_removed(stored):
    game = send_file(stored, "/records", TYPED.replace("\n", "\r\n").encode("utf-16")).json()["id"]
    assert send_file(stored, "/records", TIDY.encode()).json()["id"] == game
    assert get(stored, f"/games/{game}")["deal"]["scores"] == [21, 1, 4, 0]
    assert parse_record(stored.get(f"{API}/games/{game}/record").content) == parse_record(TIDY)
    assert get(stored, "/statistics")["left_out"] == {"uploaded": 1}
    stored.delete(f"{API}/games/{game}")
    assert get(stored, "/games")["total"] == 0


def test_an_unfinished_record_can_be_reviewed_as_far_as_it_goes(client):
    game = send_file(client, "/records", TIDY.partition("Trick 4")[0].encode()).json()["id"]
    page = get(client, f"/games/{game}")
    assert (len(page["deal"]["plays"]), page["deal"]["scores"], page["sheet"]) == (12, None, [])


def test_an_impossible_record_is_refused_with_its_line_and_rule(client):
    status, detail = refusal(
        send_file(client, "/records", TIDY.replace("2C 9C JC KC", "2C 4D JC KC").encode())
    )
    assert (status, "Line 15" in detail, "follow clubs" in detail) == (400, True, True)


def test_a_played_game_cannot_be_removed_by_itself(client):
    response = client.delete(f"{API}/games/{keep(client, played(1))}")
    assert refusal(response) == (400, "Only an uploaded record can be removed by itself.")


def test_the_list_comes_in_pages_newest_first(client, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 2)
    tables = [keep(client, played(seed)) for seed in range(3)]
    pages = [get(client, f"/games?skip={skip}")["games"] for skip in (0, 2)]
    assert [[game["id"] for game in page] for page in pages] == [[tables[2], tables[1]], [tables[0]]]
