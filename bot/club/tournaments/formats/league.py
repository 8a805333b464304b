"""A league: rounds of duplicate, one after another, in one table."""

from bot.club.tournaments.formats.rules import FieldRules
from bot.club.tournaments.scoresheet import Scoresheet


class League(FieldRules):
    in_rounds = True
    rounds_chosen = True
    most_rounds = 52
    usual_rounds = 4
    drops_rounds = True

    def planned_rounds(self, sheet: Scoresheet) -> int:
        return sheet.tournament.terms.rounds or self.usual_rounds


LEAGUE = League()
