"""Why a review, a lesson, a puzzle or a daily deal cannot be had."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

NO_SUCH_DEAL = say(
    "no-such-deal", "That game has no such finished deal. A deal's cards stay hidden until it is over."
)
NO_SUCH_SEAT = say("no-such-seat", "Seats run from 0 to {last:number}.")
NOTHING_TO_PLAY = say("nothing-to-play", "There is nothing left to play from that point.")
GRADING_FAILED = say("grading-failed", "The coach could not grade this deal.")

NO_SUCH_CHOICE = say("no-such-choice", "That seat made no choice at that point of the deal.")

NO_SUCH_PUZZLE = say("no-such-puzzle", "There is no such puzzle.")
ALREADY_CHOSEN = say("already-chosen", "This pass must include {cards:cards}.")

NO_SUCH_LESSON = say("no-such-lesson", "There is no such lesson.")
NO_SUCH_STEP = say("no-such-step", "That lesson has steps 1 to {last:number}.")
NOT_YOUR_GUIDED_DEAL = say("not-your-guided-deal", "That is not your guided deal.")

NOT_TODAY = say(
    "not-today",
    "It is {today:text} at the server, so {day:text} is not today anywhere. Check your device's date.",
)
DAILY_PLAYED = say("daily-played", "You have played this daily deal. There is a new one tomorrow.")
DAILY_UNFINISHED = say("daily-unfinished", "You have not finished the daily deal of {day:text}.")
