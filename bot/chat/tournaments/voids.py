"""`/tournament void`: striking out results."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.chat.interactions.confirming import Question, deed
from bot.chat.interactions.exchange import Exchange, answering
from bot.chat.interactions.options import game_option
from bot.chat.messages.escaping import name_text
from bot.chat.messages.phrases import counted, long_day_text
from bot.chat.posts.channels import posting_channel
from bot.chat.tournaments.entering import offer_tournaments, tournament
from bot.chat.tournaments.organising import done, event_text
from bot.chat.tournaments.roster import ask_to_remove
from bot.club.refusals import Refusal
from bot.club.tournaments.entering import has_begun
from bot.club.tournaments.formats import format_of
from bot.club.tournaments.voids import read_reason
from bot.model.contests import Fixture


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
    round: Range[int, 1, 52] | None = None,
    deal: Range[int, 1, 24] | None = None,
    daily: str | None = None,
    duel_with: discord.User | None = None,
    game: str = "",
    remove: bool = False,
) -> None:
    async with answering(interaction) as exchange:
        club, organiser = exchange.club, await exchange.club.organiser(exchange.visitor)
        if (daily is not None and (name or round or deal or duel_with)) or (duel_with and name):
            raise Refusal("Give just one of `daily`, `duel_with`, or a tournament's `name` and `round`.")
        channel_id, who = posting_channel(interaction), name_text(await exchange.name_of(player))
        if daily is not None:
            day = await club.dailies.named(daily)
            fixtures = _of_game([*day.with_puzzle, *day.others], game)
            count = await organiser.voids.strike_out(player.id, reason, fixtures, channel_id)
            await done(exchange, _struck_out(count, who, f"the daily of {long_day_text(day.contest.day)}"))
            return
        if duel_with:
            event = await club.duels.latest(organiser.guild_id, player.id, duel_with.id)
            where = f"their duel with {name_text(await exchange.name_of(duel_with))}"
        else:
            event = await organiser.to_void_in(name, player.id, remove=remove)
            where = event_text(event)
        if remove and not has_begun(event):
            await ask_to_remove(exchange, event, player, reason, sure=name or duel_with)
            return
        fixtures = _of_game(await organiser.voids.deals_of(event, round, deal), game)
        assert fixtures[0].stage
        number = fixtures[0].stage.round  # the latest may be another by the time of the answer
        question = Question(
            f"Strike out {who} on {counted(len(fixtures), 'deal')} of {where}"
            + (f", round {number}" if format_of(event).in_rounds else "")
            + (", and put them out of it" if remove else "")
            + "? It can't be taken back.",
            "Strike out",
            about=player.id,
        )
        await question.unless(
            name or duel_with,
            exchange,
            strike_out,
            event.id,
            number,
            [each.id for each in fixtures],
            player.id,
            read_reason(reason),
            who,
            where,
            remove=remove,
        )


@deed
async def strike_out(
    exchange: Exchange,
    tournament_id: int,
    number: int,
    chosen: list[int],
    player_id: int,
    reason: str,
    who: str,
    where: str,
    *,
    remove: bool,
) -> None:
    organiser = await exchange.club.organiser(exchange.visitor)
    event = await exchange.club.tournaments.find(organiser.guild_id, tournament_id)
    fixtures = [each for each in await organiser.voids.deals_of(event, number, None) if each.id in chosen]
    channel_id = posting_channel(exchange.interaction)
    if not (
        count := await organiser.voids.strike_out(player_id, reason, fixtures, channel_id, remove=remove)
    ):
        await done(exchange, f"{who} is out of {where}. They had no result left to strike out there.")
        return
    drawn = format_of(event).in_rounds and format_of(event).paired
    await done(
        exchange,
        _struck_out(count, who, where)
        + (" A round that is already paired stays as it was drawn." if drawn else "")
        + (" They are out of the tournament." if remove else ""),
    )


def _of_game(fixtures: list[Fixture], game: str) -> list[Fixture]:
    if not (chosen := [each for each in fixtures if game in ("", each.deal.rules.key)]):
        raise Refusal("None of those deals is of that game. Leave `game` out.")
    return chosen


def _struck_out(count: int, who: str, where: str) -> str:
    return (
        f"Struck out {counted(count, 'result')} of {who} in {where}, in this server only. "
        "Standings, titles and ratings are worked out again without it."
    )
