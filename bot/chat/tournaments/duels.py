"""`/duel`: the challenge, its buttons and its result."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Literal

import discord
from discord import ButtonStyle, Interaction, app_commands

from bot.chat.interactions.exchange import Exchange, answering
from bot.chat.interactions.options import GAME_OR_BOTH, games_of
from bot.chat.interactions.routing import handles
from bot.chat.messages import button_ids
from bot.chat.messages.components import Item, Message, button, lines, row
from bot.chat.messages.escaping import name_text
from bot.chat.messages.phrases import deadline_text, result_text
from bot.chat.posts.channels import posting_channel
from bot.chat.tournaments.announcements import deals_text
from bot.club import Club
from bot.club.refusals import Refusal
from bot.club.times import read_duration, spell_duration
from bot.club.tournaments.duels import DuelOpen
from bot.club.tournaments.scoresheet import Scoresheet
from bot.model.players import Visitor
from bot.model.tournaments import State, Terms, Tournament
from bot.scoring.places import Result
from bot.solitaire.rules import Rules


@app_commands.command(description="Challenge a member to the same fresh deal, or the best of three")
@app_commands.describe(
    opponent="Whom to challenge",
    game="Which game (by default, Caprice)",
    deals="1, or the best of 3",
    duration="How long you both have once it is accepted (by default, 1 day)",
)
@app_commands.choices(game=GAME_OR_BOTH)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
async def duel(
    interaction: Interaction,
    opponent: discord.Member,
    game: str = "",
    deals: Literal[1, 3] = 1,
    duration: str = "1 day",
) -> None:
    async with answering(interaction) as exchange:
        if opponent.bot:
            raise Refusal("Bots don't play. The house does, in every daily: `/play`.")
        games = games_of(game) if game else games_of(game)[:1]
        rival = Visitor(opponent.id, interaction.guild_id, opponent.display_name)
        await _challenge(exchange, rival, games, deals, read_duration(duration))


def _contest_text(terms: Terms) -> str:
    return ("the best of " if terms.deals > 1 else "") + deals_text(terms)


def _play(duel: Tournament) -> Item | None:
    return row(button("Play", button_ids.PlayTournament(duel.id), ButtonStyle.primary))


async def _challenge(
    exchange: Exchange, rival: Visitor, games: Sequence[Rules], deals: int, duration: timedelta
) -> None:
    duels, channel_id = exchange.club.duels, posting_channel(exchange.interaction)
    try:
        made = await duels.challenge(exchange.visitor, rival, channel_id, games, deals, duration)
    except DuelOpen as refusal:
        await exchange.send(
            Message(str(refusal), _play(refusal.duel) if refusal.duel.state is State.RUNNING else None)
        )
        return
    exchange.wake_timekeeper()
    record = await _head_to_head(exchange.club, made.guild_id, exchange.visitor, rival)
    await exchange.send(
        Message(
            lines(
                f"⚔️ <@{rival.player_id}>, {name_text(exchange.visitor.name)} challenges you to "
                f"{_contest_text(made.terms)}.",
                f"You would both have {spell_duration(duration)}. "
                f"The challenge lapses {deadline_text(made.starts_at)}.",
                record,
            ),
            row(
                button("Accept", button_ids.AnswerDuel(made.id, 1), ButtonStyle.success),
                button("Decline", button_ids.AnswerDuel(made.id, 0)),
            ),
            ping_user=rival.player_id,
        ),
        public=True,
    )


@handles(button_ids.AnswerDuel)
async def answer(exchange: Exchange, press: button_ids.AnswerDuel) -> None:
    club = exchange.club
    await exchange.defer()  # the deals may have to be waited for, and the challenge is what gets redrawn
    found = await club.tournaments.find(exchange.visitor.guild_id, press.tournament)
    sheet = await club.tournaments.sheet(
        await club.duels.answer(found, exchange.player, accept=bool(press.accept))
    )
    exchange.wake_timekeeper()
    title = "⚔️ " + " v ".join(f"**{name_text(each.name)}**" for each in sheet.entrants.values())
    if sheet.tournament.state is State.RUNNING:
        closes = deadline_text(sheet.rounds[0].contest.closes_at)
        text = f"{title}: {_contest_text(found.terms)}. Closes {closes}, or once it is decided."
        await exchange.replace(Message(text, _play(found)))
        if found.state is State.SCHEDULED:  # an edit tells nobody, and the clock is running
            challenger = next(iter(sheet.entrants))
            news = f"<@{challenger}>, {name_text(exchange.visitor.name)} has accepted. It closes {closes}."
            await exchange.send(Message(news, _play(found), ping_user=challenger), public=True)
    elif sheet.rounds:
        await exchange.replace(Message(f"{title}: this duel is over."))
    else:
        why = "lapsed" if club.clock() >= found.starts_at else "been called off"
        await exchange.replace(Message(f"{title}: the challenge has {why}."))


@handles(button_ids.Rematch)
async def rematch(exchange: Exchange, press: button_ids.Rematch) -> None:
    last = await exchange.club.tournaments.find(exchange.visitor.guild_id, press.tournament)
    others = [each for each in await exchange.club.duels.sides(last) if each.player_id != exchange.player]
    if len(others) != 1:
        raise Refusal("A rematch is for the two who played. Start your own with `/duel`.")
    rival = Visitor(others[0].player_id, last.guild_id, others[0].name)
    await _challenge(exchange, rival, last.terms.games, last.terms.deals, last.terms.duration)


async def duel_result(club: Club, sheet: Scoresheet) -> Message:
    event, played = sheet.tournament, sheet.rounds[0]
    sides = [Visitor(each.player_id, event.guild_id, each.name) for each in sheet.entrants.values()]
    if sheet.entrants[sides[1].player_id].champion:
        sides.reverse()
    first, second = (name_text(each.name) for each in sides)
    score = "–".join(map(str, sorted(played.score(played.matches[0]), reverse=True)))
    won = sheet.entrants[sides[0].player_id].champion

    def deal_text(index: int) -> str:
        results = [played.results[index].get(each.player_id) for each in sides]
        both = "; ".join(map(_side_text, (first, second), results))
        return f"▫️ {played.fixtures[index].deal.rules.name}: {both if any(results) else 'not played'}"

    return Message(
        lines(
            f"⚔️ **{first}** beat {second}, {score}." if won else f"⚔️ {first} and {second} drew.",
            *map(deal_text, range(len(played.fixtures))),
            await _head_to_head(club, event.guild_id, *sides),
        ),
        row(
            button("Rematch", button_ids.Rematch(event.id), ButtonStyle.primary),
            button("Deals", button_ids.ShowDeals(event.id, 0)),
        ),
    )


def _side_text(name: str, result: Result | None) -> str:
    if result is None:
        return f"{name} did not play"
    return f"{name} {'' if result.won else 'got '}{result_text(result)}"


async def _head_to_head(club: Club, guild_id: int, first: Visitor, second: Visitor) -> str | None:
    record = await club.duels.record(guild_id, first.player_id, second.player_id)
    if not record.wins + record.losses + record.draws:
        return None
    drawn = f", {record.draws} drawn" if record.draws else ""
    return (
        f"-# Head to head: {name_text(first.name)} {record.wins}, {name_text(second.name)} "
        f"{record.losses}{drawn}."
    )
