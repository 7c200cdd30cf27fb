"""What can go wrong only in the pocket edition."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

STORAGE_FULL = say("storage-full", "This device has no room left, so that is not saved yet. Free some space")
STORAGE_REFUSED = say("storage-refused", "This browser would not save or read your games just now")
NOT_DOWNLOADED = say(
    "not-downloaded", "The strong bots and the coach have not been downloaded yet. Go online for a moment"
)
