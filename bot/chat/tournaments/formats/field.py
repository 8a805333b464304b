"""What a league and a duplicate event share: one table of players, and perhaps one of teams."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import replace

from bot.chat.messages.phrases import counted, place_and_name
from bot.chat.tournaments.formats.view import TableView, entrant_rows
from bot.club.tournaments.formats import format_of
from bot.club.tournaments.scoresheet import Scoresheet
from bot.scoring.places import Score, ranked

_TEAM_NAME = 20  # characters: every team must fit under a page of players


class FieldView(TableView, ABC):
    def rows(self, sheet: Scoresheet, reader: int | None) -> tuple[list[str], int | None]:
        return (
            super().rows(closed, reader) if (closed := _public(sheet)).rounds else entrant_rows(sheet, reader)
        )

    def notes(self, sheet: Scoresheet, page: int = 0) -> list[str]:
        terms, public = sheet.tournament.terms, _public(sheet)
        if not (terms.teams and public.rounds) or page:
            return []
        scores, names = (
            format_of(sheet.tournament).team_scores(public),
            {each.role_id: each.name for each in terms.teams},
        )
        sizes = Counter(sheet.entrants[player].team for player in sheet.staying)
        return [
            f"### Teams · best {terms.team_best} on each deal",
            *(
                f"{place_and_name(place, names[team][:_TEAM_NAME], False)} · "
                f"{self._total_text(scores[team])} · {counted(sizes[team], 'player')}"
                for team, place in ranked(scores)
            ),
        ]

    @abstractmethod
    def _total_text(self, score: Score) -> str: ...


def _public(sheet: Scoresheet) -> Scoresheet:
    """Without a round whose results are hidden."""
    return replace(sheet, rounds=tuple(each for each in sheet.rounds if not each.hidden))
