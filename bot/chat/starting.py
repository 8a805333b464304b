"""`/play` and `/table`: starting a game, and going back to one."""

import logging
from typing import Literal

from discord import Interaction, SelectOption, app_commands
from discord.app_commands import Choice

from bot.chat.exchange import Exchange, answering, host_of
from bot.chat.layout import MENU_SIZE, menu
from bot.chat.phrases import game_label
from bot.chat.presses import PlayDaily, PlayFixture, PlayPractice, ShowTable, StartLesson, SwitchGame
from bot.chat.routing import handles
from bot.chat.table import send_table
from bot.club.games import Turn
from bot.club.refusals import Refusal
from bot.club.tables import Table
from bot.solitaire.rules import GAMES, Rules

log = logging.getLogger(__name__)

_SEARCHED = 200

play = app_commands.Group(name="play", description="Play today's ranked deal, or practise")


def _add_game(rules: Rules) -> None:
    @play.command(name=rules.key, description=f"Play today's ranked deal of {rules.name}, or practise")
    @app_commands.describe(
        mode="daily: today's ranked deal (the default). practice: a fresh unranked deal",
        seed="Any words. Everyone who types the same words gets the same unranked deal",
    )
    async def play_game(
        interaction: Interaction, mode: Literal["daily", "practice"] | None = None, seed: str | None = None
    ) -> None:
        async with answering(interaction) as exchange:
            if mode == "daily" and seed is not None:
                raise Refusal(
                    "The daily has its own seed. Leave out `seed` to play it, or `mode` to play yours."
                )
            if mode == "practice" or seed is not None:
                await show(exchange, await exchange.club.lobby.practice(exchange.player, rules, seed))
            else:
                await show(exchange, await exchange.club.lobby.daily(exchange.player, rules))


for _rules in GAMES.values():
    _add_game(_rules)


async def show(exchange: Exchange, table: Table) -> None:
    await send_table(exchange, Turn(table))


@handles(PlayDaily)
async def play_daily(exchange: Exchange, press: PlayDaily) -> None:
    await show(exchange, await exchange.club.lobby.daily(exchange.player, GAMES[press.game]))


@handles(PlayPractice)
async def play_practice(exchange: Exchange, press: PlayPractice) -> None:
    await show(exchange, await exchange.club.lobby.practice(exchange.player, GAMES[press.game]))


@handles(PlayFixture)
async def play_fixture(exchange: Exchange, press: PlayFixture) -> None:
    await show(exchange, await exchange.club.lobby.join(exchange.player, press.fixture))


@handles(StartLesson)
async def start_lesson(exchange: Exchange, press: StartLesson) -> None:
    await show(exchange, await exchange.club.lobby.lesson(exchange.player, GAMES[press.game]))


@handles(ShowTable)
async def show_table(exchange: Exchange, _: ShowTable) -> None:
    await show(exchange, await exchange.club.tables.find(exchange.player))


@app_commands.command(name="table", description="Show your current game, or switch to another")
@app_commands.describe(game="Which of your open games to switch to")
async def table_command(interaction: Interaction, game: str | None = None) -> None:
    async with answering(interaction) as exchange:
        if game is None:
            table = await exchange.club.tables.find(exchange.player)
        else:
            table = await exchange.club.lobby.switch(exchange.player, await _named_game(exchange, game))
        await _show_with_others(exchange, table)


@table_command.autocomplete("game")
async def offer_games(interaction: Interaction, typed: str) -> list[Choice[str]]:
    try:
        return (await _matching_games(interaction, typed))[:MENU_SIZE]
    except Exception:
        log.exception("Open games could not be offered.")
        return []


@handles(SwitchGame)
async def switch_game(exchange: Exchange, _: SwitchGame) -> None:
    await _show_with_others(exchange, await exchange.club.lobby.switch(exchange.player, int(exchange.chosen)))


async def _show_with_others(exchange: Exchange, table: Table) -> None:
    games = await exchange.club.lobby.open_games(exchange.player, MENU_SIZE)
    others = (
        SelectOption(label=game_label(each), value=str(each.id))
        for each in games
        if each.id != table.attempt.id
    )
    switcher = menu("Switch to another game…", SwitchGame(), others)
    await send_table(exchange, Turn(table), extra=switcher)


async def _matching_games(interaction: Interaction, typed: str) -> list[Choice[str]]:
    games = await host_of(interaction).club.lobby.open_games(interaction.user.id, _SEARCHED)
    choices = [Choice(name=game_label(each), value=f"#{each.id}") for each in games]
    exact = [each for each in choices if typed.strip() in (each.name, each.value)]
    words = _words(typed)
    return exact or [each for each in choices if all(word in " ".join(_words(each.name)) for word in words)]


def _words(text: str) -> list[str]:
    return text.casefold().replace("'", "").replace("’", "").replace("-", " ").split()


async def _named_game(exchange: Exchange, typed: str) -> int:
    matches = await _matching_games(exchange.interaction, typed)
    if len(matches) != 1:
        how_many = "Several of your open games match" if matches else "None of your open games matches"
        raise Refusal(f"{how_many} that. Use `/table` by itself, and pick from the menu under the picture.")
    return int(matches[0].value.removeprefix("#"))
