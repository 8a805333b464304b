"""Art is painted once in full colour on a `Sketch`, then kept as a `Sprite` in the palette."""

from typing import NamedTuple

from PIL import Image

from render.inks import Colour
from render.palette import to_palette
from render.scene import Felt
from render.stencils import Stencil, rounded

# Fainter pixels than this are left out: they would be mostly the guessed ground.
_FAINTEST = 28
_CUT = [0] * _FAINTEST + [255] * (256 - _FAINTEST)


class Size(NamedTuple):
    width: int
    height: int


class Sprite(NamedTuple):
    pixels: Image.Image
    mask: Image.Image
    left: int
    top: int

    def stamp(self, canvas: Image.Image, x: int, y: int) -> None:
        canvas.paste(self.pixels, (x + self.left, y + self.top), self.mask)


class Sketch:
    """A drawing on the colour that it will lie on, so that its soft edges are blended in advance.

    Paint may spill up to `margin` pixels beyond the size; coordinates ignore the margin.
    """

    def __init__(self, width: int, height: int, ground: Colour, margin: int = 0) -> None:
        self.width, self.height, self._margin = width, height, margin
        self._colour = Image.new("RGB", (width + 2 * margin, height + 2 * margin), ground)
        self._cover = Image.new("L", self._colour.size)

    def ground_above(self, y: int, colour: Colour) -> None:
        """Expect another ground under the top of the drawing. Call this before painting."""
        self._colour.paste(colour, (0, 0, self._colour.width, y + self._margin))

    def paint(self, stencil: Stencil, colour: Colour, x: int = 0, y: int = 0, opacity: float = 1) -> None:
        if opacity < 1:
            stencil = stencil.point(lambda level: level * opacity)
        corner = (x + self._margin, y + self._margin)
        self._colour.paste(colour, corner, stencil)
        self._cover.paste(255, corner, stencil)

    def centre(self, stencil: Stencil, colour: Colour, x: int, y: int, opacity: float = 1) -> None:
        self.paint(stencil, colour, x - stencil.width // 2, y - stencil.height // 2, opacity)

    def fill(self, colour: Colour, radius: int, inset: int = 0) -> None:
        """Paint the whole size, less an inset, as a rounded rectangle."""
        shape = rounded(self.width - 2 * inset, self.height - 2 * inset, max(radius - inset, 0))
        self.paint(shape, colour, inset, inset)

    def lay(self, other: "Sketch", x: int, y: int, degrees: float) -> None:
        """Put another drawing on this one, centred on a point and turned anticlockwise."""
        art = other._colour.convert("RGBA")
        art.putalpha(other._cover)
        art = art.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
        corner = (x + self._margin - art.width // 2, y + self._margin - art.height // 2)
        self._colour.paste(art, corner, art)
        self._cover.paste(255, corner, art)

    def sprite(self, felt: Felt, down_to: int | None = None) -> Sprite:
        """The painted part, or as much of it as lies above `down_to`."""
        mask = self._cover.point(_CUT, "1")
        left, top, right, bottom = mask.getbbox() or (0, 0, 1, 1)
        box = (left, top, right, bottom if down_to is None else down_to + self._margin)
        pixels = to_palette(self._colour.crop(box), felt)
        return Sprite(pixels, mask.crop(box), left - self._margin, top - self._margin)
