"""What a format must say: how it pairs, when a round is over, how it scores and who is champion."""

from abc import ABC, abstractmethod

from bot.club.tournaments.scoresheet import Round, Scoresheet
from bot.scoring.matches import Match
from bot.scoring.places import Score, ranked


class FormatRules(ABC):
    paired = True  # played in matches, so it takes two, and a round ends once they are decided
    late_entry = False  # open until the close, so it can start at once
    by_challenge = False  # between two named players: unseeded, unannounced, and it lapses unless accepted
    in_rounds = False
    rounds_chosen = False  # by the organiser

    def planned_rounds(self, sheet: Scoresheet) -> int:
        return 1

    def next_matches(self, sheet: Scoresheet) -> list[Match]:
        """The draw for the coming round; empty if there is none."""
        return self._draw(sheet) if len(sheet.rounds) < self.planned_rounds(sheet) else []

    def going_on(self, sheet: Scoresheet) -> list[int]:
        """Who is to be drawn, now that a round is over."""
        return sheet.staying

    def all_done(self, sheet: Scoresheet) -> bool:
        """Whether nothing that is left to play in this round can change a match."""
        played = sheet.rounds[-1]
        contested = (match for match in played.matches if match.second is not None)
        return self.paired and all(self._decided(sheet, played, match) for match in contested)

    def scores(self, sheet: Scoresheet) -> dict[int, Score]:
        """Each player's, in a format that keeps a table."""
        return {}

    def champions(self, sheet: Scoresheet) -> list[int]:
        """Of a tournament that is over. Never one who left, or did not play."""
        return list(filter(sheet.may_win, self._leaders(sheet))) if sheet.rounds else []

    @abstractmethod
    def _draw(self, sheet: Scoresheet) -> list[Match]: ...

    def _decided(self, sheet: Scoresheet, played: Round, match: Match) -> bool:
        return all(played.has_finished(each) for each in match.players if not sheet.is_out(played, each))

    def _leaders(self, sheet: Scoresheet) -> list[int]:
        scores = {player: score for player, score in self.scores(sheet).items() if sheet.may_win(player)}
        return [player for player, place in ranked(scores) if place.place == 1]
