"""A tournament's public posts: its announcement, each round's draw, and its result."""

from datetime import datetime

from discord import ButtonStyle

from bot.chat.messages import button_ids
from bot.chat.messages.components import Item, Message, button, lines, row
from bot.chat.messages.escaping import plain
from bot.chat.messages.phrases import counted, deadline_text, names_text
from bot.chat.tournaments.bracket import bracket
from bot.chat.tournaments.scoresheet import match_text, table_rows
from bot.club.times import spell_duration
from bot.club.tournaments.scoresheet import Scoresheet
from bot.model.tournaments import MAX_ENTRANTS, Format, Terms, Tournament
from bot.solitaire.words import listed

_MATCHES_POSTED = 16
_ROWS_POSTED = 10
_LAST_ROUNDS = ("final", "semi-finals", "quarter-finals")
_TIE_BREAK = (
    "-# A level match goes to more cards home, then fewer moves in wins, then the higher seed. See **Deals**."
)
_HOW = {
    Format.DUPLICATE: (
        "Everyone plays the same deals, in any order. On each, you score for every entrant you beat."
    ),
    Format.KNOCKOUT: "Beat your opponent on the same deals to go through. Seeds are by rating.",
    Format.SWISS: "Each round you meet someone on a similar score, on the same deals. Nobody is knocked out.",
}


def deals_text(terms: Terms) -> str:
    return (
        f"{counted(terms.deals, 'deal')} of "
        f"{listed([rules.name for rules in terms.games[: terms.deals]], 'and')}"
    )


def heading(tournament: Tournament, stage: str = "") -> str:
    return f"## {plain(tournament.terms.name)}" + (f" · {stage}" if stage else "")


def round_name(sheet: Scoresheet) -> str:
    number, planned = len(sheet.rounds), sheet.planned_rounds
    if sheet.tournament.terms.format is Format.KNOCKOUT and planned - number < len(_LAST_ROUNDS):
        return _LAST_ROUNDS[planned - number]
    return f"round {number} of {planned}"


def buttons(tournament: Tournament, *, join: bool, play: bool) -> Item | None:
    return row(
        button("Join", button_ids.JoinTournament(tournament.id), ButtonStyle.success) if join else None,
        button("Play", button_ids.PlayTournament(tournament.id), ButtonStyle.primary) if play else None,
        button("Standings", button_ids.ShowStandings(tournament.id)),
    )


def announcement(tournament: Tournament, closes_at: datetime | None) -> Message:
    """`closes_at` is given once a duplicate event is open."""
    terms = tournament.terms
    if closes_at:
        when = f"Open now. Closes {deadline_text(closes_at)}."
    elif terms.format is Format.DUPLICATE:
        when = f"Opens {deadline_text(tournament.starts_at)}, for {spell_duration(terms.duration)}."
    else:
        when = (
            f"Join before the draw, {deadline_text(tournament.starts_at)}. "
            f"A round lasts {spell_duration(terms.duration)} at most."
        )
    each = "" if terms.format is Format.DUPLICATE else " a round"
    return Message(
        lines(
            heading(tournament),
            f"**{terms.format.capitalize()}:** {deals_text(terms)}{each}. {_HOW[terms.format]}",
            when,
            _small_print(terms),
        ),
        buttons(tournament, join=True, play=True),
    )


def _small_print(terms: Terms) -> str | None:
    points = [
        terms.blind and "Results are hidden until the close.",
        terms.role_id and f"For <@&{terms.role_id}> only.",
        terms.min_age_days and f"Accounts must be {counted(terms.min_age_days, 'day')} old.",
        terms.cap < MAX_ENTRANTS and f"At most {counted(terms.cap, 'entrant')}.",
        terms.every_days and f"Repeats {'daily' if terms.every_days == 1 else 'weekly'}.",
    ]
    return f"-# {' '.join(str(each) for each in points if each)}" if any(points) else None


async def round_post(sheet: Scoresheet) -> Message:
    tournament, played = sheet.tournament, sheet.rounds[-1]
    if tournament.terms.format is Format.DUPLICATE:
        return announcement(tournament, played.contest.closes_at)
    matches = sorted(played.matches, key=lambda match: match.second is None)
    more = len(matches) - _MATCHES_POSTED
    return Message(
        lines(
            heading(tournament, round_name(sheet)),
            f"{deals_text(tournament.terms)}. "
            f"Closes {deadline_text(played.contest.closes_at)}, or when all have finished.",
            *(match_text(sheet, played, match) for match in matches[:_MATCHES_POSTED]),
            f"-# And {more} more: **Standings** shows yours." if more > 0 else None,
        ),
        await bracket(sheet) if tournament.terms.format is Format.KNOCKOUT else None,
        buttons(tournament, join=False, play=True),
    )


def outcome(sheet: Scoresheet) -> str:
    if champions := [each.name for each in sheet.entrants.values() if each.champion]:
        return f"🏆 {'Champions' if len(champions) > 1 else 'Champion'}: **{names_text(champions)}**"
    if sheet.tournament.terms.format is Format.DUEL:
        return "Drawn."
    if not sheet.staying:
        return f"{'Everyone left' if sheet.entrants else 'Nobody entered'}, so it has no champion."
    if not sheet.rounds:
        return (
            f"Only {names_text([sheet.entrants[sheet.staying[0]].name])} entered, and it takes "
            "two. It has no champion."
        )
    return "It has no champion: nobody still in the running has a result."


async def result_post(sheet: Scoresheet) -> Message:
    tournament = sheet.tournament
    text = lines(heading(tournament, "result"), outcome(sheet))
    if not (sheet.rounds and sheet.staying):
        return Message(text)
    more = row(
        button("Standings", button_ids.ShowStandings(tournament.id)),
        button("Deals", button_ids.ShowDeals(tournament.id, 0)),
    )
    if tournament.terms.format is Format.KNOCKOUT:
        final = sheet.rounds[-1]
        (match,) = final.matches
        won, lost = final.score(match)
        level = won == lost and set(match.players) <= set(sheet.staying)
        text = lines(text, match_text(sheet, final, match), _TIE_BREAK if level else None)
        return Message(text, await bracket(sheet), more)
    return Message(lines(text, *list(table_rows(sheet).values())[:_ROWS_POSTED]), more)
