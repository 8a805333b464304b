"""Answering the buttons and the menu under a table."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from discord import TextStyle, ui

from bot.chat import controls, presses
from bot.chat.exchange import Exchange
from bot.chat.hinting import hinted
from bot.chat.layout import Message
from bot.chat.manual import rules_message
from bot.chat.plain import plain
from bot.chat.preferences import settings_message
from bot.chat.resigning import are_you_sure
from bot.chat.routing import handles
from bot.chat.table import redraw_table
from bot.club.games import Turn
from bot.club.refusals import NoOpenGame, Stale
from bot.club.tables import Table
from bot.display.text import spoken_waste
from bot.solitaire.errors import MoveError
from bot.solitaire.moves import stored_pile
from bot.solitaire.tapping import Selection

_FORM_LENGTH = 4000
_TYPED_QUOTED = 1000


async def _act(
    exchange: Exchange, press: presses.OnTable, action: Callable[[Table], Awaitable[Turn]]
) -> bool:
    """Act if the button is for the game as it stands, and say whether it was. Either way, redraw."""
    club = exchange.club
    try:
        turn = await action(await club.games.in_play(exchange.player, press.attempt, press.version))
    except (Stale, NoOpenGame):
        table = await club.tables.find(exchange.player, press.attempt)
        turn = Turn(table if table.ending else await club.tables.make_current(table))
        await redraw_table(exchange, replace(turn, remark="That was for an older table, so it did nothing."))
        return False
    await redraw_table(exchange, turn)
    return True


@handles(presses.Tap)
async def tap(exchange: Exchange, press: presses.Tap) -> None:
    await _act(exchange, press, lambda table: exchange.club.games.tap(table, stored_pile(press.pile)))


@handles(presses.Hold)
async def hold(exchange: Exchange, press: presses.Hold) -> None:
    def resize(table: Table) -> Awaitable[Turn]:
        held = table.selection
        return exchange.club.games.select(
            table, Selection(held.pile, press.cards) if held and press.cards else None
        )

    await _act(exchange, press, resize)


@handles(presses.Deal)
async def deal(exchange: Exchange, press: presses.Deal) -> None:
    await _act(exchange, press, exchange.club.games.deal)


@handles(presses.Sweep)
async def sweep(exchange: Exchange, press: presses.Sweep) -> None:
    await _act(exchange, press, exchange.club.games.sweep)


@handles(presses.Undo)
async def undo(exchange: Exchange, press: presses.Undo) -> None:
    await _act(exchange, press, exchange.club.games.undo)


@handles(presses.More)
async def more(exchange: Exchange, press: presses.More) -> None:
    chosen = exchange.chosen
    if chosen == controls.TYPE:
        await exchange.ask(_moves_form(press))
    elif chosen == controls.HINT:
        await _act(exchange, press, lambda table: hinted(exchange, table))
    elif chosen in _ASIDES:
        table = await exchange.club.tables.find(exchange.player, press.attempt)
        await redraw_table(exchange, Turn(table))  # which clears the menu, so that it can be used again
        if not table.ending:
            await exchange.send(await _ASIDES[chosen](exchange, table))
    else:
        pile, cards = chosen.split()
        wanted = Selection(stored_pile(pile), int(cards))
        await _act(exchange, press, lambda table: exchange.club.games.pick(table, wanted))


async def _waste(exchange: Exchange, table: Table) -> Message:
    return Message(spoken_waste(table.position))


async def _rules(exchange: Exchange, table: Table) -> Message:
    return await rules_message(table.rules)


async def _settings(exchange: Exchange, table: Table) -> Message:
    return settings_message(table.attempt.preferences)


async def _finish(exchange: Exchange, table: Table) -> Message:
    return are_you_sure(table)


_ASIDES: dict[str, Callable[[Exchange, Table], Awaitable[Message]]] = {
    controls.READ_WASTE: _waste,
    controls.RULES: _rules,
    controls.SETTINGS: _settings,
    controls.FINISH: _finish,
}


def _moves_form(press: presses.OnTable) -> ui.Modal:
    form = ui.Modal(title="Type moves", custom_id=presses.TypeMoves(press.attempt, press.version).custom_id)
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="moves", style=TextStyle.paragraph, placeholder="3-7 8s-f d", max_length=_FORM_LENGTH
    )
    return form.add_item(
        ui.Label(text="Moves", description="3-7 moves a card, 3f sends it home, d deals.", component=box)
    )


@handles(presses.TypeMoves)
async def type_moves(exchange: Exchange, press: presses.TypeMoves) -> None:
    typed = exchange.typed

    # Unlike a command, a form leaves no copy of what was typed, so a refusal gives it back.
    copy = f"You typed: {plain(typed)[:_TYPED_QUOTED]}"
    try:
        if not await _act(exchange, press, lambda table: exchange.club.games.type(table, typed)):
            await exchange.send(Message(f"The game had moved on, so nothing was played. {copy}"))
    except MoveError as error:
        await redraw_table(exchange, Turn(await exchange.club.tables.find(exchange.player, press.attempt)))
        await exchange.send(Message(plain(str(error)), copy))
