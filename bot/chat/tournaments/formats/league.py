"""How a league is shown."""

from bot.chat.tournaments.formats.view import TableView
from bot.club.tournaments.scoresheet import Scoresheet
from bot.scoring.places import Score


class LeagueView(TableView):
    how = "Everyone plays the same deals, and scores for every entrant they beat. Join at any time."

    def _score_text(self, sheet: Scoresheet, player: int, score: Score) -> str:
        return f"**{100 * score[0]:.1f}**"
