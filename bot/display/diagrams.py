"""Pictures that are not of a table. Like those, they are drawn off the event loop."""

from render.bracket import Seat, Tie, bracket_pages, bracket_png, bracket_unnamed
from render.chart import Line, chart_png
from render.names import settable

__all__ = ["Line", "Seat", "Tie", "bracket_pages", "bracket_png", "bracket_unnamed", "chart_png", "settable"]
