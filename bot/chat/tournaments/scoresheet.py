"""A tournament's standings, pairings and bracket."""

from bot.chat.messages.escaping import name_text
from bot.chat.messages.phrases import place_and_name
from bot.club.tournaments.scoresheet import Round, Scoresheet
from bot.display.diagrams import settable
from bot.model.tournaments import Format
from bot.scoring.matches import Match
from bot.scoring.places import ranked


def hidden(sheet: Scoresheet, played: Round) -> bool:
    return sheet.tournament.terms.blind and not played.contest.closed(sheet.now)


def table_rows(sheet: Scoresheet, reader: int | None = None) -> dict[int, str]:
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


def match_text(sheet: Scoresheet, played: Round, match: Match, reader: int | None = None) -> str:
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
