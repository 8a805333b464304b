"""`/review` and `/replay`."""

import asyncio
from functools import partial
from typing import Literal

from discord import Interaction, app_commands

from bot.chat import presses
from bot.chat.exchange import Exchange, answering
from bot.chat.layout import Download, Message, Picture, button, lines, row
from bot.chat.phrases import fixture_title, result_text
from bot.chat.picking import named_game, offering
from bot.chat.plain import name_text
from bot.chat.reviews import review_text, turning_point
from bot.chat.routing import handles
from bot.club import Club
from bot.club.archive import Review
from bot.club.refusals import NoOpenGame
from bot.club.tables import Attempt, Fixture
from bot.display.pictures import Style, picture
from bot.display.replays import animation
from bot.display.text import alt_text, spelled_out, spoken_table
from bot.scoring.places import Result
from bot.solitaire.moves import DEAL
from bot.solitaire.records import Record
from bot.solitaire.tapping import Selection

_WHICH_GAME = "Which game (by default, your last)"


async def _past_games(club: Club, player_id: int, limit: int) -> list[Attempt]:
    return await club.archive.games_of(player_id, limit)


async def _chosen(exchange: Exchange, typed: str | None) -> Attempt:
    """Without a name: the current game if it can be looked back on, or else the last that can."""
    if typed is not None:
        return await named_game(exchange, _past_games, typed, "past")
    try:
        current = await exchange.club.tables.find(exchange.player)
    except NoOpenGame:
        raise NoOpenGame("You have no game to look back on yet.") from None
    sealed = current.attempt.fixture.sealed(exchange.club.clock())
    past = [] if current.ending and not sealed else await _past_games(exchange.club, exchange.player, 1)
    return past[0] if past else current.attempt


@app_commands.command(description="Where a finished game was lost, or where its moves went")
@app_commands.describe(game=_WHICH_GAME)
@app_commands.autocomplete(game=offering(_past_games))
async def review(interaction: Interaction, game: str | None = None) -> None:
    async with answering(interaction) as exchange:
        await _review(exchange, await _chosen(exchange, game))


@handles(presses.ReviewGame)
async def review_game(exchange: Exchange, press: presses.ReviewGame) -> None:
    await _review(exchange, (await exchange.club.tables.find(exchange.player, press.attempt)).attempt)


async def _review(exchange: Exchange, attempt: Attempt) -> None:
    async with exchange.at_leisure(new_message=True):
        found = await exchange.club.archive.review(attempt)
        text = lines(f"Review of {fixture_title(attempt.fixture)}", review_text(found))
        await exchange.send(
            Message(
                spelled_out(text) if attempt.preferences.text_only else text,
                await asyncio.to_thread(_turning_point_picture, attempt, found),
                row(
                    button("Replay mine", presses.ReplayGame(attempt.id)),
                    button("Replay par", presses.ReplayBest(attempt.fixture.id, "par"))
                    if found.par
                    else None,
                ),
            )
        )


def _turning_point_picture(attempt: Attempt, found: Review) -> Picture | str | None:
    if (point := turning_point(found)) is None:
        return None
    played, better = point
    position, preferences = found.record.start.after(found.record.moves[:played]), attempt.preferences
    if preferences.text_only:
        return spoken_table(position)
    word = "Next" if played == len(found.record.moves) else "Better"
    data = picture(
        position,
        caption=f"{word}: deal" if better == DEAL else f"{word} move",
        moves=played,
        last=None,
        selection=None if better == DEAL else Selection(better.source),
        targets=[better.target],
        style=Style(two_rows=preferences.two_rows, four_colours=preferences.four_colours),
    )
    return Picture(
        f"review-{attempt.id}-{played}.png", data, alt_text(position), partial(spoken_table, position)
    )


@app_commands.command(description="Watch a finished game, and get its record")
@app_commands.describe(
    line="Whose moves: mine (the default), this server's winner's, or par", game=_WHICH_GAME
)
@app_commands.autocomplete(game=offering(_past_games))
async def replay(
    interaction: Interaction, line: Literal["mine", "winner", "par"] = "mine", game: str | None = None
) -> None:
    async with answering(interaction) as exchange:
        await _replay(exchange, await _chosen(exchange, game), line)


@handles(presses.ReplayGame)
async def replay_game(exchange: Exchange, press: presses.ReplayGame) -> None:
    await _replay(exchange, (await exchange.club.tables.find(exchange.player, press.attempt)).attempt, "mine")


@handles(presses.ReplayBest)
async def replay_best(exchange: Exchange, press: presses.ReplayBest) -> None:
    fixture = await exchange.club.lobby.fixture(press.fixture, exchange.visitor.guild_id)
    await _replay_best(exchange, fixture, press.line)


@handles(presses.PickReplay)
async def replay_picked(exchange: Exchange, _: presses.PickReplay) -> None:
    await replay_best(exchange, presses.ReplayBest(int(exchange.chosen), "winner"))


async def _replay(exchange: Exchange, attempt: Attempt, line: str) -> None:
    # Asked for first in any case: the best lines of a practice game in play would be unmarked hints.
    record = await exchange.club.archive.record(attempt)
    if line != "mine":
        await _replay_best(exchange, attempt.fixture, line)
        return
    async with exchange.at_leisure(new_message=True):
        await _show(exchange, attempt.fixture, record, "Your game", f"game-{attempt.id}")


async def _replay_best(exchange: Exchange, fixture: Fixture, line: str) -> None:
    archive = exchange.club.archive
    async with exchange.at_leisure(new_message=True):
        if line == "par":
            whose, record = "The par line", await archive.par_record(fixture, exchange.player)
        else:
            name, record = await archive.winner(fixture, exchange.visitor)
            whose = f"The best game here, by {name_text(name)}"
        await _show(exchange, fixture, record, whose, f"{line}-{fixture.id}")


async def _show(exchange: Exchange, fixture: Fixture, record: Record, whose: str, name: str) -> None:
    data = await exchange.club.errands.run(exchange.player, partial(animation, record, "Replay"))
    end = record.replay()
    outcome = result_text(Result(end.won, end.home, len(record.moves)))
    text = record.to_json()
    await exchange.send(
        Message(
            lines(fixture_title(fixture), f"{whose}: {outcome}."),
            Picture(f"{name}.gif", data, f"An animated replay of {record.rules.name}: {outcome}."),
            Download(f"{name}.json", text.encode()),
            "-# `samedeal replay` reads the record.",
        )
    )
