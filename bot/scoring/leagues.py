"""Adding up shares of the matchpoints over rounds, and over teams."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest

from bot.scoring.places import Score

Shares = Mapping[int, float]  # of one deal's matchpoints, for those who played it


def totals(
    entrants: Iterable[int], rounds: Sequence[Sequence[Shares]], best_of: int | None
) -> dict[int, Score]:
    """The sum of each one's best rounds. A round is the mean of its deals, and one not played is 0."""

    def total(entrant: int) -> float:
        means = (sum(deal.get(entrant, 0.0) for deal in deals) / len(deals) for deals in rounds)
        return sum(nlargest(best_of or len(rounds), means))

    return {entrant: (round(total(entrant), 9),) for entrant in entrants}


def team_shares(deal: Shares, teams: Mapping[int, int], best: int) -> dict[int, float]:
    """The mean of each team's best results. A place that a team does not fill is 0."""
    earned: dict[int, list[float]] = defaultdict(list)
    for player in deal.keys() & teams.keys():
        earned[teams[player]].append(deal[player])
    return {team: sum(nlargest(best, each)) / best for team, each in earned.items()}
