## What can go wrong only in the pocket edition.

pocket-storage-full = This device has no room left, so that is not saved yet. Free some space
pocket-storage-refused = This browser would not save or read your games just now
pocket-not-downloaded = The strong bots and the coach have not been downloaded yet. Go online for a moment
