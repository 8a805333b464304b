"""`/move`, `/undo` and `/resign`."""

import logging

from discord import ButtonStyle, Interaction, app_commands
from discord.app_commands import Choice

from bot.chat.exchange import Exchange, answering, host_of
from bot.chat.layout import Message, button, row
from bot.chat.phrases import result_text
from bot.chat.presses import KeepPlaying, Resign
from bot.chat.routing import handles
from bot.chat.table import table_message
from bot.club.games import Turn
from bot.club.refusals import NoOpenGame, Refusal, Stale
from bot.club.tables import Table
from bot.solitaire.suggestions import suggest

log = logging.getLogger(__name__)


@app_commands.command(description="Play one move or a whole line")
@app_commands.describe(moves="Like 3-7 (column to column), 3f (home), 8s-9s (by card) or d (deal)")
async def move(interaction: Interaction, moves: str) -> None:
    async with answering(interaction) as exchange:
        games = exchange.club.games
        turn = await games.type(await games.in_play(exchange.player), moves)
        await exchange.send(await table_message(exchange, turn))


@move.autocomplete("moves")
async def offer_moves(interaction: Interaction, typed: str) -> list[Choice[str]]:
    try:
        table = await host_of(interaction).club.games.in_play(interaction.user.id)
        return [Choice(name=each.label, value=each.line) for each in suggest(table.position, typed)]
    except Refusal:
        return []
    except Exception:
        log.exception("Moves could not be offered.")
        return []


@app_commands.command(
    description="Take back your last action (in a ranked game, as far as the last cards dealt)"
)
async def undo(interaction: Interaction) -> None:
    async with answering(interaction) as exchange:
        games = exchange.club.games
        turn = await games.undo(await games.in_play(exchange.player))
        await exchange.send(await table_message(exchange, turn))


@app_commands.command(description="End your current game as it stands (asks first)")
async def resign(interaction: Interaction) -> None:
    async with answering(interaction) as exchange:
        await exchange.send(_are_you_sure(await exchange.club.games.in_play(exchange.player)))


def _are_you_sure(table: Table, lead: str = "") -> Message:
    attempt = table.attempt
    if table.contest is None:
        stakes = "It is practice, so you can play the same seed again."
    elif attempt.result.moves:
        stakes = "That will be your ranked result: there is no second attempt."
    else:
        stakes = "You have made no move, so you will not be ranked, and there is no second attempt."
    return Message(
        f"{lead}End this game of **{table.rules.name}** with {result_text(attempt.result)}? {stakes}",
        row(
            button("Keep playing", KeepPlaying(attempt.id, attempt.version), ButtonStyle.primary),
            button("Resign", Resign(attempt.id, attempt.version), ButtonStyle.danger),
        ),
    )


@handles(Resign)
async def confirm_resignation(exchange: Exchange, press: Resign) -> None:
    games = exchange.club.games
    try:
        turn = await games.resign(await games.in_play(exchange.player, press.attempt, press.version))
    except (Stale, NoOpenGame):
        turn = Turn(await exchange.club.tables.find(exchange.player, press.attempt))
    if turn.table.ending:
        await exchange.replace(await table_message(exchange, turn))
    else:
        await exchange.replace(_are_you_sure(turn.table, "You have moved since, so I ask again. "))


@handles(KeepPlaying)
async def keep_playing(exchange: Exchange, press: KeepPlaying) -> None:
    table = await exchange.club.lobby.switch(exchange.player, press.attempt)
    await exchange.replace(await table_message(exchange, Turn(table)))
