"""Refusals where several people share one device, to play or to keep score."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

WRONG_NUMBER_OF_NAMES = say(
    "wrong-number-of-names", "These rules are for {players:number} players, not {given:number}."
)
SAME_NAME = say("same-name", "Two players are called {name:text}. Give each a name of their own.")
TOO_FEW_PEOPLE = say("too-few-people", "Pass and play needs at least two people.")
NOT_PASS_AND_PLAY = say("not-pass-and-play", "This table is not played on one device.")
NOT_THEIR_TURN = say("not-their-turn", "It is not that player's turn to have the device.")
NO_AIDS = say("no-aids", "Pass and play has no hints, tracker or undo.")
