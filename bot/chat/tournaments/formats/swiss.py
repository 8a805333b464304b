"""How a Swiss event is shown."""

from bot.chat.tournaments.formats.view import TableView
from bot.club.tournaments.scoresheet import Scoresheet
from bot.scoring.places import Score


class SwissView(TableView):
    how = "Each round you meet someone on a similar score, on the same deals. Nobody is knocked out."

    def own_match(self, sheet: Scoresheet, reader: int) -> str | None:
        played = sheet.rounds[-1]
        own = (
            self.match_text(sheet, played, each, reader) for each in played.matches if reader in each.players
        )
        return next(own, None)

    def _score_text(self, sheet: Scoresheet, player: int, score: Score) -> str:
        left = " · left" if sheet.entrants[player].withdrawn else ""
        return f"**{score[0]:g}** · Buchholz {score[1]:g}{left}"
