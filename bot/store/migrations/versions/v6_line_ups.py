"""Each daily's own list of the games that it counts."""

import sqlalchemy as sa
from alembic import op

revision = "samedeal_6"
down_revision = "samedeal_5"


def upgrade() -> None:
    op.add_column("pool", sa.Column("exposed", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("contests", sa.Column("line_up", sa.Text, nullable=False, server_default=""))
    op.execute("UPDATE contests SET line_up = 'caprice napoleons-shoulder' WHERE day IS NOT NULL")
