"""Reading an attempt's moves."""

from sqlalchemy import select

from bot.model.attempts import Action
from bot.solitaire.moves import stored_line
from bot.store.database import Connection
from bot.store.tables import actions


async def actions_of(connection: Connection, attempt_id: int) -> list[Action]:
    rows = await connection.execute(
        select(actions).filter_by(attempt_id=attempt_id).order_by(actions.c.start)
    )
    return [Action(row.start, stored_line(row.moves), row.played_at) for row in rows]
