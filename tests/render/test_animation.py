from io import BytesIO

from PIL import Image, ImageChops

from bot.display.scenes import scene_of
from bot.solitaire.games import CAPRICE
from render import animation
from tests.games import walk

SCENES = [scene_of(walk(CAPRICE, 1, steps)[1], caption="", moves=steps) for steps in range(0, 400, 10)]


def last_frame(data):
    image = Image.open(BytesIO(data))
    image.seek(image.n_frames - 1)
    return image.convert("RGB")


def test_a_replay_too_large_skips_moves_but_keeps_its_end(monkeypatch):
    whole = animation.gif(SCENES)
    monkeypatch.setattr(animation, "MOST_BYTES", len(whole) // 2)
    short = animation.gif(SCENES)
    assert len(short) < len(whole) // 2 and Image.open(BytesIO(short)).n_frames < len(SCENES)
    assert ImageChops.difference(last_frame(short), last_frame(whole)).getbbox() is None
