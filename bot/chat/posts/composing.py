"""What each post says. It is written as it is sent, and dropped if events have overtaken it."""

from datetime import UTC, date, datetime

from bot.chat.messages.components import Message, lines
from bot.chat.messages.escaping import name_text, plain
from bot.chat.messages.phrases import counted, deadline_text, fixture_title, occasion_text
from bot.chat.posts.cards import daily_card
from bot.chat.posts.recap import recap_post
from bot.chat.posts.reminders import reminder_post
from bot.chat.posts.tomorrow import tomorrow_post
from bot.chat.posts.welcome import welcome_post
from bot.chat.rankings.seasons import season_post
from bot.chat.tournaments.duels import answered_challenge
from bot.chat.tournaments.formats import view_of
from bot.club import Club
from bot.model.posts import Kind, Post
from bot.model.tournaments import State


async def compose(club: Club, post: Post) -> Message | None:
    if post.kind is Kind.TOMORROW:
        return await tomorrow_post(club, post.address)
    if post.guild_id is None:
        return await reminder_post(club, post.subject[0], post.address)
    if post.kind is Kind.WELCOME:
        return welcome_post()
    if post.kind is Kind.CARD:
        day = await club.cards.of(post)
        return await daily_card(day, club.clock()) if day else None
    if post.kind is Kind.RECAP:
        recap = await club.recaps.of(post.guild_id, date.fromordinal(post.subject[0]))
        return recap_post(recap, (await club.servers.find(post.guild_id)).ping_role_id)
    if post.kind in (Kind.SEASON, Kind.NEW_SEASON_RESULT):
        month = date.fromordinal(post.subject[0])
        ladder = await club.ledger.season_of(post.guild_id, month)
        champions = await club.ledger.champions(post.guild_id, month)
        return season_post(ladder, month, champions, changed=post.kind is Kind.NEW_SEASON_RESULT)
    if post.kind is Kind.VOID:
        return await _void(club, post.guild_id, *post.subject)
    return await _about_tournament(club, post, post.guild_id)


async def _about_tournament(club: Club, post: Post, guild_id: int) -> Message | None:
    tournament = await club.tournaments.find(guild_id, post.subject[0])
    name = f"**{plain(tournament.terms.name)}**"
    if post.kind is Kind.CANCELLATION:
        return Message(f"{name} has been cancelled. It has no champion, and counts for nobody's rating.")
    if post.kind is Kind.EXTENSION:
        deadline = datetime.fromtimestamp(post.subject[1], UTC)
        what = "now starts" if tournament.state is State.SCHEDULED else "has been extended, and closes"
        return Message(f"{name} {what} {deadline_text(deadline)}.") if deadline > club.clock() else None
    if post.kind is Kind.ANNOUNCEMENT:
        return view_of(tournament).announcement(tournament) if tournament.state is State.SCHEDULED else None
    if post.kind is Kind.REMOVAL:
        return await _removal(club, guild_id, name, *post.subject)
    sheet = await club.tournaments.scoresheet(tournament)
    if post.kind is Kind.CHALLENGE:
        return answered_challenge(sheet)
    if post.kind is Kind.NEW_RESULT:
        return await view_of(tournament).new_result_post(club, sheet)
    if post.kind is Kind.ROUND:
        current = tournament.state is State.RUNNING and len(sheet.rounds) == post.subject[1]
        return await view_of(tournament).round_post(sheet) if current else None
    return await view_of(tournament).result_post(club, sheet)


async def _void(club: Club, guild_id: int, fixture_id: int, player_id: int, count: int) -> Message | None:
    if (strike := await club.strikes.of(guild_id, fixture_id, player_id)) is None:
        return None
    fixture = strike.fixture
    where = occasion_text(fixture.contest) if count > 1 and fixture.contest else fixture_title(fixture)
    return Message(
        lines(
            f"**Struck out:** {counted(count, 'result')} of {name_text(strike.player)} in {where}.",
            f"Reason, from {name_text(strike.organiser)}: {plain(strike.void.reason)}",
        )
    )


async def _removal(
    club: Club, guild_id: int, name: str, tournament_id: int, player_id: int
) -> Message | None:
    if (removal := await club.strikes.removal(guild_id, tournament_id, player_id)) is None:
        return None
    return Message(
        lines(
            f"**Removed:** {name_text(removal.player)} is out of {name}.",
            f"Reason, from {name_text(removal.organiser)}: {plain(removal.reason)}",
        )
    )
