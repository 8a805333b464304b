"""The house player: it sees only what a person sees, and plays with eager autoplay."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from bot.solitaire.assists.sweeping import certain_finish, sweep
from bot.solitaire.deals import Deal
from bot.solitaire.games import CAPRICE
from bot.solitaire.moves import DEAL, WASTE, Kind, Move
from bot.solitaire.position import Position
from bot.solver.house.lookahead import BEST, look_ahead, new_desk
from bot.solver.house.plans import unpack_plan
from bot.solver.house.styles import style_for
from bot.solver.packed.board import pack_position, pack_rules

_packed_rules = cache(pack_rules)


class FaceUp(NamedTuple):
    """All that a player can see."""

    table: Position  # with no stock
    stock_size: int


def house_line(start: Position) -> tuple[Move, ...]:
    """The house's whole game: a win, or as far as it got."""
    position, line = start, list[Move]()
    while not position.won:
        played = _follow(position, choose(face_up(position)))
        after = position.after(played)
        if not position.stock and after.home == position.home:
            break
        position, line = after, line + played
    return tuple(line)


def warm_up() -> None:
    """Compile now, or load the compiled code. One version serves every game."""
    choose(face_up(Deal(CAPRICE, "warm up").start()))


def face_up(position: Position) -> FaceUp:
    return FaceUp(replace(position, stock=()), len(position.stock))


def choose(seen: FaceUp) -> list[Move]:
    """The moves to make next, with those expected of autoplay, and then the deal if there is one."""
    style, game = style_for(seen.table.rules), _packed_rules(seen.table.rules)
    board = pack_position(game, seen.table)
    for effort in (style.before_deal,) if seen.stock_size else style.endings:
        desk = new_desk(effort.width)
        if look_ahead(game, board, seen.stock_size, style.dislikes, effort, desk, 0):
            break
    plan = unpack_plan(desk.plans[BEST])
    if not seen.stock_size:
        return plan
    return [*(_pressing(plan) if seen.table.rules.has_waste else plan), DEAL]


def _pressing(plan: list[Move]) -> list[Move]:
    """A deal covers only the waste, so what comes after its last move can wait until more is known."""
    end = max((number for number, move in enumerate(plan, 1) if move.source == WASTE), default=0)
    while end < len(plan) and plan[end].target.kind is Kind.FOUNDATION:
        end += 1
    return plan[:end]


def _follow(position: Position, plan: list[Move]) -> list[Move]:
    """Play a plan, with autoplay after each action, until autoplay does what the plan did not expect."""
    played: list[Move] = []
    while plan and position.allows(plan[0]):
        position = position.play(plan[0])
        swept = certain_finish(position) or sweep(position).moves
        position = position.after(swept)
        played += plan[0], *swept
        plan = _still_to_play(plan[1:], swept)
    return played


def _still_to_play(plan: list[Move], swept: tuple[Move, ...]) -> list[Move]:
    for move in swept:
        due = next((step for step in plan if move.source in step), None)
        if due is None or due.target.kind is not Kind.FOUNDATION:
            return []
        plan.remove(due)
    return plan
