"""Pictures that are not of a table. Like those, they are drawn off the event loop."""

from render.bracket import Seat, Tie, bracket_pages, bracket_png, bracket_unnamed
from render.chart import Line, chart_png
from render.month import Stamp, month_png
from render.names import settable
from render.races import Pace, Race, Runner, races_png

__all__ = [
    "Line",
    "Pace",
    "Race",
    "Runner",
    "Seat",
    "Stamp",
    "Tie",
    "bracket_pages",
    "bracket_png",
    "bracket_unnamed",
    "chart_png",
    "month_png",
    "races_png",
    "settable",
]
