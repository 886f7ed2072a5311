"""Categories keep their earlier versions, and a flag keeps what players typed."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0003", "0002"


def upgrade() -> None:
    op.add_column("flags", sa.Column("typed", sa.JSON()))
    op.create_table(
        "category_versions",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("token", sa.Text(), nullable=False),
        sa.Column("category_id", sa.Text(), nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("detail", sa.Text(), nullable=False),
        sa.Column("standing", sa.Boolean(), nullable=False),
        sa.Column("unseen", sa.Boolean(), nullable=False),
        sa.Column("origin", sa.Text()),
        sa.Column("status", sa.Text()),
        sa.Column("content", sa.Text()),
        sa.Column("flags", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("category_versions_pk")),
    )
    op.create_index("category_versions_by_token", "category_versions", ["token"])
    op.create_index("category_versions_by_category", "category_versions", ["category_id", "id"])
