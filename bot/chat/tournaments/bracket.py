"""A knockout's bracket, as a picture."""

import asyncio

from bot.chat.messages.components import Picture
from bot.club.tournaments.scoresheet import Round, Scoresheet
from bot.display.diagrams import Seat, Tie, bracket_pages, bracket_png
from bot.model.tournaments import State
from bot.scoring.matches import Match


def bracket_length(sheet: Scoresheet) -> int:
    return bracket_pages(_ties(sheet))


async def bracket(sheet: Scoresheet, page: int = 0) -> Picture:
    data = await asyncio.to_thread(lambda: bracket_png(_ties(sheet), page))
    name = f"bracket-{sheet.tournament.id}-{page}-{int(sheet.now.timestamp())}.png"
    return Picture(
        name, data, f"The bracket in round {len(sheet.rounds)}. The text lists this round's matches."
    )


def _ties(sheet: Scoresheet) -> list[list[Tie]]:
    seeds = {player: seed for seed, player in enumerate(sheet.entrants, 1)}

    def tie(number: int, played: Round, match: Match) -> Tie:
        cut_short = sheet.tournament.state is State.CANCELLED and played is sheet.rounds[-1]
        over = played.contest.closed(sheet.now) and not cut_short
        winner = sheet.goes_through(number, match) if over or match.second is None else None
        if over and number + 1 == sheet.planned_rounds and not sheet.champions():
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
