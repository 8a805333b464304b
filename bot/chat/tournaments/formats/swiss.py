"""How a Swiss event is shown."""

from bot.chat.messages.phrases import names_text
from bot.chat.tournaments.formats.view import TableView
from bot.club.tournaments.formats.swiss import SWISS, missed_two
from bot.club.tournaments.scoresheet import Scoresheet
from bot.model.tournaments import State
from bot.scoring.places import Score


class SwissView(TableView):
    how = "Each round you meet someone on a similar score, on the same deals. Nobody is knocked out."

    def own_match(self, sheet: Scoresheet, reader: int) -> str | None:
        played = sheet.rounds[-1]
        own = (
            self.match_text(sheet, played, each, reader) for each in played.matches if reader in each.players
        )
        return next(own, None)

    def notes(self, sheet: Scoresheet, page: int = 0) -> list[str]:
        lapsed = [
            each.name
            for player, each in sheet.entrants.items()
            if each.withdrawn and missed_two(sheet.rounds[:-1], player)
        ]
        way_back = (
            " They can join again."
            if sheet.tournament.state is State.RUNNING and SWISS.has_room(sheet)
            else ""
        )
        note = (
            f"-# Withdrawn for missing two rounds running: {names_text(lapsed)}.{way_back}" if lapsed else ""
        )
        return [note] * bool(note) + self._title_notes(sheet) + self._length_notes(sheet)

    def _title_notes(self, sheet: Scoresheet) -> list[str]:
        """Byes and walkovers can leave somebody on top who never played."""
        if sheet.tournament.state is not State.FINISHED or not sheet.staying:
            return []
        scores = SWISS.scores(sheet)
        best = max(scores[player] for player in sheet.staying)
        idle = [
            sheet.entrants[player].name
            for player in sheet.staying
            if best[0] and scores[player] == best and not sheet.deals_played(player)
        ]
        return [f"-# {names_text(idle)} played no deal, and so can't take the title."] if idle else []

    def _length_notes(self, sheet: Scoresheet) -> list[str]:
        planned, asked = SWISS.planned_rounds(sheet), sheet.tournament.terms.rounds or 0
        if sheet.tournament.state is State.FINISHED and len(sheet.rounds) < planned:
            return [
                f"-# It ended after round {len(sheet.rounds)} of {planned}: nobody had a new opponent left."
            ]
        if planned < asked:
            return [
                f"-# Cut from {asked} rounds to {planned}, "
                f"the most that {len(sheet.entrants)} players can play without a rematch."
            ]
        return []

    def _score_text(self, sheet: Scoresheet, player: int, score: Score) -> str:
        left = " · left" if sheet.entrants[player].withdrawn else ""
        return f"**{score[0]:g}** · Buchholz {score[1]:g}{left}"
