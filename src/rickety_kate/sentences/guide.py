"""The guided first deal: a title and a word on each rule as it comes up."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

PASSING_TITLE = say("passing-title", "Pass three cards")
PASSING = say(
    "passing",
    "Points are bad: each heart you take costs 1, and Q♠ costs 13. High cards take them, and aces are "
    "high, above king, queen and jack. So pass three to {receiver:seat}: choose {cards:cards}.",
)
OPENING_TITLE = say("opening-title", "The deal begins")
OPENING = say(
    "opening",
    "{giver:seat} passed you {cards:cards}. Whoever holds 2♣ leads it, and everyone adds a card in turn. "
    "Those four cards are a trick, and the highest card of the suit led takes it.",
)
FIRST_TRICK_TITLE = say("first-trick-title", "The first trick")
FIRST_TRICK = say(
    "first-trick", "You must play a club if you have one. Hearts and Q♠ are barred from this trick."
)
LEADING_TITLE = say("leading-title", "Your lead")
LEADING = say("leading", "You won that trick with the highest card of the suit led, so you start the next.")
LEADING_UNBROKEN = say(
    "leading-unbroken",
    "You won that trick with the highest card of the suit led, so you start the next. "
    "You cannot lead a heart until one has been played.",
)
FOLLOWING_TITLE = say("following-title", "Follow suit")
FOLLOWING = say(
    "following",
    "A {suit:suit} was led, and you must play one if you can. The highest {suit:suit} takes the trick; "
    "playing a lower one is called ducking.",
)
DISCARDING_TITLE = say("discarding-title", "Out of a suit")
DISCARDING = say(
    "discarding", "You have no {suit:suits}, so you may discard any card, and it cannot win the trick."
)
BREAKING_TITLE = say("breaking-title", "Hearts are broken")
BREAKING = say(
    "breaking",
    "{breaker:seat} played the first heart, {card:card}, so anyone may now lead hearts. "
    "Each one costs a point to whoever takes its trick.",
)
QUEEN_TITLE = say("queen-title", "The queen of spades")
QUEEN_ON_TABLE = say(
    "queen-on-table",
    "Q♠, Rickety Kate herself, is on the table: she costs whoever takes this trick 13 points.",
)
QUEEN_TAKEN = say(
    "queen-taken",
    "{taker:seat} took Q♠, Rickety Kate herself, and 13 points with her. Now only hearts carry points.",
)
SUGGESTION_TITLE = say("suggestion-title", "Your turn")
TRY = say("try", "Try {card:card}.")

SCORING_TITLE = say("scoring-title", "Scoring")
SHOT = say(
    "shot",
    "{shooter:seat} took every heart and Q♠. That shoots the moon: 0 for the shooter, 26 for the others.",
)
TOOK_THE_QUEEN = say(
    "took-the-queen",
    "You took {hearts:number} {hearts:heart/hearts} and Q♠, which costs 13, so you score {score:number}.",
)
TOOK_HEARTS = say(
    "took-hearts",
    "You took {hearts:number} {hearts:heart/hearts}, so you score {score:number}. "
    "{taker:seat} took Q♠, which costs 13.",
)
THE_END = say("the-end", "Deals go on until someone reaches {target:number}, and the lowest total wins.")
