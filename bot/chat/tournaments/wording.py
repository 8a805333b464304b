"""Words and buttons that a tournament's messages share."""

from discord import ButtonStyle

from bot.chat.messages import button_ids
from bot.chat.messages.components import Item, button, row
from bot.chat.messages.escaping import plain
from bot.chat.messages.phrases import counted
from bot.model.tournaments import MAX_ENTRANTS, Terms, Tournament
from bot.solitaire.words import listed


def deals_text(terms: Terms) -> str:
    return (
        f"{counted(terms.deals, 'deal')} of "
        f"{listed([rules.name for rules in terms.games[: terms.deals]], 'and')}"
    )


def heading(tournament: Tournament, stage: str = "") -> str:
    return f"## {plain(tournament.terms.name)}" + (f" · {stage}" if stage else "")


def buttons(tournament: Tournament, *, join: bool, play: bool) -> Item | None:
    return row(
        button("Join", button_ids.JoinTournament(tournament.id), ButtonStyle.success) if join else None,
        button("Play", button_ids.PlayTournament(tournament.id), ButtonStyle.primary) if play else None,
        button("Standings", button_ids.ShowStandings(tournament.id)),
    )


def small_print(terms: Terms) -> str | None:
    points = [
        terms.blind and "Results are hidden until the close.",
        terms.role_id and f"For <@&{terms.role_id}> only.",
        terms.min_age_days and f"Accounts must be {counted(terms.min_age_days, 'day')} old.",
        terms.cap < MAX_ENTRANTS and f"At most {counted(terms.cap, 'entrant')}.",
        terms.every_days and f"Repeats {'daily' if terms.every_days == 1 else 'weekly'}.",
    ]
    return f"-# {' '.join(str(each) for each in points if each)}" if any(points) else None
