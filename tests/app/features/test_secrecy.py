"""No review, replay or export shows a deal that is still in play, or somebody else's game."""

from random import Random

import pytest

from rickety_kate.core import Game, Rules
from rickety_kate.formats.record import parse_record
from rickety_kate.parties import games, people
from rickety_kate.tables import moves
from tests.support.client import tab_at
from tests.support.games import positions, reshuffled
from tests.support.history import API, command, get, keep, played, refusal, table_of
from tests.support.server import another


def everything_about(client, game, deal):
    """Every answer that the server will give about one deal of a game."""
    path = f"{API}/games/{game}"
    return {
        "latest": client.get(path),
        "deal": client.get(f"{path}/deals/{deal}"),
        "grades": client.post(f"{path}/deals/{deal}/grades", json={"seat": 1}),
        "retry": client.post(f"{path}/deals/{deal}/retry", json={"seat": 1, "before": None}),
        "record": client.get(f"{path}/record"),
        "export": client.post(f"{API}/export", json=[]),
        "list": client.get(f"{API}/games"),
        "statistics": client.get(f"{API}/statistics"),
    }


def test_a_first_deal_in_play_is_shown_nowhere(stored):
    game = keep(stored, Game.start(rng=Random(1)))
    answers = everything_about(stored, game, 1)
    for name in ("latest", "deal", "grades", "retry", "record"):
        assert refusal(answers[name]) == (
            400,
            "The first deal is still being played. Its cards stay hidden until it is over.",
        )
    assert answers["export"].json()["games"] == answers["list"].json()["games"] == []


@pytest.mark.parametrize(
    ("preset", "moves_made"),
    [*(("rickety-kate", made) for made in (0, 2, 30, 55)), ("forty-six", 6), ("forty-six", 20)],
)
def test_no_answer_depends_on_the_hidden_cards_of_the_deal_in_play(client, preset, moves_made):
    rng = Random(moves_made)
    game = played(2, Rules.preset(preset)).next_deal(rng=rng)
    deal = list(positions(game.deal, rng))[moves_made]
    twin = reshuffled(deal, 0, rng)
    assert not deal.is_over
    assert twin != deal
    assert twin.kitty != deal.kitty or not deal.kitty

    def answers_with(deal):
        browser = another(client)
        table = keep(browser, Game((game.deals[0], deal)))
        answers = everything_about(browser, table, 2)
        assert [answers[name].status_code for name in ("deal", "grades", "retry")] == [404] * 3
        assert parse_record(answers["record"].content).deals == game.deals[:1]
        started = repr(answers["latest"].json()["game"]["started"])
        return {name: each.text.replace(table, "").replace(started, "") for name, each in answers.items()}

    assert answers_with(deal) == answers_with(twin)


def test_a_game_is_its_own_players_only(stored):
    game = keep(stored, played(3))
    assert get(stored, f"/games/{game}")["deal"]["number"] == 1
    answers = everything_about(another(stored), game, 1)
    for name in ("latest", "deal", "grades", "retry", "record"):
        assert refusal(answers[name]) == (404, "That game is not in your history.")
    assert answers["export"].json()["games"] == []


@pytest.mark.parametrize("game", ["%00", "x" * 500, "expert-", "expert-%00", "0" * 20, "'--"])
def test_an_id_that_names_no_game_is_not_found(stored, game):
    assert stored.get(f"{API}/games/{game}").status_code == 404


def test_friends_each_review_from_their_own_seat_and_a_watcher_cannot(client):
    table = client.post("/api/tables", json={"friends": True, "name": "Ann", "rules": {"players": 3}}).json()[
        "id"
    ]
    browsers, watcher = [client, another(client), another(client)], another(client)
    for browser, name in zip([*browsers[1:], watcher], ["Bo", "Cy", "Di"], strict=True):
        command(browser, table, people.join, name=name)
    with tab_at(browsers[1], table), tab_at(browsers[2], table):
        command(client, table, games.start)
    while not (deal := (now := table_of(client, table)).game.deal).is_over:
        if len(deal.plays) == len(deal.rules.pack) - 1:
            assert browsers[0].get(f"{API}/games/{table}").status_code == 400
        seat = now.to_move[0]
        if deal.phase == "pass":
            command(browsers[seat], table, moves.pass_cards, at=now.at, cards=deal.hands[seat][:3])
        else:
            command(browsers[seat], table, moves.play, at=now.at, card=deal.legal_cards()[0])

    for seat, browser in enumerate(browsers):
        page = get(browser, f"/games/{table}")
        assert (page["game"]["seat"], page["game"]["opponents"]) == (seat, "friends")
        assert page["deal"]["scores"] == list(deal.scores)
    assert watcher.get(f"{API}/games/{table}").status_code == 404

    assert client.delete(f"{API}/games").status_code == 200
    assert client.get(f"{API}/games/{table}").status_code == 404
    assert get(browsers[1], f"/games/{table}")["deal"]["scores"] == list(deal.scores)
