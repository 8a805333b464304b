"""Telling the channel about a finished game, without spoiling it."""

from discord import ButtonStyle

from bot.chat.interactions.exchange import Exchange, host_of
from bot.chat.interactions.routing import handles
from bot.chat.messages.button_ids import PlayFixture, Share, ShowSeedBoard
from bot.chat.messages.components import Message, button, lines, row
from bot.chat.messages.escaping import name_text
from bot.chat.messages.phrases import fixture_title, ordinal, result_text
from bot.club.play.sharing import check_shareable
from bot.club.play.table import Table
from bot.club.refusals import Refusal

_SQUARES = 8


@handles(Share)
async def share(exchange: Exchange, press: Share) -> None:
    table = await exchange.club.tables.find(exchange.player, press.attempt)
    check_shareable(table, exchange.visitor, exchange.club.clock())
    name = await exchange.club.members.name_of(exchange.visitor)
    shared, key = host_of(exchange.interaction).shared, (press.attempt, exchange.interaction.channel_id)
    if key in shared:
        raise Refusal("You have already shared this game here.")
    await exchange.send(_boast(name, table), public=True)
    shared[key] = True


def _boast(name: str, table: Table) -> Message:
    attempt = table.attempt
    filled = attempt.result.home * _SQUARES // table.rules.cards
    bar = "🟩" * filled + "⬜" * (_SQUARES - filled)
    again = f" ({ordinal(attempt.number)} try)" if attempt.number > 1 else ""
    again += " (hinted)" if attempt.notes.hinted else ""
    return Message(
        lines(
            fixture_title(attempt.fixture),
            f"{bar} {name_text(name)}: **{result_text(attempt.result, attempt.fixture.par)}**{again}",
        ),
        row(
            button("Play", PlayFixture(attempt.fixture.id), ButtonStyle.primary),
            None if table.contest else button("Board", ShowSeedBoard(attempt.fixture.id)),
        ),
    )
