"""The SQL tables as they stand after every migration. Times are seconds since the epoch."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),  # "owner", or the hash of a browser's token
    Column("created", Double, nullable=False),
)

player_values = Table(
    "player_values",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# This and `parties` can be rebuilt from the logs. They are here so that lists need no replay.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text),  # empty since parties have their own row, but SQLite cannot drop it
    Column("kind", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("created", Double, nullable=False),
    Column("updated", Double, nullable=False),
    Column("summary", Text, nullable=False),
    Column("party", Text),
    Index("tables_by_party", "party"),
    UniqueConstraint("code", name="one_table_per_code"),
    Index("tables_by_status", "status"),
)

table_players = Table(
    "table_players",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("has_left", Boolean, nullable=False, server_default=false()),
    Index("players_by_table", "table_id"),
)

parties = Table(
    "parties",
    metadata,
    Column("id", Text, primary_key=True),  # that of its first table
    Column("code", Text),
    Column("table_id", Text, nullable=False),  # the one that it is at now
    Column("is_kept", Boolean, nullable=False),  # even if nobody visits it
    Column("version", Integer, nullable=False),
    Column("created", Double, nullable=False),
    Column("updated", Double, nullable=False),  # by an entry or a visit
    UniqueConstraint("code", name="one_party_per_code"),
)

party_players = Table(
    "party_players",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("party", Text, ForeignKey("parties.id", ondelete="CASCADE"), primary_key=True),
    Index("players_by_party", "party"),
)

party_log = Table(
    "party_log",
    metadata,
    Column("party", Text, ForeignKey("parties.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("action", Text, nullable=False),
    Column("time", Double, nullable=False),
    Column("facts", Text, nullable=False),
)

log = Table(
    "log",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("action", Text, nullable=False),
    Column("time", Double, nullable=False),
    Column("facts", Text, nullable=False),
    UniqueConstraint("table_id", "action", name="one_entry_per_action"),
)

servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("server", Text, ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True),
    Column("party", Text, primary_key=True),
    Column("connections", Text, nullable=False),  # JSON: each a player, and the table that they are at
)

history_games = Table(
    "history_games",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("version", Integer),  # of the table that the row was made from; NULL if it came from a file
    Column("facts", Text, nullable=False, key="details"),
    Column("record", Text, nullable=False),
)

history_grades = Table(
    "history_grades",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("deal", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("points_lost", Double, nullable=False),
    Column("version", Integer),  # of the coach's review; an import brings only the points lost
    Column("review", Text),
)
