"""A record becomes an animation. This takes seconds of CPU, so the worker does it."""

from dataclasses import replace

from bot.display.scenes import scene_of
from bot.solitaire.records import Record
from render.animation import gif


def animation(record: Record, caption: str) -> bytes:
    position = record.start
    scenes = [scene_of(position, caption=caption, moves=0)]
    for number, move in enumerate(record.moves, 1):
        position = position.play(move)
        scenes.append(scene_of(position, caption=caption, moves=number, last=move))
    if banner := scenes[-1].banner:
        scenes[-1] = replace(scenes[-1], banner=replace(banner, headline="WON"))  # by whoever it was
    return gif(scenes)
