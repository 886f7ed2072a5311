"""Each player's missed answers are kept for practice."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0005", "0004"


def upgrade() -> None:
    op.create_table(
        "practice",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("category_id", sa.Text(), nullable=False),
        sa.Column("answer_key", sa.Text(), nullable=False),
        sa.Column("marked_at", sa.Double(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("practice_player_id_fk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "category_id", "answer_key", name=op.f("practice_pk")),
        sqlite_with_rowid=False,
    )
