"""The chat's released functions, made from today's."""

from dataclasses import replace
from datetime import datetime
from operator import attrgetter

import discord
from discord.app_commands import Choice

from bot.chat.interactions.exchange import Exchange, host_of
from bot.chat.interactions.options import games_of
from bot.chat.messages.components import Message, Picture
from bot.chat.messages.phrases import deadline_text
from bot.chat.posts.outbox import Sender
from bot.chat.tournaments import standings
from bot.chat.tournaments.formats import view_of
from bot.chat.tournaments.formats.duel import DuelView
from bot.chat.tournaments.formats.knockout import KnockoutView
from bot.chat.tournaments.formats.view import TableView
from bot.club import Club
from bot.club.rankings.boards import is_hidden
from bot.club.tournaments.scoresheet import Round, Scoresheet
from bot.model.tournaments import Tournament
from bot.scoring.matches import Match

GAME_CHOICES = [Choice(name=rules.name, value=rules.key) for rules in games_of("both")]
GAME_OR_BOTH = [*GAME_CHOICES, Choice(name="both", value="both")]

door = property(attrgetter("admission"))


def wake_timekeeper(self: Exchange) -> None:
    host_of(self.interaction).timekeeper._deadline_changed()


async def organisers_server(exchange: Exchange) -> int:
    return (await exchange.club.servers.organised_by(exchange.visitor)).guild_id


def announcement(tournament: Tournament, closes_at: datetime | None) -> Message:
    when = f"Open now. Closes {deadline_text(closes_at)}." if closes_at else None
    return view_of(tournament).announcement(tournament, when)


def round_name(sheet: Scoresheet) -> str:
    return view_of(sheet.tournament).stage(sheet)


async def round_post(sheet: Scoresheet) -> Message:
    return await view_of(sheet.tournament).round_post(sheet.seen_by(None))


def outcome(sheet: Scoresheet) -> str:
    return view_of(sheet.tournament).outcome(sheet)


async def result_post(sheet: Scoresheet) -> Message:
    return await view_of(sheet.tournament).result(sheet)


async def duel_result(club: Club, sheet: Scoresheet) -> Message:
    return await DuelView().result_post(club, sheet)


async def standings_message(sheet: Scoresheet, reader: int, wanted: int = 0) -> Message:
    return await standings.standings_message(sheet.seen_by(reader), reader, wanted)


def hidden(sheet: Scoresheet, played: Round) -> bool:
    return is_hidden(played.fixtures[0], sheet.now)


def table_rows(sheet: Scoresheet, reader: int | None = None) -> dict[int, str]:
    view = view_of(sheet.tournament)
    return view.table(sheet, reader) if isinstance(view, TableView) else {}


def match_text(sheet: Scoresheet, played: Round, match: Match, reader: int | None = None) -> str:
    return view_of(sheet.tournament).match_text(
        sheet, replace(played, hidden=hidden(sheet, played)), match, reader
    )


def bracket_length(sheet: Scoresheet) -> int:
    return KnockoutView().picture_pages(sheet)


async def bracket(sheet: Scoresheet, page: int = 0) -> Picture:
    return await KnockoutView().picture(sheet, page)


async def deliver(client: discord.Client, club: Club) -> bool:
    return await Sender(client, club).deliver()
