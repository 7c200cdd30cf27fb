"""Everything that a player can do, for the server, the terminal and the pocket edition alike.

A front makes a `Venue` from its own `ports`, then hands requests to `dispatch.perform` and a table's
messages to a `visit.Visit`. Each module of `features` declares what it offers. Nothing here starts a thread.
"""
