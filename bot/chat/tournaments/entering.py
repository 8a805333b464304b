"""`/tournament`, for players: join, leave, play, standings and list."""

import logging

from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.chat.interactions.exchange import Exchange, answering, host_of
from bot.chat.interactions.options import IN_SERVERS, SERVER_INSTALL
from bot.chat.interactions.routing import handles
from bot.chat.messages import button_ids
from bot.chat.messages.components import MENU_SIZE, Message, lines
from bot.chat.messages.escaping import plain
from bot.chat.messages.phrases import deadline_text, marked_up
from bot.chat.play.table import send_table
from bot.chat.posts.channels import trouble_note
from bot.chat.tournaments.standings import standings_message
from bot.chat.tournaments.wording import buttons, deals_text
from bot.club.play.moves import Turn
from bot.club.servers import server_of
from bot.club.tournaments.entering import Idle, folded, has_standings, label_of, takes_entries
from bot.model.tournaments import State, Tournament

log = logging.getLogger(__name__)

tournament = app_commands.Group(
    name="tournament",
    description="Compete on the same deals, each in your own time",
    allowed_contexts=IN_SERVERS,
    allowed_installs=SERVER_INSTALL,
)
WHICH = "Which tournament (by default, the one running, or else the latest)"
_LISTED = 15


async def offer_tournaments(interaction: Interaction, typed: str) -> list[Choice[str]]:
    try:
        listed = await host_of(interaction).club.tournaments.listed(interaction.guild_id or 0)
    except Exception:
        log.exception("Tournaments could not be offered.")
        return []
    return [
        Choice(name=label_of(each), value=f"#{each.id}")
        for each in listed
        if folded(typed) in folded(each.terms.name)
    ][:MENU_SIZE]


async def _pressed(exchange: Exchange, tournament_id: int) -> Tournament:
    return await exchange.club.tournaments.find(exchange.visitor.guild_id, tournament_id)


@tournament.command(description="Enter a tournament")
@app_commands.describe(name=WHICH)
@app_commands.autocomplete(name=offer_tournaments)
async def join(interaction: Interaction, name: str | None = None) -> None:
    async with answering(interaction) as exchange:
        event = await exchange.club.tournaments.named(server_of(exchange.visitor), name, takes_entries)
        await _join(exchange, event)


@handles(button_ids.JoinTournament)
async def join_pressed(exchange: Exchange, press: button_ids.JoinTournament) -> None:
    await _join(exchange, await _pressed(exchange, press.tournament))


async def _join(exchange: Exchange, event: Tournament) -> None:
    new = await exchange.club.tournaments.join(event, exchange.visitor)
    waiting = event.state is State.SCHEDULED
    text = f"You are {'' if new else 'already '}in **{plain(event.terms.name)}**."
    if waiting:
        text += f" It starts {deadline_text(event.starts_at)}."
    await exchange.send(Message(text, buttons(event, join=False, play=not waiting)))


@tournament.command(description="Withdraw from a tournament")
@app_commands.describe(name="Which tournament")
@app_commands.autocomplete(name=offer_tournaments)
async def leave(interaction: Interaction, name: str | None = None) -> None:
    async with answering(interaction) as exchange:
        event = await exchange.club.tournaments.own(exchange.visitor, name, only_if_obvious=True)
        await exchange.club.tournaments.leave(event, exchange.player)
        way_back = (
            "You can join again while entry is open."
            if takes_entries(event)
            else "You won't be paired again."
        )
        await exchange.send(Message(f"You have left **{plain(event.terms.name)}**. {way_back}"))


@tournament.command(description="Play your next deal (and join, if entry is open)")
@app_commands.describe(name=WHICH, deal="Which deal of the round (by default, your next)")
@app_commands.autocomplete(name=offer_tournaments)
async def play(interaction: Interaction, name: str | None = None, deal: int | None = None) -> None:
    async with answering(interaction) as exchange:
        await play_in(exchange, await exchange.club.tournaments.own(exchange.visitor, name), deal)


@handles(button_ids.PlayTournament)
async def play_pressed(exchange: Exchange, press: button_ids.PlayTournament) -> None:
    await play_in(exchange, await _pressed(exchange, press.tournament))


@handles(button_ids.PickDeal)
async def deal_picked(exchange: Exchange, press: button_ids.PickDeal) -> None:
    await play_in(exchange, await _pressed(exchange, press.tournament), int(exchange.chosen))


@handles(button_ids.ResumeTournament)
async def resume_pressed(exchange: Exchange, press: button_ids.ResumeTournament) -> None:
    event = await exchange.club.tournaments.resumed(exchange.visitor, press.guild, press.tournament)
    await play_in(exchange, event)


async def play_in(exchange: Exchange, event: Tournament, number: int | None = None) -> None:
    seat = await exchange.club.tournaments.play(event, exchange.visitor, number)
    if isinstance(seat, Idle):
        here = exchange.visitor.guild_id == event.guild_id
        await exchange.send(
            Message(
                f"**{plain(event.terms.name)}**: {marked_up(seat.why)}",
                buttons(event, join=False, play=False) if here else None,
            )
        )
    else:
        await send_table(exchange, Turn(seat))


@tournament.command(description="A tournament's standings, pairings or bracket")
@app_commands.describe(name=WHICH)
@app_commands.autocomplete(name=offer_tournaments)
async def standings(interaction: Interaction, name: str | None = None) -> None:
    async with answering(interaction) as exchange:
        events = exchange.club.tournaments
        event = await events.named(server_of(exchange.visitor), name, has_standings)
        sheet = await events.scoresheet(event, exchange.player)
        await exchange.send(await standings_message(sheet, exchange.player))


@tournament.command(name="list", description="This server's tournaments")
async def list_command(interaction: Interaction) -> None:
    async with answering(interaction) as exchange:
        listed = await exchange.club.tournaments.listed(server_of(exchange.visitor))
        rows = [
            f"**{plain(each.terms.name)}** · "
            f"{each.state}\n-# {each.terms.format.capitalize()}, {deals_text(each.terms)}, "
            f"<t:{int(each.starts_at.timestamp())}:f>"
            for each in listed[:_LISTED]
        ]
        nothing = "None yet. An organiser can `/tournament create` one."
        await exchange.send(
            Message(lines("## Tournaments", *rows or [nothing], await trouble_note(exchange)))
        )
