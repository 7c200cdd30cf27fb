"""A table with no host, whose clock the test turns. Each person's player id is their name."""

import json

from rickety_kate.app.live.projection import Update
from rickety_kate.app.live.randomness import shuffle
from rickety_kate.bots.levels import LEVELS
from rickety_kate.core import Rules
from rickety_kate.sentences.wording import worded
from rickety_kate.tables import clock, hosting, lasting, moves, opening, people
from rickety_kate.tables.replay import apply
from rickety_kate.tables.room import Room
from rickety_kate.tables.table import Context, Table

GRACE = 30


class Bench:
    def __init__(self, *names, kind="friends", rules=None, game=None):
        self.table, self.now, self.events, self.here = Table("table"), 1000.0, [], set()
        room = Room(kind, rules=game.rules if game else rules or Rules(), seed=1)
        room = opening.new_room(room, self.context(names[0]), name=names[0], level="easy")
        self.do(names[0], lambda _, context: opening.open_table(room, context, game))
        if kind == "friends":
            self.arrive(names[0])
            for name in names[1:]:
                self.join(name)

    @property
    def room(self):
        return self.table.room

    @property
    def notices(self):
        return [worded(event["said"]) for event in self.events if event["type"] == "notice"]

    def context(self, player):
        return Context(self.now, player, shuffle, LEVELS, GRACE)

    def do(self, player, command, **arguments):
        # Through JSON, as the facts would come back from the log.
        facts = json.loads(json.dumps(command(self.table, self.context(player), **arguments)))
        self.table, events = apply(self.table, facts, self.now)
        self.events += events
        return self

    def now_do(self, player, command, **arguments):
        return self.do(player, command, at=self.table.at, **arguments)

    def id(self, name):
        return self.room.member_for(name).id

    def state(self, player):
        return Update(self.table, [], self.now, GRACE, ()).state_for(player)

    def join(self, name):
        return self.do(name, people.join, name=name).arrive(name)

    def start(self):
        return self.do(self.room.member(self.room.host).name, hosting.start)

    def again(self, lobby=False, staying=()):
        """On to the party's next table, with all who are here but those `staying` at the result."""
        self.do(self.room.member(self.room.host).players[0], lasting.play_again, lobby=lobby)
        before, self.table = self.table, Table(self.table.id + "+")
        return self.do(None, lambda _, context: lasting.open_next(before, context)).drop(*staying)

    def arrive(self, *names):
        self.here |= set(names)
        return self.do(None, clock.attend, server="one", here=self.here, alive={"one"})

    def drop(self, *names):
        self.here -= set(names)
        return self.arrive()

    def wait(self, seconds):
        """Let time pass, ticking only when the table has asked to be woken."""
        end = self.now + seconds
        while (deadline := clock.next_deadline(self.table, GRACE)) is not None and deadline <= end:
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
        return self.now_do(self.room.sitter(seat).players[0], command, **fields)

    def play_deal(self):
        while self.table.phase in ("passing", "playing"):
            self.step()
        return self
