"""Everything that is tuned for one game."""

from typing import NamedTuple

from bot.solver.profiles.house import HouseStyle, Scale, UnderstudyDislikes
from bot.solver.profiles.search import SearchStyle


class Profile(NamedTuple):
    search: SearchStyle
    house: HouseStyle
    scale: Scale
    understudy: UnderstudyDislikes
