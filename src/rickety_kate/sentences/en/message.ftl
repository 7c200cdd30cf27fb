## Stored messages that have no words of their own here.

# One that was stored as prose, in English.
message-verbatim = { $text }
# One that this version does not know.
message-unknown = Another version of the game said something here.
