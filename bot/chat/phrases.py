"""Small pieces of wording that several messages share."""

from datetime import date, datetime, timedelta

from discord.utils import format_dt

from bot.chat.plain import seed_text
from bot.club.tables import Attempt, Fixture
from bot.scoring.places import Place, Result
from bot.solitaire.cards import Card


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{suffix}"


def place_text(place: Place) -> str:
    return f"{'joint ' if place.shared else ''}{ordinal(place.place)} of {place.of:,}"


def result_text(result: Result, par: int | None = None) -> str:
    if not result.won:
        return f"{counted(result.home, 'card')} home"
    return f"won in {counted(result.moves, 'move')}" + (f" ({par_text(result.moves, par)})" if par else "")


def par_text(moves: int, par: int) -> str:
    return "level par" if moves == par else f"par {moves - par:+}".replace("-", "−")


def rating_text(fixture: Fixture) -> str:
    """Whichever of its par and difficulty a deal has."""
    return " · ".join(filter(None, [f"par {fixture.par}" if fixture.par else "", fixture.difficulty]))


def day_text(day: date) -> str:
    return f"{day.day} {day:%b}"


def long_day_text(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def deadline_text(moment: datetime) -> str:
    """Discord shows this in each reader's own zone."""
    return f"{format_dt(moment, 'R')} ({format_dt(moment, 't')})"


def duration_text(took: timedelta) -> str:
    hours, minutes = divmod(int(took.total_seconds()) // 60, 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min" if minutes else "under 1 min"


def card_name(card: Card, spoken: bool) -> str:
    return card.spoken if spoken else str(card)


def fixture_title(fixture: Fixture) -> str:
    """A ranked deal's never holds its seed."""
    deal, contest = fixture.deal, fixture.contest
    which = f"daily, {day_text(contest.day)}" if contest else f"practice {seed_text(deal.seed)}"
    return " · ".join(filter(None, [f"**{deal.rules.name}**", which, rating_text(fixture)]))


def game_label(attempt: Attempt) -> str:
    """For menus, where markdown means nothing."""
    deal, contest = attempt.fixture.deal, attempt.fixture.contest
    which = f"daily {day_text(contest.day)}" if contest else f"practice {deal.seed[:32]}"
    return f"{deal.rules.name} · {which} · {attempt.result.home} home"
