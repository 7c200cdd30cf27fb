"""A deal's review in a line, the daily deal's line to share, and the themes that mistakes fall under."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

THE_PASS = say("the-pass", "the pass")
THE_CARD = say("the-card", "{card:card} on trick {trick:number}")
NO_CHOICES = say("no-choices", "There were no choices to make.")
NO_MISTAKES = say("no-mistakes", "No mistakes in {decisions:number} {decisions:decision/decisions}.")
ONLY_INACCURACIES = say(
    "only-inaccuracies",
    "No clear mistake in {decisions:number} {decisions:decision/decisions}, but {slips:number} "
    "{slips:inaccuracy/inaccuracies}; the largest was {where:clause}.",
)
ONE_MISTAKE = say(
    "one-mistake",
    "One mistake in {decisions:number} {decisions:decision/decisions}: {where:clause} cost about "
    "{cost:about} {cost:point/points}.",
)
MISTAKES = say(
    "mistakes",
    "{mistakes:number} mistakes in {decisions:number} decisions cost about {cost:about} {cost:point/points}; "
    "the costliest was {where:clause}.",
)
MISTAKES_FOR_THE_GAME = say(
    "mistakes-for-the-game",
    "{mistakes:number} {mistakes:mistake/mistakes} in {decisions:number} {decisions:decision/decisions}: "
    "{where:clause} cut {who:seat's} chance of winning the game from {better:number}% to {worse:number}%.",
)

# The score sheet's line.
LINE = say("line", "{where:clause} {harm:clause}.")
HARM_CARD = say("harm-card", "raised the risk of taking {card:card} from {better:number}% to {worse:number}%")
HARM_LETS_MOON = say("harm-lets-moon", "raised the risk of a moon from {better:number}% to {worse:number}%")
HARM_LOSES_MOON = say("harm-loses-moon", "cut the chance of a moon from {better:number}% to {worse:number}%")
HARM_GAME = say("harm-game", "cut the chance of winning from {better:number}% to {worse:number}%")
HARM_POINTS = say("harm-points", "cost about {cost:about} {cost:point/points}")
WELL_PLAYED = say("well-played", "No mistakes, and {where:clause} was the choice that mattered.")

# `rickety-kate review`.
HEADING = say("heading", "Review of {name:text}, seat {seat:number}")
DEAL_SCORED = say("deal-scored", "Deal {deal:number}: {score:number} {score:point/points}")
DEAL_UNFINISHED = say("deal-unfinished", "Deal {deal:number}: unfinished")
GRADED_PASS = say("graded-pass", "Pass, {cards:card-row}: {grade:text}")
GRADED_CARD = say("graded-card", "Trick {trick:number}, {cards:card-row}: {grade:text}")
NONE_IN_ALL = say("none-in-all", "No mistakes in {deals:number} {deals:deal/deals}.")
IN_ALL = say(
    "in-all",
    "{mistakes:number} {mistakes:mistake/mistakes} in {deals:number} {deals:deal/deals} cost about "
    "{cost:about} {cost:point/points}.",
)
FOR_THE_GAME = say(
    "for-the-game", "{mistakes:number} {mistakes:mistake/mistakes} cut the chance of winning the game."
)

SHARE = say(
    "share",
    "Rickety Kate daily {day:text}: {score:number} {score:point/points}, {verdict:clause} {squares:text}",
)
LEVEL = say("level", "level with the expert")
UNDER = say("under", "{gap:number} under the expert")
OVER = say("over", "{gap:number} over the expert")
SHOT = say("shot", "shot the moon, {verdict:clause}")
SHOT_AGAINST = say("shot-against", "an opponent shot the moon, {verdict:clause}")

PASSING = say("passing", "Passing")
DUCKING = say("ducking", "Ducking")
DISCARDING = say("discarding", "Discarding")
THE_QUEEN = say("the-queen", "Dodging the queen")
SMOKING_OUT = say("smoking-out", "Smoking out the queen")
GETTING_OFF_LEAD = say("getting-off-lead", "Getting off lead")
STOPPING_MOONS = say("stopping-moons", "Stopping a moon")
SHOOTING_MOONS = say("shooting-moons", "Shooting the moon")
SCOREBOARD = say("scoreboard", "The scoreboard")
BONUSES = say("bonuses", "Bonuses")
PARTNERS = say("partners", "Playing with a partner")
