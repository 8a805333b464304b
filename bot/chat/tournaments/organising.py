"""`/tournament`, for organisers: create, extend, cancel and void."""

from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.chat.interactions.exchange import Exchange, answering
from bot.chat.interactions.options import game_option, games_of, offer_game_lists
from bot.chat.messages.components import Message, lines
from bot.chat.messages.escaping import name_text, plain
from bot.chat.messages.phrases import counted, deadline_text, long_day_text
from bot.chat.posts.channels import posting_channel, trouble_note
from bot.chat.tournaments.entering import offer_tournaments, tournament
from bot.club.line_ups import read_games
from bot.club.refusals import Refusal
from bot.club.times import read_duration, read_start
from bot.club.tournaments.entering import has_begun
from bot.club.tournaments.formats import format_of
from bot.club.tournaments.organising import Organiser
from bot.model.tournaments import MAX_ENTRANTS, Format, State, Terms, Tournament

_EVERY = {"daily": 1, "weekly": 7}


async def _done(exchange: Exchange, text: str) -> None:
    await exchange.send(Message(lines(text, await trouble_note(exchange))))


@game_option(both=True)
@tournament.command(description="Start a tournament in this channel (organisers)")
@app_commands.describe(
    name="What to call it",
    game="Which game, or both (Caprice and Napoleon's Shoulder) in turn",
    deals="How many deals (in each round of a knockout or Swiss)",
    duration="How long it, or each round, lasts: 2h, 90 min, 1d12h, 3 days",
    format="duplicate (the default), knockout or swiss",
    start="Like friday 8pm, 2027-01-09 18:00 or in 2h. In this server's time zone, unless you add one",
    repeat="Run it again at the same time",
    blind="Hide results until the close",
    role="Only members with this role may enter",
    min_account_age="In days",
    cap="The most entrants",
    more_games="Others to take turns with it. Like: klondike, frog",
    rounds="Of a Swiss event (by default, enough to find one winner)",
)
@app_commands.autocomplete(more_games=offer_game_lists)
async def create(
    interaction: Interaction,
    name: str,
    game: str,
    deals: Range[int, 1, 24],
    duration: str,
    format: Literal["duplicate", "knockout", "swiss"] = "duplicate",
    start: str | None = None,
    repeat: Literal["daily", "weekly"] | None = None,
    blind: bool = False,
    role: discord.Role | None = None,
    min_account_age: Range[int, 0, 3650] = 0,
    cap: Range[int, 2, 256] = MAX_ENTRANTS,
    rounds: Range[int, 1, 15] | None = None,
    more_games: str | None = None,
) -> None:
    async with answering(interaction) as exchange:
        club, organiser = exchange.club, await exchange.club.organiser(exchange.visitor)
        guild_id = organiser.guild_id
        terms = Terms(
            name,
            Format(format),
            tuple(dict.fromkeys(games_of(game) + (() if more_games is None else read_games(more_games)))),
            deals,
            read_duration(duration),
            rounds=rounds,
            every_days=_EVERY[repeat] if repeat else None,
            blind=blind,
            role_id=role.id if role and not role.is_default() else None,
            min_age_days=min_account_age,
            cap=cap,
        )
        starts_at = (
            None if start is None else read_start(start, club.clock(), await club.servers.zone(guild_id))
        )
        created = await organiser.create(posting_channel(interaction), terms, starts_at)
        when = (
            "opens now" if created.starts_at <= club.clock() else f"starts {deadline_text(created.starts_at)}"
        )
        await _done(
            exchange,
            f"**{plain(created.terms.name)}** {when}. Its announcement is on its way to this channel.",
        )


async def _to_change(exchange: Exchange, name: str | None) -> tuple[Organiser, Tournament]:
    organiser = await exchange.club.organiser(exchange.visitor)
    return organiser, await exchange.club.tournaments.named(organiser.guild_id, name, only_if_obvious=True)


