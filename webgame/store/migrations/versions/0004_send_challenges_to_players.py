"""A challenge can be sent to a player."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0004", "0003"


def upgrade() -> None:
    op.create_table(
        "invitations",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("token", sa.Text(), nullable=False),
        sa.Column("sender_id", sa.Text()),
        sa.Column("sent_at", sa.Double(), nullable=False),
        sa.Column("put_aside", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "token", name=op.f("invitations_pk")),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("invitations_player_id_fk"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["token"], ["challenges.token"], name=op.f("invitations_token_fk"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["sender_id"],
            ["players.id"],
            name=op.f("invitations_sender_id_fk"),
            ondelete="SET NULL",
        ),
    )
    op.create_index("invitations_by_token", "invitations", ["token"])
