"""A position becomes a PNG."""

from collections.abc import Collection

from bot.display.scenes import scene_of
from bot.solitaire.assists.tapping import Selection
from bot.solitaire.moves import Move, Pile
from bot.solitaire.seen import Seen
from render import Style, png, warm_up

__all__ = ["Style", "picture", "warm_up"]


def picture(
    position: Seen,
    *,
    caption: str,
    moves: int,
    last: Move | None,
    over: bool = False,
    selection: Selection | None = None,
    targets: Collection[Pile] = (),
    style: Style | None = None,
) -> bytes:
    scene = scene_of(
        position, caption=caption, moves=moves, last=last, over=over, selection=selection, targets=targets
    )
    return png(scene, style or Style())
