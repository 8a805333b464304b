"""What a tournament's posts say."""

from datetime import UTC, datetime

from bot.chat.messages.components import Message, lines
from bot.chat.messages.escaping import name_text, plain
from bot.chat.messages.phrases import deadline_text
from bot.chat.tournaments.duels import answered_challenge
from bot.chat.tournaments.formats import view_of
from bot.club import Club
from bot.model.posts import Kind, Post
from bot.model.tournaments import State


async def tournament_post(club: Club, post: Post, guild_id: int) -> Message | None:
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
