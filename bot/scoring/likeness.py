"""Finding the sequences that are nearly the same, without comparing every pair."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

_RUN = 5  # items in a row that make two sequences worth comparing
_MOST_FILED = 50  # under one run; a commoner one tells nothing
_MOST_COMPARED = 2
_LONGEST = 300  # only so much of each is compared, since that is quadratic in their length


class Likeness(NamedTuple):
    other: int
    share: float  # of the two sequences' items that match, in order


def lookalikes(sequences: Mapping[int, Sequence[Hashable]], least: float) -> dict[int, Likeness]:
    """Each one that is like an earlier one is given that one, and the earlier one its closest follower."""
    filed: dict[tuple[Hashable, ...], list[int]] = defaultdict(list)
    found: dict[int, Likeness] = {}
    for key, whole in sequences.items():
        items = whole[:_LONGEST]
        runs = dict.fromkeys(zip(*(items[start:] for start in range(_RUN)), strict=False))
        shared = Counter(other for run in runs for other in filed.get(run, ()))
        compared = [
            Likeness(other, SequenceMatcher(None, items, sequences[other][:_LONGEST], autojunk=False).ratio())
            for other, count in shared.most_common(_MOST_COMPARED)
            if count >= len(runs) / 4
        ]
        best = max(compared, key=lambda each: each.share, default=None)
        if best and best.share >= least:
            found[key] = best
            if best.other not in found or found[best.other].share < best.share:
                found[best.other] = Likeness(key, best.share)
        for run in runs:
            if len(filed[run]) < _MOST_FILED:
                filed[run].append(key)
    return found