@tournament.command(description="Put off a tournament's close, or its start (organisers)")
@app_commands.describe(duration="By how long: 2h, 90 min, 1 day", name="Which tournament")
@app_commands.autocomplete(name=offer_tournaments)
async def extend(interaction: Interaction, duration: str, name: str | None = None) -> None:
    async with answering(interaction) as exchange:
        organiser, event = await _to_change(exchange, name)
        deadline = await organiser.extend(event, read_duration(duration))
        what = "starts" if event.state is State.SCHEDULED else "closes"
        await _done(exchange, f"**{plain(event.terms.name)}** now {what} {deadline_text(deadline)}.")


@tournament.command(description="End a tournament with no result, and stop it repeating (organisers)")
@app_commands.describe(name="Which tournament")
@app_commands.autocomplete(name=offer_tournaments)
async def cancel(interaction: Interaction, name: str | None = None) -> None:
    async with answering(interaction) as exchange:
        organiser, event = await _to_change(exchange, name)
        await organiser.cancel(event)
        series = ", and won't repeat" if event.terms.every_days else ""
        await _done(exchange, f"**{plain(event.terms.name)}** is cancelled{series}.")


@game_option()
@tournament.command(description="Strike out a player's result in this server, for good (organisers)")
@app_commands.describe(
    player="Whose",
    reason="Why. It is posted in this channel",
    name="Which tournament (needed if they have been in several lately)",
    round="Which round (by default, the latest)",
    deal="Only this deal (by default, all of the round's)",
    daily="In place of a tournament, the daily of this day: today, yesterday, 2027-01-09",
    duel_with="In place of a tournament, their latest duel with this member",
    game="Only this game",
    remove="Also put them out of the tournament, even before it starts",
)
@app_commands.autocomplete(name=offer_tournaments)
async def void(
    interaction: Interaction,
    player: discord.User,
    reason: str,
    name: str | None = None,
    round: Range[int, 1, 15] | None = None,
    deal: Range[int, 1, 24] | None = None,
    daily: str | None = None,
    duel_with: discord.User | None = None,
    game: str = "",
    remove: bool = False,
) -> None:
    async with answering(interaction) as exchange:
        club, organiser = exchange.club, await exchange.club.organiser(exchange.visitor)
        guild_id = organiser.guild_id
        if (daily is not None and (name or round or deal or duel_with)) or (duel_with and name):
            raise Refusal("Give just one of `daily`, `duel_with`, or a tournament's `name` and `round`.")
        channel_id, who = posting_channel(interaction), name_text(await exchange.name_of(player))
        if daily is None:
            event = await (
                club.duels.latest(guild_id, player.id, duel_with.id)
                if duel_with
                else organiser.to_void_in(name, player.id, remove=remove)
            )
            where = f"**{plain(event.terms.name)}** of <t:{int(event.starts_at.timestamp())}:D>"
            if duel_with:
                where = f"their duel with {name_text(await exchange.name_of(duel_with))}"
            if remove and not has_begun(event):
                await organiser.voids.remove(player.id, reason, event, channel_id)
                await _done(exchange, f"{who} is out of {where}, and can't join it again.")
                return
            fixtures = await organiser.voids.deals_of(event, round, deal)
            drawn = format_of(event).in_rounds
        else:
            day = await club.dailies.named(daily)
            fixtures, drawn, where = (
                [*day.with_puzzle, *day.others],
                False,
                f"the daily of {long_day_text(day.contest.day)}",
            )
        if not (fixtures := [each for each in fixtures if game in ("", each.deal.rules.key)]):
            raise Refusal("None of those deals is of that game. Leave `game` out.")
        count = await organiser.voids.strike_out(player.id, reason, fixtures, channel_id, remove=remove)
        if not count:
            await _done(exchange, f"{who} is out of {where}. They had no result left to strike out there.")
            return
        await _done(
            exchange,
            f"Struck out {counted(count, 'result')} of {who} in {where}, in this server only. "
            "Standings, titles and ratings are worked out again without it."
            + (" A round that is already paired stays as it was drawn." if drawn else "")
            + (" They are out of the tournament." if remove and daily is None else ""),
        )
