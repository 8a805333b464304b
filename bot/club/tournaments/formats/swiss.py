"""Swiss: each round pairs players on similar scores, and nobody goes out."""

from bot.club.tournaments.formats.rules import FormatRules
from bot.club.tournaments.scoresheet import Scoresheet
from bot.scoring import knockout, swiss
from bot.scoring.matches import Match
from bot.scoring.places import Score


class Swiss(FormatRules):
    in_rounds = True
    rounds_chosen = True

    def planned_rounds(self, sheet: Scoresheet) -> int:
        return sheet.tournament.terms.rounds or knockout.rounds_for(len(sheet.entrants))

    def scores(self, sheet: Scoresheet) -> dict[int, Score]:
        """Points and Buchholz."""
        return swiss.standings(sheet.entrants, history(sheet))

    def _draw(self, sheet: Scoresheet) -> list[Match]:
        return (
            swiss.pair(list(sheet.entrants), sheet.staying, history(sheet)) if len(sheet.staying) > 1 else []
        )


def history(sheet: Scoresheet) -> list[swiss.Played]:
    return [
        swiss.Played(match, _points(sheet, number, match))
        for number, played in enumerate(sheet.rounds)
        if played.contest.closed(sheet.now)
        for match in played.matches
    ]


def _points(sheet: Scoresheet, number: int, match: Match) -> tuple[float, float]:
    """If one leaves before either has moved, the other need not play."""
    if any(points := sheet.rounds[number].points(match)):
        return points
    later = sheet.rounds[number + 1].matches if number + 1 < len(sheet.rounds) else ()
    paired_again = {player for each in later for player in each.players}
    stayed = {each for each in match.players if each in paired_again or not sheet.entrants[each].withdrawn}
    winners = stayed - sheet.rounds[number].struck if len(stayed) == 1 else set()
    return float(match.first in winners), float(match.second in winners)


SWISS = Swiss()
