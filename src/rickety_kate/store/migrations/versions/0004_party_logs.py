"""A log of its own for each party, and who is connected kept apart from any log."""

import sqlalchemy as sa
from alembic import op

from rickety_kate.store.migrations.old_chains import give_each_party_a_log

revision = "0004"
down_revision = "0003"


def _key_to(name: str, target: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, sa.ForeignKey(target, ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "parties",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text),
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("is_kept", sa.Boolean, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.UniqueConstraint("code", name="one_party_per_code"),
    )
    op.create_table(
        "party_log",
        _key_to("party", "parties.id"),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("time", sa.Double, nullable=False),
        sa.Column("facts", sa.Text, nullable=False),
    )
    op.drop_table("party_players")
    op.create_table("party_players", _key_to("player", "players.id"), _key_to("party", "parties.id"))
    op.create_index("players_by_party", "party_players", ["party"])
    op.create_table(
        "presence",
        _key_to("server", "servers.id"),
        sa.Column("party", sa.Text, primary_key=True),
        sa.Column("connections", sa.Text, nullable=False),
    )
    give_each_party_a_log(op.get_bind())
    op.execute("UPDATE tables SET code = NULL WHERE code IS NOT NULL")
    op.drop_index("tables_by_party", "tables")
    op.execute("ALTER TABLE tables DROP COLUMN number")
    op.execute("ALTER TABLE tables DROP COLUMN is_kept")
    op.create_index("tables_by_party", "tables", ["party"])
