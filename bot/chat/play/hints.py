"""`/hint`."""

from discord import Interaction, app_commands

from bot.chat.interactions.exchange import Exchange, answering
from bot.chat.play.table import send_table
from bot.club.play.moves import Turn
from bot.club.play.table import Table


@app_commands.command(description="A move that keeps a win in reach (practice games only; marks the game)")
async def hint(interaction: Interaction) -> None:
    async with answering(interaction) as exchange:
        await send_table(exchange, await hinted(exchange, await exchange.club.moves.in_play(exchange.player)))


async def hinted(exchange: Exchange, table: Table) -> Turn:
    club = exchange.club
    async with exchange.at_leisure():
        solution = await club.hints.think(table)
    # If the player has moved meanwhile, this finds out.
    return await club.hints.give(await club.moves.in_play(exchange.player, *table.stamp), solution)
