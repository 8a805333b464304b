"""Letting a player name one of their games in a command's option."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from discord import Interaction
from discord.app_commands import Choice

from bot.chat.interactions.exchange import Exchange, host_of
from bot.chat.messages.components import MENU_SIZE
from bot.chat.messages.phrases import game_label
from bot.club import Club
from bot.club.refusals import Refusal
from bot.model.attempts import Attempt

log = logging.getLogger(__name__)

Lister = Callable[[Club, int, int], Awaitable[list[Attempt]]]  # for a player, up to so many
_SEARCHED = 200


def offering(lister: Lister) -> Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    async def offer(interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            games = await lister(host_of(interaction).club, interaction.user.id, _SEARCHED)
        except Exception:
            log.exception("Games could not be offered.")
            return []
        return [Choice(name=game_label(each), value=f"#{each.id}") for each in _matching(games, typed)][
            :MENU_SIZE
        ]

    return offer


async def named_game(exchange: Exchange, lister: Lister, typed: str, kind: str) -> Attempt:
    matches = _matching(await lister(exchange.club, exchange.player, _SEARCHED), typed)
    if len(matches) != 1:
        how_many = f"Several of your {kind} games match" if matches else f"None of your {kind} games matches"
        raise Refusal(f"{how_many} that. Pick one from the list that appears as you type.")
    return matches[0]


def _matching(games: list[Attempt], typed: str) -> list[Attempt]:
    exact = [each for each in games if typed.strip() in (game_label(each), f"#{each.id}")]
    words = _bare(typed).split()
    return exact[:1] or [each for each in games if all(word in _bare(game_label(each)) for word in words)]


def _bare(text: str) -> str:
    return text.casefold().replace("'", "").replace("’", "").replace("-", " ")


WHICH_GAME = "Which game (by default, your last)"


async def past_games(club: Club, player_id: int, limit: int) -> list[Attempt]:
    return await club.replays.games_of(player_id, limit)


async def past_game(exchange: Exchange, typed: str | None) -> Attempt:
    if typed is None:
        return await exchange.club.replays.latest(exchange.player)
    return await named_game(exchange, past_games, typed, "past")
