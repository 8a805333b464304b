"""The understudy's next moves, from what a person sees."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import accumulate, pairwise

from bot.solitaire.cards import Card, Cards
from bot.solitaire.moves import Move
from bot.solitaire.rules import Rules
from bot.solitaire.seen import Seen
from bot.solver.profiles import understudy_for

_OUT_OF_REACH = 8  # cards deep


def improvement(start: Seen, looks: int) -> tuple[Move, ...]:
    """The first line found, best first, that gains more than its own length."""
    now = _disorder(start)
    queue: list[tuple[float, tuple[Move, ...], Seen]] = [(now, (), start)]
    seen = {(start.columns, start.foundations)}
    while queue and looks:
        _, line, position = heappop(queue)
        looks -= 1
        for move in _moves(position):
            after = position.play(move)
            if (key := (after.columns, after.foundations)) not in seen:
                seen.add(key)
                heappush(queue, (_disorder(after) + len(line) + 1, (*line, move), after))
        if queue and queue[0][0] < now:
            return queue[0][1]
    return ()


def _moves(position: Seen) -> Iterator[Move]:
    """The legal moves, but into only one empty column. Only targets that could fit are put to the rules."""
    builds = position.rules.columns.build.allows
    homes = [(position.needs(pile), pile) for pile in position.foundation_piles]
    columns = list(zip(position.columns, position.column_piles, strict=True))
    spaces = [pile for cards, pile in columns if not cards][:1]
    tops = [(cards[-1], pile) for cards, pile in columns if cards]
    for source in position.playing_piles:
        if card := position.top(source):
            targets = [pile for needed, pile in homes if needed == card]
            targets += [pile for top, pile in tops if builds(card, top)]
            yield from filter(position.allows, (Move(source, target) for target in targets + spaces))


def _disorder(position: Seen) -> float:
    dislikes = understudy_for(position.rules)
    disorder = dislikes.waste_card * len(position.waste) - dislikes.card_out * position.home
    depths = {card: _OUT_OF_REACH for pile in position.foundation_piles if (card := position.needs(pile))}
    for cards in filter(None, position.columns):
        own, lying = _study(cards, position.rules)
        disorder += own
        for card in depths.keys() & lying.keys():
            depths[card] = min(depths[card], lying[card])
    return disorder + dislikes.burying * sum(depths.values())


@lru_cache(maxsize=4096)
def _study(cards: Cards, rules: Rules) -> tuple[float, dict[Card, int]]:
    """A column's own disorder, and how deep each of its cards lies."""
    dislikes, build = understudy_for(rules), rules.columns.build
    breaks = sum(not build.allows(card, onto) for onto, card in pairwise(cards))
    lowest = accumulate((card.rank for card in cards), min)
    covering = sum(card.rank > low for card, low in zip(cards, lowest, strict=True))
    disorder = dislikes.column_in_use + dislikes.broken_run * breaks + dislikes.covering * covering
    return disorder, {card: len(cards) - place for place, card in enumerate(cards, 1)}
