"""What the score pad says of points that do not add up, and of pads that cannot be kept."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

HEARTS_DO_NOT_ADD_UP = say(
    "hearts-do-not-add-up",
    "The hearts add up to {counted:number}, but there are {there:number}. Count again.",
)
WHO_TOOK = say("who-took", "Say who took {card:card}.")
TAKEN_TWICE = say("taken-twice", "Only one player can have taken {card:card}.")
TOOK_A_TRICK = say("took-a-trick", "{who:seat} took a card that scores, and so took a trick.")
NOBODY_TOOK_A_TRICK = say("nobody-took-a-trick", "Somebody must have taken a trick.")
NOT_A_SUN = say("not-a-sun", "Whoever took every trick took every card that scores.")
NOT_THESE_RULES = say("not-these-rules", "That does not fit the players and cards of these rules.")
NO_SUCH_DEAL = say("no-such-deal", "This pad has no deal {n:number}.")
GAME_IS_OVER = say("game-is-over", "This game is over. You can still correct a deal.")

NO_SUCH_PAD = say("no-such-pad", "There is no such score pad in this browser.")
CHANGED_ELSEWHERE = say("changed-elsewhere", "This pad was changed in another tab. Check it, then try again.")
TOO_MANY_PADS = say(
    "too-many-pads", "You can keep {most:number} score {most:pad/pads}. Delete an old one first."
)
TOO_MANY_DEALS = say("too-many-deals", "A score pad holds {most:number} {most:deal/deals}.")
BAD_PAD = say("bad-pad", "The score pad of {pad:text} in that file cannot be read: {fault:text}")
NO_ROOM_FOR_PAD = say(
    "no-room-for-pad",
    "There is no room for the score pad of {pad:text}. You can keep {most:number}, "
    "and that file would make {over:number} too many. Delete some old ones first.",
)
