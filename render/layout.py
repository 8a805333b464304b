"""Where everything goes, in one row of columns or in two."""

from dataclasses import dataclass
from typing import NamedTuple

from render.scene import Scene, Style
from render.sketch import Size

MARGIN = 8
GROUP = 3  # columns to a strip of labels: as many buttons as fit across a phone
STEP, TIGHTEST_STEP = 42, 36  # how much of a covered card shows
LABEL_HEIGHT = 32
LABEL_ROOM = 43  # from the top of a row to its first cards
RULE = 2  # the gold line under the header
CHIP = Size(50, 32)
CHIP_GAP = 3
TRAY_PADDING = 4
BANNER_ROOM = 104
_TITLE = Size(460, 64)
_FOOT = 8  # the least felt under a column


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True, eq=False)
class Plan:
    """The parts of a layout that no position changes."""

    width: int
    least_height: int
    card: Size
    column_xs: tuple[int, ...]  # one row's
    header_height: int
    header_card: Size
    stock: Box
    waste: tuple[int, int]
    foundations: tuple[tuple[int, int], ...]
    notes: Box  # the caption, the progress and the last move, beside a waste
    tray: Box  # the cards under the waste's top card

    @property
    def tray_in_header(self) -> bool:
        """Whether the header has room for the tray without growing."""
        return self.tray.y + self.tray.height <= self.header_height


def _spaced(count: int, pitch: int, group: int, gap: int) -> tuple[int, ...]:
    return tuple(MARGIN + slot * pitch + slot // group * gap for slot in range(count))


_HEADER_XS = _spaced(12, pitch=89, group=4, gap=10)
ONE_ROW = Plan(
    width=1100,
    least_height=700,
    card=Size(84, 116),
    column_xs=_spaced(12, pitch=89, group=GROUP, gap=7),
    header_height=137,
    header_card=Size(84, 116),
    stock=Box(MARGIN, 9, 84, 116),
    waste=(_HEADER_XS[1], 9),
    foundations=tuple((x, 9) for x in _HEADER_XS[4:]),
    notes=Box(191, 9, 176, 116),
    tray=Box(MARGIN, 136, 1083, 40),
)
TWO_ROWS = Plan(
    width=664,
    least_height=900,
    card=Size(102, 108),
    column_xs=_spaced(6, pitch=107, group=GROUP, gap=11),
    header_height=211,
    header_card=Size(76, 92),
    stock=Box(MARGIN, 8, 62, 92),
    waste=(76, 8),
    foundations=tuple((337 + 81 * slot, y) for y in (8, 109) for slot in range(4)),
    notes=Box(161, 8, 167, 92),
    tray=Box(MARGIN, 116, 322, 75),
)

# An upper row has room for this many cards and gains room in jumps, so that the row below seldom shifts.
_UPPER_ROW_CARDS, _UPPER_ROW_JUMP = 7, 3
# The canvas grows in jumps too: a message whose picture changes shape moves its buttons.
_CANVAS_JUMP = 2 * TIGHTEST_STEP


class Row(NamedTuple):
    slots: range  # which columns
    top: int
    bottom: int


class Layout(NamedTuple):
    plan: Plan
    height: int
    header_height: int
    has_waste: bool
    rows: tuple[Row, ...]
    festive: bool  # the columns give way to a celebration
    titled: bool  # nothing lies where the game's name is printed

    def step(self, row: Row, cards: int) -> int:
        """How far apart a column's cards lie."""
        room = row.bottom - row.top - LABEL_ROOM - self.plan.card.height - _FOOT
        return min(STEP, room // max(cards - 1, 1))

    def foot(self, row: Row, cards: int) -> int:
        """Where a column ends."""
        return row.top + LABEL_ROOM + max(cards - 1, 0) * self.step(row, cards) + self.plan.card.height

    @property
    def title_in_header(self) -> bool:
        return self.plan.tray_in_header and not self.has_waste

    @property
    def title(self) -> Box:
        if self.title_in_header:
            return self.plan.tray._replace(y=self.plan.tray.y + 6, height=_TITLE.height)
        return Box((self.plan.width - _TITLE.width) // 2, self.height - _TITLE.height - 20, *_TITLE)


def _rounded_up(needed: int, least: int, jump: int) -> int:
    return least + max(0, -((least - needed) // jump)) * jump


def _row_height(plan: Plan, cards: int) -> int:
    return LABEL_ROOM + max(cards - 1, 0) * TIGHTEST_STEP + plan.card.height + _FOOT


def lay_out(scene: Scene, style: Style) -> Layout:
    plan = TWO_ROWS if style.two_rows else ONE_ROW
    has_waste = scene.waste is not None
    header = plan.header_height
    if has_waste and not plan.tray_in_header:
        header = plan.tray.y + plan.tray.height + TRAY_PADDING + RULE
    lengths = [len(column.cards) for column in scene.columns]
    if scene.banner and scene.banner.won and not any(lengths):
        layout = Layout(plan, plan.least_height, header, has_waste, (), festive=True, titled=False)
        return layout._replace(titled=layout.title_in_header)

    banner = BANNER_ROOM if scene.banner else 0
    across = len(plan.column_xs)
    rows, top, height = [], header, plan.least_height
    for first in range(0, len(lengths), across):
        slots = range(first, min(first + across, len(lengths)))
        longest = max(lengths[slot] for slot in slots)
        if slots.stop < len(lengths):
            bottom = top + _row_height(plan, _rounded_up(longest, _UPPER_ROW_CARDS, _UPPER_ROW_JUMP))
        else:
            height = _rounded_up(top + _row_height(plan, longest) + banner, height, _CANVAS_JUMP)
            bottom = height - banner
        rows.append(Row(slots, top, bottom))
        top = bottom
    layout = Layout(plan, height, header, has_waste, tuple(rows), festive=False, titled=True)
    if layout.title_in_header or not (banner or _reaches_title(layout, lengths)):
        return layout
    return layout._replace(titled=False)


def _reaches_title(layout: Layout, lengths: list[int]) -> bool:
    plan, title = layout.plan, layout.title
    return any(
        title.x - plan.card.width < x < title.x + title.width
        and layout.foot(row, lengths[slot]) > title.y - _FOOT
        for row in layout.rows[-1:]
        for slot, x in zip(row.slots, plan.column_xs, strict=False)
    )
