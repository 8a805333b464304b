"""The moves of finished games, packed."""

import sqlalchemy as sa
from alembic import op

revision = "samedeal_13"
down_revision = "samedeal_12"


def upgrade() -> None:
    op.create_table(
        "packed_actions",
        sa.Column(
            "attempt_id", sa.Integer, sa.ForeignKey("attempts.id"), primary_key=True, autoincrement=False
        ),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
