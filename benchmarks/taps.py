"""Taps to win, counted by playing a solver's wins through the real bot's buttons on simcord.

Every press counts, selections and deals included, and nothing is typed. Each line gets the autoplay
setting that suits it, chosen before the game. The planner knows the whole line, so people will need more.

Run `python -m benchmarks.taps`. It exits with 1 if a target is missed.
"""

import asyncio
import json
import re
import sys
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

from benchmarks.drawing import WINS
from benchmarks.simulated import seated
from benchmarks.tap_planning import plan_taps
from bot.solitaire.autoplay import Autoplay
from bot.solitaire.choices import distinct_targets
from bot.solitaire.deals import Deal
from bot.solitaire.moves import Kind, Move, stored_move
from bot.solitaire.position import Position
from bot.solitaire.rules import CAPRICE, NAPOLEONS_SHOULDER, Rules

MOST_TAPS = {CAPRICE: 75, NAPOLEONS_SHOULDER: 175}  # the median


class NotWon(Exception):
    """The line could not be tapped out to a win as short as itself."""


class Win(NamedTuple):
    taps: int
    moves: int  # as the bot reported them
    autoplay: Autoplay


async def tap_out(
    rules: Rules, seed: str, moves: Sequence[Move], settings: Iterable[Autoplay] = tuple(Autoplay)
) -> Win:
    """Plan a winning line under each setting, and really press the shortest plan."""
    start, name = Deal(rules, seed).start(), f"{rules.name}, seed {seed!r}"
    plans = {mode: plan for mode in settings if (plan := plan_taps(start, moves, mode))}
    if not plans:
        raise NotWon(f"{name}: no plan follows the line with these settings.")
    mode = min(plans, key=lambda mode: len(plans[mode]))
    async with seated() as seat:
        await seat.command("settings", autoplay=mode.value)
        await seat.command(f"play {rules.key}", seed=seed)
        for press in plans[mode]:
            await (seat.press(press) if isinstance(press, str) else seat.tap(press))
        won = re.search(r"You won in (\d+) moves", seat.text)
        if not won or int(won[1]) > len(moves):
            raise NotWon(f"{name}: wanted a win in {len(moves)} moves, but the bot says: {seat.text}")
        return Win(seat.taps, int(won[1]), mode)


def _with_runs_home_as_one(position: Position, moves: Sequence[Move]) -> int:
    """The taps for the line as it stands, if each run of foundation moves were one. Selections count."""
    taps, going_home = 0, False
    for move in moves:
        homeward = move.target.kind is Kind.FOUNDATION
        selecting = move.target.kind is Kind.COLUMN and len(distinct_targets(position, move.source)) > 1
        taps += selecting + (not (homeward and going_home))
        position, going_home = position.play(move), homeward
    return taps


def _lines(rules: Rules) -> dict[str, list[Move]]:
    records = map(json.loads, WINS.read_text(encoding="utf-8").splitlines())
    return {
        each["seed"]: list(map(stored_move, each["moves"])) for each in records if each["game"] == rules.key
    }


async def _meets_target(rules: Rules) -> bool:
    lines, taps = _lines(rules), []
    print(f"{rules.name}, {len(lines)} wins")
    for seed, moves in lines.items():
        win = await tap_out(rules, seed, moves)
        taps.append(win.taps)
        print(f"  {seed:8}{win.taps:4} taps, {win.moves} moves of {len(moves)}, autoplay {win.autoplay}")
    grouped = [_with_runs_home_as_one(Deal(rules, seed).start(), moves) for seed, moves in lines.items()]
    met = median(taps) <= MOST_TAPS[rules]
    print(
        f"  Median {median(taps):g} taps; {median(map(len, lines.values())):g} at one move a command; "
        f"{median(grouped):g} if each run of foundation moves were one tap"
    )
    print(f"  At most {MOST_TAPS[rules]}: {'met' if met else 'MISSED'}")
    return met


def main() -> int:
    met = [asyncio.run(_meets_target(rules)) for rules in MOST_TAPS]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
