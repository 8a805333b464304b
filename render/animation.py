"""From a game's scenes to an animated GIF, at half the size of a table."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from render.layout import lay_out
from render.palette import FELT_SHADES, palette, to_palette
from render.scene import Scene, Style
from render.table import draw

MOST_BYTES = 4_000_000
_MOST_FRAMES = 300
_MOST_PIXELS = 80_000_000  # in all frames together, which are held in memory
_FIRST_MS, _FRAME_MS, _LAST_MS = 1500, 400, 4000


def gif(scenes: Sequence[Scene]) -> bytes:
    """Under `MOST_BYTES`. A game that is too long for that skips moves evenly."""
    layouts = [lay_out(scene, Style()) for scene in scenes]
    size = layouts[0].plan.width, max(layout.height for layout in layouts)
    count = min(len(scenes), _MOST_FRAMES, _MOST_PIXELS * 4 // (size[0] * size[1]))
    while len(data := _encode(_evenly(scenes, count), size)) >= MOST_BYTES:
        count //= 2
    return data


def _evenly(scenes: Sequence[Scene], count: int) -> list[Scene]:
    return [scenes[(len(scenes) - 1) * step // max(count - 1, 1)] for step in range(count)]


def _frame(scene: Scene, size: tuple[int, int]) -> Image.Image:
    canvas = Image.new("P", size, FELT_SHADES - 1)
    canvas.putpalette(palette(scene.felt))
    canvas.paste(draw(scene))
    return to_palette(canvas.convert("RGB").reduce(2), scene.felt)


def _encode(scenes: list[Scene], size: tuple[int, int]) -> bytes:
    first, *rest = (_frame(scene, size) for scene in scenes)
    durations = [_FIRST_MS, *[_FRAME_MS] * len(rest)]
    durations[-1] = _LAST_MS
    file = BytesIO()
    timing = durations if rest else durations[0]
    first.save(file, "GIF", save_all=True, append_images=rest, duration=timing, loop=0, optimize=False)
    return file.getvalue()
