"""`/replay`."""

from functools import partial
from typing import Literal

from discord import Interaction, app_commands

from bot.chat.interactions.exchange import Exchange, answering
from bot.chat.interactions.routing import handles
from bot.chat.messages import button_ids
from bot.chat.messages.components import Download, Message, Picture, lines
from bot.chat.messages.escaping import name_text
from bot.chat.messages.phrases import fixture_title, result_text
from bot.chat.play.picking import WHICH_GAME, offering, past_game, past_games
from bot.display.replays import animation
from bot.model.attempts import Attempt
from bot.model.contests import Fixture
from bot.scoring.places import Result
from bot.solitaire.records import Record


@app_commands.command(description="Watch a finished game, and get its record")
@app_commands.describe(
    line="Whose moves: mine (the default), this server's winner's, or par", game=WHICH_GAME
)
@app_commands.autocomplete(game=offering(past_games))
async def replay(
    interaction: Interaction, line: Literal["mine", "winner", "par"] = "mine", game: str | None = None
) -> None:
    async with answering(interaction) as exchange:
        await _replay(exchange, await past_game(exchange, game), line)


@handles(button_ids.ReplayGame)
async def replay_game(exchange: Exchange, press: button_ids.ReplayGame) -> None:
    await _replay(exchange, (await exchange.club.tables.find(exchange.player, press.attempt)).attempt, "mine")


@handles(button_ids.ReplayBest)
async def replay_best(exchange: Exchange, press: button_ids.ReplayBest) -> None:
    fixture = await exchange.club.lobby.fixture(press.fixture, exchange.visitor.guild_id)
    await _replay_best(exchange, fixture, press.line)


@handles(button_ids.PickReplay)
async def replay_picked(exchange: Exchange, _: button_ids.PickReplay) -> None:
    await replay_best(exchange, button_ids.ReplayBest(int(exchange.chosen), "winner"))


async def _replay(exchange: Exchange, attempt: Attempt, line: str) -> None:
    if line != "mine":
        await _replay_best(exchange, attempt.fixture, line)
        return
    record = await exchange.club.replays.record(attempt)
    async with exchange.at_leisure(new_message=True):
        await _show(exchange, attempt.fixture, record, "Your game", f"game-{attempt.id}")


async def _replay_best(exchange: Exchange, fixture: Fixture, line: str) -> None:
    replays = exchange.club.replays
    async with exchange.at_leisure(new_message=True):
        if line == "par":
            whose, record = "The par line", await replays.par_record(fixture, exchange.player)
        else:
            name, record = await replays.winner(fixture, exchange.visitor)
            whose = f"The best game here, by {name_text(name)}"
        await _show(exchange, fixture, record, whose, f"{line}-{fixture.id}")


async def _show(exchange: Exchange, fixture: Fixture, record: Record, whose: str, name: str) -> None:
    data = await exchange.club.solver_queue.run(exchange.player, partial(animation, record, "Replay"))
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
