"""Going through a long list on the event loop, with turns for others between its parts."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from itertools import islice
from typing import TypeVar

_T, _R = TypeVar("_T"), TypeVar("_R")

_AT_ONCE = 200  # a tap needs some dozens of turns, and waits for one part at each


async def in_parts(items: Iterable[_T]) -> AsyncIterator[list[_T]]:
    rest = iter(items)
    while part := list(islice(rest, _AT_ONCE)):
        yield part
        if len(part) == _AT_ONCE:
            await asyncio.sleep(0)


async def paced(convert: Callable[[_T], _R], items: Iterable[_T]) -> list[_R]:
    return [each async for part in in_parts(items) for each in map(convert, part)]
