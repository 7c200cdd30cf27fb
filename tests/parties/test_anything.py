"""Whatever a party's people do, in whatever order."""

from contextlib import suppress
from random import Random

import pytest

from rickety_kate.parties import clock, devices, games, hosting, house, ladder, pads, people, same_person
from rickety_kate.tables import moves
from rickety_kate.tables.errors import Refused
from tests.parties.test_pads import pad
from tests.support.table import SHORT, Bench

PLAYERS = ["Ann", "Bob", "Cy", "Di", "Ed", "phone", "tablet"]


def anything(bench, rng):
    host = bench.people.member(bench.people.host)
    player = rng.choice(host.players if host and rng.random() < 0.5 else PLAYERS)
    member, other = (rng.randint(1, bench.people.last_member) for _ in range(2))
    seat = rng.randrange(len(bench.table.seats))
    commands = [
        (people.join, {"name": rng.choice(PLAYERS[:3]), "as_member": rng.choice([None, member])}),
        (people.join, {"name": player}),
        (people.ask_seat, {"seat": rng.choice([seat, None])}),
        (rng.choice([people.leave, devices.forget, ladder.new_season, games.end_game]), {}),
        (devices.set_key, {"key_hash": str(seat)}),
        (devices.claim, {"key_hash": str(seat)}),
        (devices.remove_device, {"device": seat}),
        (same_person.ask_to_be, {"member": member}),
        (same_person.recognise, {"member": member, "person": other}),
        (same_person.merge, {"member": member, "into": other}),
        (hosting.give_seat, {"member": member, "seat": rng.choice([seat, seat, None])}),
        (rng.choice([hosting.decline, hosting.make_host, clock.stop_waiting]), {"member": member}),
        (house.set_seats, {"players": rng.choice([3, 4])}),
        (pads.follow, {"pad": pad(str(seat), members=(member, other, None, None))}),
        (games.start, {}),
        (games.play_again, {"lobby": rng.random() < 0.5}),
        (moves.ready, {"at": bench.table.at, "force": True}),
    ]
    match rng.randrange(10):
        case 0 | 1:
            bench.arrive(player)
        case 2:
            bench.drop(player).wait(rng.choice([1, 40, 700]))
        case 3 | 4 if bench.table.to_move:
            bench.step()
        case _:
            command, arguments = rng.choice(commands)
            bench.do(player, command, **arguments).wait(0)


@pytest.mark.parametrize("seed", range(3))
def test_each_device_is_one_person_with_one_seat_and_sees_one_hand_a_deal(seed):
    rng, seen = Random(seed), {}
    bench = Bench("Ann", "Bob", "Cy", rules=SHORT.changed(deals=2))
    for _ in range(500):
        with suppress(Refused):
            anything(bench, rng)
        table, members = bench.table, bench.people.members
        players = [player for member in members for player in member.players]
        assert len(set(players)) == len(players)
        assert all(member.devices for member in members)
        assert bool(members) == bool(bench.people.member(bench.people.host))
        if not table.is_over:
            sitters = [(at, bench.people.member(s.member)) for at, s in enumerate(table.seats) if s.member]
            assert len({member.id for _, member in sitters}) == len(sitters)
            assert table.seating.by_player == {one: at for at, member in sitters for one in member.players}
        for player, seat in table.seating.by_player.items() if table.to_move else ():
            assert seen.setdefault((table.id, len(table.sheet), player), seat) == seat
        bench.state(rng.choice(PLAYERS))
    assert bench.party.about.number > 1
