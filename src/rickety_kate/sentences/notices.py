"""What a table announces to everyone at it. These are stored in its log."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

BACK = say("back", "{name:text} is back")
HOST_AGAIN = say("host-again", "{name:text} is the host again")
COVERED = say("covered", "A bot is playing for {name:text}")
NEW_HOST = say("new-host", "{name:text} is now the host")
BOT_FAILED = say("bot-failed", "The bot {bot:text} could not move, so a {understudy:text} bot did")
NEW_LEVEL = say("new-level", "{name:text} now plays as {level:text}")
TAKES_SEAT = say("takes-seat", "{name:text} takes {sitter:text}'s seat")
PAUSED = say("paused", "{name:text} paused the game")
RESUMED = say("resumed", "{name:text} resumed the game")
CLOCK_SET = say("clock-set", "The turn clock is {seconds:number} {seconds:second/seconds}")
CLOCK_OFF = say("clock-off", "The turn clock is off")
WAITING = say("waiting", "The table waits for anyone who drops out")
NOT_WAITING = say("not-waiting", "A bot plays for anyone who drops out")
AIDS_ON = say("aids-on", "Hints are allowed for everyone")
AIDS_OFF = say("aids-off", "Hints are off")
WATCHING = say("watching", "{name:text} is watching")
DECLINED = say("declined", "{name:text} keeps watching for now")
REMOVED = say("removed", "{name:text} was removed")
JOINED = say("joined", "{name:text} joined")
LEFT = say("left", "{name:text} left")
RENAMED = say("renamed", "{name:text} is now {new_name:text}")
ASKS_FOR_SEAT = say("asks-for-seat", "{name:text} asks for {sitter:text}'s seat")
