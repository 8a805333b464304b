"""Swiss standings and pairing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

from bot.scoring.matches import Match
from bot.scoring.places import Score

# Pairing only near neighbours in the standings is much quicker, and nearly always enough.
_NEIGHBOURS = 24
_BYE = -1


@dataclass(frozen=True, slots=True)
class Played:
    match: Match
    points: tuple[float, float]  # 1 for a win or a bye, a half each for a draw


def standings(players: Iterable[int], history: Sequence[Played]) -> dict[int, Score]:
    """Points, then Buchholz: the sum of the opponents' points. A bye adds nothing to that."""
    points = dict.fromkeys(players, 0.0)
    buchholz = points.copy()
    for played in history:
        for player, earned in zip(played.match.players, played.points, strict=False):
            points[player] += earned
    for played in history:
        for player, opponent in permutations(played.match.players, 2):
            buchholz[player] += points[opponent]
    return {player: (points[player], buchholz[player]) for player in points}


def pair(seeded: Sequence[int], staying: Iterable[int], history: Sequence[Played]) -> list[Match]:
    """No repeat while one can be avoided, then no second bye, then equal points as far as possible.

    Among equals the top half meets the bottom half, and the bye goes to the lowest.
    """
    scores = standings(seeded, history)
    seeds = {player: seed for seed, player in enumerate(seeded)}
    order = sorted(staying, key=lambda player: (-scores[player][0], seeds[player]))
    met = Counter(frozenset((played.match.first, played.match.second or _BYE)) for played in history)
    halves = {player: round(2 * scores[player][0]) for player in order}
    lined_up = _folded(order, halves) + [_BYE] * (len(order) % 2)
    for reach in (_NEIGHBOURS, len(lined_up)):
        pairs = _cheapest(lined_up, halves, met, reach)
        if 2 * len(pairs) == len(lined_up) and not any(met[frozenset(each)] for each in pairs):
            break
    matches = [
        Match(max(each), None) if _BYE in each else Match(*sorted(each, key=seeds.__getitem__))
        for each in pairs
    ]
    return sorted(matches, key=lambda match: (match.second is None, min(map(order.index, match.players))))


def _folded(order: list[int], halves: dict[int, int]) -> list[int]:
    """Each group of equals with its two halves interleaved, so that natural opponents are neighbours."""
    paired, last = order[: len(order) // 2 * 2], order[len(order) // 2 * 2 :]
    folded = []
    for level in sorted(set(halves.values()), reverse=True):
        group = [player for player in paired if halves[player] == level]
        half = (len(group) + 1) // 2
        folded += [group[place // 2 + place % 2 * half] for place in range(len(group))]
    return folded + last


def _cheapest(
    lined_up: list[int], halves: dict[int, int], met: Counter[frozenset[int]], reach: int
) -> list[tuple[int, int]]:
    import rustworkx  # it brings numpy, which only a server with a Swiss event should pay for

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(lined_up)
    lowest = min(halves.values(), default=0)
    # Each unit outweighs everything that the smaller ones can add up to.
    gap_unit = 10**6
    bye_unit = gap_unit * 10**6
    repeat_unit = bye_unit * 100
    for (i, first), (j, second) in combinations(enumerate(lined_up), 2):
        if j - i <= reach or second == _BYE:
            again = met[frozenset((first, second))] * (bye_unit if second == _BYE else repeat_unit)
            gap = halves[first] - halves.get(second, lowest - 1)
            graph.add_edge(i, j, 100 * repeat_unit - again - gap * gap * gap_unit - (j - i))
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(lined_up[i], lined_up[j]) for i, j in matching]
