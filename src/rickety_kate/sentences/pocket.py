"""What can go wrong only in the pocket edition."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

STORAGE_FULL = say("storage-full")
STORAGE_REFUSED = say("storage-refused")
NOT_DOWNLOADED = say("not-downloaded")
