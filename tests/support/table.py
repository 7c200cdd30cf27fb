"""A table and its party with no venue, whose clock the test turns. Each person's player id is their name."""

import json

from rickety_kate.app.live.projection import Update
from rickety_kate.app.live.randomness import shuffle
from rickety_kate.bots.roster import BOTS
from rickety_kate.core import Rules
from rickety_kate.parties import clock, games, pads, people
from rickety_kate.parties import facts as party_facts
from rickety_kate.parties.gathering import Change
from rickety_kate.sentences.wording import worded
from rickety_kate.tables import moves, opening
from rickety_kate.tables.kinds import KINDS
from rickety_kate.tables.replay import apply
from rickety_kate.tables.table import Context, Setup, Table

GRACE = 30
_THREE_TRICKS = "2C 3C 4C 5C 6C 7C 8C 9C 2H 3H 2S QS"
SHORT = Rules(deals=1, pass_count=1, removed=[card for card in Rules().pack if card not in _THREE_TRICKS])


def as_stored(facts):
    return json.loads(json.dumps(facts))


class Bench:
    def __init__(self, *names, kind="friends", rules=None, game=None, level="easy"):
        self.now, self.events, self.entries, self.gathering = 1000.0, [], 0, None
        self.connections = {}  # the table that each player is at
        setup = Setup(KINDS[kind], rules=game.rules if game else rules or Rules(), seed=1)
        context = Context(self.now, self.now, names[0], shuffle, self._new_id, BOTS, GRACE)
        table = opening.new_table(setup, context, name=names[0], level=level)
        self.table, self.events = apply(
            Table("table"), as_stored(opening.open_table(table, context, game)), 0
        )
        if setup.kind.has_friends:
            party = games.new_party("table", "BCDGHJ", table, context)
            self.gathering = clock.first_sight(party, self.table, self.now, self.now)
            self.arrive(names[0])
            for name in names[1:]:
                self.join(name)

    @property
    def party(self):
        return self.gathering and self.gathering.party

    @property
    def people(self):
        return self.party.people

    @property
    def notices(self):
        return [worded(event["said"]) for event in self.events if event["type"] == "notice"]

    @property
    def bots_to_move(self):
        return self.table.bots_to_move if self.gathering.is_awake else ()

    def context(self, player):
        context = Context(self.now, self.now, player, shuffle, self._new_id, BOTS, GRACE)
        return self.party.context_for(context) if self.party else context

    def do(self, player, command, **arguments):
        """A command of the table's or of the party's."""
        if command in (pads.follow, pads.withdraw, pads.follow_imported):
            return self.commit(Change(command(self.party, self.context(player), **arguments)))
        is_of_party = command.__module__.startswith("rickety_kate.parties")
        made = command(self.gathering if is_of_party else self.table, self.context(player), **arguments)
        return self.commit(made if is_of_party else Change(table=made), is_of_party)

    def commit(self, change, is_of_party=True):
        before, party = self.table, self.party
        self.entries += any(change)
        self.table, events = (
            apply(before, as_stored(change.table), self.now) if change.table else (before, [])
        )
        if party:
            facts = change.party if is_of_party else games.after_move(party, before, self.table)
            party, told = party_facts.apply(party, as_stored(facts), self.now) if facts else (party, [])
            events = [*told, *events]
            if change.next_table:
                self.table, _ = apply(Table(party.about.table), as_stored(change.next_table), self.now)
                self.gathering = clock.first_sight(party, self.table, self.now, self.now)
            self._observe(party)
        self.events += events
        return self

    def now_do(self, player, command, **arguments):
        return self.do(player, command, at=self.table.at, **arguments)

    def id(self, name):
        return self.people.member_for(name).id

    def state(self, player):
        return Update(self.table, self.gathering, [], self.context(None), ()).state_for(player)

    def join(self, name, player=None, **arguments):
        return self.arrive(player or name).do(player or name, people.join, name=name, **arguments)

    def start(self):
        return self.do(self.people.member(self.people.host).players[0], games.start)

    def again(self, lobby=False, staying=()):
        """On to the party's next table, with all who are here but those `staying` at the result."""
        self.do(self.people.member(self.people.host).players[0], games.play_again, lobby=lobby)
        return self.arrive(*(self.connections.keys() - set(staying)))

    def arrive(self, *names):
        self.connections |= dict.fromkeys(names, self.table.id)
        self._observe(self.party)
        return self.do(None, clock.arrive, players=names)

    def drop(self, *names):
        self.connections = {name: table for name, table in self.connections.items() if name not in names}
        self._observe(self.party)
        return self.wait(0)

    def restart(self):
        """A new process has it open, and nobody is connected."""
        self.connections, self.gathering = {}, clock.first_sight(self.party, self.table, self.now, self.now)
        return self

    def wait(self, seconds):
        """Let time pass, ticking only when the table has asked to be woken."""
        end = self.now + seconds
        while (deadline := clock.next_deadline(self.gathering, GRACE)) is not None and deadline <= end:
            self.now = max(self.now, deadline)
            self.do(None, clock.tick)
        self.now = end
        return self

    def step(self):
        """The first seat with a pass or play to make makes its lowest."""
        seat = self.table.to_move[0]
        view = self.table.game.view(seat)
        if view.phase == "pass":
            kind, command, fields = "pass", moves.pass_cards, {"cards": view.hand[: view.rules.pass_count]}
        else:
            kind, command, fields = "play", moves.play, {"card": view.legal_cards()[0]}
        if self.table.is_played_by_bot(seat):
            return self.now_do(None, moves.bot_move, move={"fact": kind, "seat": seat, **fields})
        return self.now_do(self.table.seating.sitters[seat].players[0], command, **fields)

    def play_deal(self):
        while self.table.phase in ("passing", "playing"):
            self.step()
        return self

    def _new_id(self):
        return self.table.id + "+"

    def _observe(self, party):
        connections = frozenset(self.connections.items())
        self.gathering = clock.observe(self.gathering, party, self.table, connections, self.now)
