"""Duplicate: everybody plays the same deals, and is scored against everybody else."""

from bot.club.tournaments.formats.rules import FormatRules
from bot.club.tournaments.scoresheet import Scoresheet
from bot.scoring.matches import Match
from bot.scoring.matchpoints import shares
from bot.scoring.places import Score


class Duplicate(FormatRules):
    paired = False
    late_entry = True

    def scores(self, sheet: Scoresheet) -> dict[int, Score]:
        """The mean share of the matchpoints."""
        totals = dict.fromkeys(sheet.staying, 0.0)
        for results in sheet.rounds[0].results if sheet.rounds else ():
            counted = {player: result for player, result in results.items() if player in totals}
            for player, share in shares(counted, len(totals)).items():
                totals[player] += share / sheet.tournament.terms.deals
        return {player: (round(total, 9),) for player, total in totals.items()}

    def _draw(self, sheet: Scoresheet) -> list[Match]:
        return []


DUPLICATE = Duplicate()
