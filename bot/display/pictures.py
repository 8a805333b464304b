"""A position becomes a PNG. This takes milliseconds of CPU: keep it off the event loop."""

from bot.display.scenes import scene_of
from bot.solitaire.moves import Move
from bot.solitaire.position import Position
from render import png, warm_up

__all__ = ["picture", "warm_up"]


def picture(position: Position, *, caption: str, moves: int, last: Move | None, over: bool = False) -> bytes:
    return png(scene_of(position, caption=caption, moves=moves, last=last, over=over))
