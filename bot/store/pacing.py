"""Going through a long list on the event loop, with turns for others between its parts."""

import asyncio
from collections.abc import Callable, Iterable
from itertools import islice
from typing import TypeVar

_T, _R = TypeVar("_T"), TypeVar("_R")

_AT_ONCE = 100  # a tap needs some dozens of turns, and waits for one part at each


async def paced(convert: Callable[[_T], _R], items: Iterable[_T]) -> list[_R]:
    rest = iter(items)
    done: list[_R] = []
    while True:
        done += (part := list(map(convert, islice(rest, _AT_ONCE))))
        if len(part) < _AT_ONCE:
            return done
        await asyncio.sleep(0)
