"""Each player's history of games, and the coach's grades."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _player() -> sa.Column[str]:
    return sa.Column("player", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "history_games",
        _player(),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer),
        sa.Column("facts", sa.Text, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
    )
    op.create_table(
        "history_grades",
        _player(),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("deal", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("points_lost", sa.Double, nullable=False),
        sa.Column("version", sa.Integer),
        sa.Column("review", sa.Text),
    )
