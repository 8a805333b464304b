"""How a knockout is shown: its matches, and its bracket."""

import asyncio

from bot.chat.messages.components import Picture
from bot.chat.tournaments.formats.view import View
from bot.club.tournaments.formats.knockout import KNOCKOUT
from bot.club.tournaments.scoresheet import Round, Scoresheet
from bot.display.diagrams import Seat, Tie, bracket_pages, bracket_png, settable
from bot.model.tournaments import State
from bot.scoring.matches import Match

_LAST_ROUNDS = ("final", "semi-finals", "quarter-finals")
_TIE_BREAK = (
    "-# A level match goes to more cards home, then fewer moves in wins, then the higher seed. See **Deals**."
)


class KnockoutView(View):
    how = "Beat your opponent on the same deals to go through. Seeds are by rating."

    def stage(self, sheet: Scoresheet) -> str:
        to_come = KNOCKOUT.planned_rounds(sheet) - len(sheet.rounds)
        return _LAST_ROUNDS[to_come] if to_come < len(_LAST_ROUNDS) else super().stage(sheet)

    async def picture(self, sheet: Scoresheet, page: int = 0) -> Picture:
        data = await asyncio.to_thread(lambda: bracket_png(_ties(sheet), page))
        name = f"bracket-{sheet.tournament.id}-{page}-{int(sheet.now.timestamp())}.png"
        alt = f"The bracket in round {len(sheet.rounds)}. The text lists this round's matches."
        return Picture(name, data, alt)

    def picture_pages(self, sheet: Scoresheet) -> int:
        return bracket_pages(_ties(sheet))

    def _label(self, sheet: Scoresheet, player: int) -> str:
        """The bracket has to call them by their seed, if its font lacks their name."""
        return (
            ""
            if settable(sheet.entrants[player].name)
            else f" (seed {list(sheet.entrants).index(player) + 1})"
        )

    def _final_rows(self, sheet: Scoresheet) -> list[str]:
        final = sheet.rounds[-1]
        (match,) = final.matches
        won, lost = final.score(match)
        level = won == lost and set(match.players) <= set(sheet.staying)
        return [self.match_text(sheet, final, match), _TIE_BREAK if level else ""]


def _ties(sheet: Scoresheet) -> list[list[Tie]]:
    seeds = {player: seed for seed, player in enumerate(sheet.entrants, 1)}

    def tie(number: int, played: Round, match: Match) -> Tie:
        cut_short = sheet.tournament.state is State.CANCELLED and played is sheet.rounds[-1]
        over = played.contest.closed(sheet.now) and not cut_short
        winner = KNOCKOUT.goes_through(sheet, number, match) if over or match.second is None else None
        if over and number + 1 == KNOCKOUT.planned_rounds(sheet) and not KNOCKOUT.champions(sheet):
            winner = None  # the picture would crown them
        scores = map(str, played.score(match)) if over and match.second else ("", "")
        first, *second = (
            Seat(seeds[player], sheet.entrants[player].name, score, won=player == winner)
            for player, score in zip(match.players, scores, strict=False)
        )
        return Tie(first, second[0] if second else None)

    return [
        [tie(number, played, match) for match in played.matches] for number, played in enumerate(sheet.rounds)
    ]
