"""A tournament's standings, pairings and bracket."""

import asyncio

from bot.chat.layout import Picture
from bot.chat.phrases import place_and_name
from bot.chat.plain import name_text
from bot.club.sheets import Format, Round, Sheet, State
from bot.display.diagrams import Seat, Tie, bracket_pages, bracket_png, settable
from bot.scoring.matches import Match
from bot.scoring.places import ranked


def hidden(sheet: Sheet, played: Round) -> bool:
    return sheet.tournament.terms.blind and not played.contest.closed(sheet.now)


def table_rows(sheet: Sheet, reader: int | None = None) -> dict[int, str]:
    """A duplicate or Swiss event's standings, by player, best first."""
    terms, scores, rows = sheet.tournament.terms, sheet.scores(), {}
    for player, place in ranked(scores):
        entrant, score = sheet.entrants[player], scores[player]
        if terms.format is Format.SWISS:
            detail = f"**{score[0]:g}** · Buchholz {score[1]:g}" + (" · left" if entrant.withdrawn else "")
        else:
            detail = f"**{score[0]:.1%}** · {sheet.deals_played(player)} of {terms.deals} played"
        rows[player] = f"{place_and_name(place, entrant.name, player == reader)} · {detail}"
    return rows


def match_text(sheet: Sheet, played: Round, match: Match, reader: int | None = None) -> str:
    def name(player: int) -> str:
        entrant = sheet.entrants[player]
        text = f"**{name_text(entrant.name)}** (you)" if player == reader else name_text(entrant.name)
        if sheet.tournament.terms.format is Format.KNOCKOUT and not settable(entrant.name):
            text += f" (seed {list(sheet.entrants).index(player) + 1})"  # as the bracket has to call them
        return text + (" (left)" if entrant.withdrawn else "")

    if match.second is None:
        return f"▫️ {name(match.first)} has a bye"
    begun = any(played.card(match.first)) or any(played.card(match.second))
    score = "–".join(map(str, played.score(match))) if begun and not hidden(sheet, played) else "v"
    return f"▫️ {name(match.first)} `{score}` {name(match.second)}"


def bracket_length(sheet: Sheet) -> int:
    return bracket_pages(_ties(sheet))


async def bracket(sheet: Sheet, page: int = 0) -> Picture:
    data = await asyncio.to_thread(lambda: bracket_png(_ties(sheet), page))
    name = f"bracket-{sheet.tournament.id}-{page}-{int(sheet.now.timestamp())}.png"
    return Picture(
        name, data, f"The bracket in round {len(sheet.rounds)}. The text lists this round's matches."
    )


def _ties(sheet: Sheet) -> list[list[Tie]]:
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
