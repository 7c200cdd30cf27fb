"""Players, tables and their logs."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _key_to(name: str, target: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, sa.ForeignKey(target, ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_table(
        "player_values",
        _key_to("player", "players.id"),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.UniqueConstraint("code", name="one_table_per_code"),
    )
    op.create_index("tables_by_status", "tables", ["status"])
    op.create_table(
        "table_players",
        _key_to("player", "players.id"),
        _key_to("table_id", "tables.id"),
        sa.Column("seat", sa.Integer, nullable=False),
    )
    op.create_index("players_by_table", "table_players", ["table_id"])
    op.create_table(
        "log",
        _key_to("table_id", "tables.id"),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("time", sa.Double, nullable=False),
        sa.Column("facts", sa.Text, nullable=False),
        sa.UniqueConstraint("table_id", "action", name="one_entry_per_action"),
    )
    op.create_table(
        "servers",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("seen", sa.Double, nullable=False),
    )
