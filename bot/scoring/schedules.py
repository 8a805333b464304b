"""Whether a small field can play some more rounds with no pair meeting twice."""

from collections.abc import Collection

Pair = tuple[int, int]  # two places in a line-up, the lower first

# The problem is NP-hard. A search that takes longer than this is given up.
_STEPS = 20_000


def schedule(size: int, allowed: Collection[Pair], rounds: int) -> list[list[Pair]] | None:
    """So many rounds for everybody, which use no allowed pair twice. None if none are found."""
    unmet = [0] * size  # for each place, a bit for each possible opponent
    chosen: list[Pair] = []
    steps = _STEPS

    def toggle(first: int, second: int) -> None:
        unmet[first] ^= 1 << second
        unmet[second] ^= 1 << first

    def fill(waiting: int) -> bool:
        nonlocal steps
        if waiting:
            first = min(_places(waiting), key=lambda each: (unmet[each] & waiting).bit_count())
            opponents = _places(unmet[first] & waiting)
        elif (left := rounds - 2 * len(chosen) // size) == 0:
            return True
        else:
            # The rounds' order does not matter, so one player's opponents are tried in just one order.
            waiting, first = (1 << size) - 1, anchor
            last = sum(chosen[-size // 2]) - anchor if chosen else -1
            opponents = [each for each in _places(unmet[anchor]) if each > last]
            opponents = opponents[: max(len(opponents) - left + 1, 0)]
        for second in opponents:
            if (steps := steps - 1) < 0:
                return False
            toggle(first, second)
            chosen.append((min(first, second), max(first, second)))
            if fill(waiting ^ 1 << first ^ 1 << second):
                return True
            chosen.pop()
            toggle(first, second)
        return False

    for pair in allowed:
        toggle(*pair)
    anchor = min(range(size), key=lambda each: unmet[each].bit_count())
    if not fill(0):
        return None
    return [chosen[start : start + size // 2] for start in range(0, len(chosen), size // 2)]


def _places(bits: int) -> list[int]:
    return [place for place in range(bits.bit_length()) if bits >> place & 1]
