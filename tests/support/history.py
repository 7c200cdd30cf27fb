"""Filling a browser's history without playing every card through a socket."""

import json
from functools import partial
from random import Random

from rickety_kate.core import Game, Rules
from rickety_kate.sentences.wording import worded
from tests.support.games import play_out

API = "/api/learning"


def played(seed, rules=None, deals=1):
    """A game of random moves, with that many deals finished unless it ends sooner."""
    rng = Random(seed)
    game = Game.start(rules or Rules(), rng=rng)
    while True:
        game = Game((*game.deals[:-1], play_out(game.deal, rng)))
        if game.is_over or len(game.deals) == deals:
            return game
        game = game.next_deal(rng=rng)


def player_of(client):
    client.get("/api/me")
    state = client.app.state
    return client.portal.call(
        lambda: state.door.player(state.cookies.token_in(client.cookies), is_guest=False)
    )


def keep(client, game, **options):
    """Give an in-process browser a table at which `game` has been played, and return its id."""
    open_solo = partial(client.app.state.venue.open_solo, player_of(client), game=game, **options)
    return client.portal.call(open_solo).id


def table_of(client, table_id):
    return client.portal.call(client.app.state.venue.table, table_id)


def command(client, table_id, action, **fields):
    """Send one of the commands in `tables` or `parties` as this browser."""
    player = player_of(client)

    async def send():
        async with client.app.state.venue.opened(table_id) as running:
            is_of_party = action.__module__.startswith("rickety_kate.parties")
            await (running.submit_to_party if is_of_party else running.submit)(
                partial(action, **fields), player
            )

    client.portal.call(send)


def get(client, path):
    response = client.get(API + path)
    assert response.status_code == 200, response.text
    return response.json()


def post(client, path, **body):
    response = client.post(API + path, json=body)
    assert response.status_code == 200, response.text
    return response.json()


def send_file(client, path, data):
    return client.post(API + path, content=data, headers={"Content-Type": "application/octet-stream"})


def grades(client, game, deal=1, **body):
    """The events of a grading, the last of which holds the review."""
    response = client.post(f"{API}/games/{game}/deals/{deal}/grades", json=body)
    assert response.status_code == 200, response.text
    return [json.loads(event.removeprefix("data: ")) for event in response.text.split("\n\n") if event]


def refusal(response):
    return response.status_code, worded(response.json()["detail"])


def export_of(client):
    response = client.post(f"{API}/export", json=[])
    assert response.status_code == 200, response.text
    return response.json()
