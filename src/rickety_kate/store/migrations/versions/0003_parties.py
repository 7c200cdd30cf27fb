"""Parties, made from each chain of rematches; and the deals of people who left, given back to them."""

import sqlalchemy as sa
from alembic import op

from rickety_kate.store.migrations.old_tables import make_parties

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("party", sa.Text))
    op.add_column("tables", sa.Column("number", sa.Integer, nullable=False, server_default="1"))
    op.add_column("tables", sa.Column("is_kept", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("tables_by_party", "tables", ["party", "number"])
    op.add_column(
        "table_players", sa.Column("has_left", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "party_players",
        sa.Column("player", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("party", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
    )
    op.create_index("players_by_party", "party_players", ["party"])
    op.create_index("party_players_by_table", "party_players", ["table_id"])
    make_parties(op.get_bind())
