"""The solver's released shapes, made from today's."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from inspect import signature
from pkgutil import resolve_name
from typing import Any, NamedTuple

from bot.solitaire.games import CAPRICE, NAPOLEONS_SHOULDER
from bot.solitaire.moves import Move
from bot.solitaire.position import Position
from bot.solitaire.rules import Rules
from bot.solver.profiles import caprice, has_profile, napoleons_shoulder, two_deck_profile
from bot.solver.profiles.house import HouseStyle
from bot.solver.profiles.search import SearchStyle

DEALT_ONTO_COLUMNS = caprice.PROFILE.search
DEALT_ONTO_WASTE = napoleons_shoulder.PROFILE.search


def _profiled(rules: Rules) -> Rules:
    """A game without a profile was solved as the released one that deals as it does."""
    like = NAPOLEONS_SHOULDER if rules.has_waste else CAPRICE
    return rules if has_profile(rules) else replace(rules, key=like.key)


def _for_any_game(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def borrowing_a_profile(*arguments: Any, **keywords: Any) -> Any:
        call = signature(function).bind(*arguments, **keywords)
        name, position = next(iter(call.arguments.items()))
        call.arguments[name] = replace(position, rules=_profiled(position.rules))
        return function(*call.args, **call.kwargs)

    return borrowing_a_profile


_SOLVING = {
    "solve": "search.solving",
    "improvements": "search.solving",
    "house_line": "house.playing",
    "difficulty": "house.difficulty",
    "hardness": "house.grading",
    "understudy_line": "house.understudy",
}


def __getattr__(name: str) -> Callable[..., Any]:
    """Each is imported when it is asked for, since most bring numba."""
    if name not in _SOLVING:
        raise AttributeError(name)
    return _for_any_game(resolve_name(f"bot.solver.{_SOLVING[name]}:{name}"))


class FaceUp(NamedTuple):
    table: Position
    stock_size: int


def face_up(position: Position) -> FaceUp:
    return FaceUp(replace(position, stock=()), len(position.stock))


def choose(seen: FaceUp) -> list[Move]:
    from bot.solver.house import choosing

    return choosing.choose(replace(seen.table.seen(), stock_size=seen.stock_size))


def search_style(rules: Rules) -> SearchStyle:
    return two_deck_profile(_profiled(rules)).search


def house_style(rules: Rules) -> HouseStyle:
    return two_deck_profile(_profiled(rules)).house
