"""Tournaments and duels: their terms and entrants."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from bot.model.players import STAND_INS
from bot.solitaire.rules import Rules

MAX_ENTRANTS = 256


class Format(StrEnum):
    DUPLICATE = "duplicate"
    KNOCKOUT = "knockout"
    SWISS = "swiss"
    DUEL = "duel"


class State(StrEnum):
    SCHEDULED = "scheduled"  # for a duel, not yet accepted
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


LIVE = (State.SCHEDULED, State.RUNNING)


@dataclass(frozen=True, slots=True)
class Terms:
    name: str
    format: Format
    games: tuple[Rules, ...]  # the deals take turns between them
    deals: int  # in each round
    duration: timedelta  # of each round
    rounds: int | None = None  # of a Swiss event; by default, enough to find one winner
    every_days: int | None = None
    blind: bool = False
    role_id: int | None = None
    min_age_days: int = 0
    cap: int = MAX_ENTRANTS

    @property
    def turns(self) -> list[Rules]:
        """The game of each of a round's deals."""
        return [self.games[number % len(self.games)] for number in range(self.deals)]


@dataclass(frozen=True, slots=True)
class Tournament:
    id: int
    guild_id: int
    channel_id: int
    terms: Terms
    anchor_at: datetime
    starts_at: datetime  # for a duel, when the challenge lapses
    state: State
    message_id: int | None = None  # of a duel's challenge


@dataclass(frozen=True, slots=True)
class Entrant:
    player_id: int
    name: str
    withdrawn: bool
    champion: bool

    @property
    def erased(self) -> bool:
        return self.player_id in STAND_INS
