"""A player's session at the browser table."""

from dataclasses import dataclass, field
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Session:
    digest: str = field(repr=False)
    player_id: int
    guild_id: int | None  # where its link was asked for
    attempt_id: int | None  # the game that the link was for
    ends_at: datetime
