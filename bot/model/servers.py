"""What a server's managers have set up."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Server:
    guild_id: int
    channel_id: int | None = None
    organiser_role_id: int | None = None
    ping_role_id: int | None = None
    timezone: str | None = None
    trouble: str | None = None
