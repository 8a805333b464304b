"""Ready-made terms, and an organiser's wishes laid over them."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypedDict

from bot.club.tournaments.formats import FORMATS
from bot.model.line_ups import DEFAULT_LINE_UP
from bot.model.tournaments import Format, Team, Terms
from bot.solitaire.games import GAMES

_MINUTE, _DAY = 60, 86_400


class Wishes(TypedDict, total=False):
    """As much of an event as an organiser has chosen, in plain values that can be stored."""

    name: str
    format: str
    games: list[str]
    deals: int
    seconds: int  # of a round
    start: str  # as typed
    rounds: int
    every_days: int
    blind: bool
    role_id: int
    min_age_days: int
    cap: int
    best_of: int
    qualify_from: int
    top: int
    teams: list[tuple[int, str]]
    team_best: int
    check_in: bool
    prize_role_id: int
    open_stock: bool


@dataclass(frozen=True, slots=True)
class Preset:
    name: str
    summary: str
    wishes: Wishes


_ONE, _BOTH = [DEFAULT_LINE_UP[0].key], [each.key for each in DEFAULT_LINE_UP]
PRESETS = {
    "cup": Preset(
        "Quick cup",
        "Two deals for everyone, open now for a day.",
        {"format": Format.DUPLICATE, "games": _ONE, "deals": 2, "seconds": _DAY},
    ),
    "league": Preset(
        "Weekly league",
        "Four new deals a week for four weeks, in one table.",
        {"format": Format.LEAGUE, "games": _BOTH, "deals": 4, "seconds": 7 * _DAY},
    ),
    "live": Preset(
        "Live knockout",
        "Check in for half an hour, then head to head in rounds of 20 minutes.",
        {"format": Format.KNOCKOUT, "games": _ONE, "deals": 1, "seconds": 20 * _MINUTE, "check_in": True},
    ),
}


def is_whole(wishes: Wishes) -> bool:
    return {"games", "deals", "seconds"} <= wishes.keys()


def terms_of(wishes: Wishes) -> Terms:
    """What is not wished for is as in the weekly league, for a league, and otherwise as in the quick cup."""
    usual = PRESETS["league" if wishes.get("format") == Format.LEAGUE else "cup"].wishes
    chosen: dict[str, Any] = {**usual, **wishes}
    chosen.pop("start", None)
    kind = Format(chosen.pop("format"))
    return Terms(
        format=kind,
        games=tuple(GAMES[key] for key in chosen.pop("games")),
        duration=timedelta(seconds=chosen.pop("seconds")),
        teams=tuple(Team(*each) for each in chosen.pop("teams", ())),
        cap=chosen.pop("cap", FORMATS[kind].most_entrants),
        **chosen,
    )
