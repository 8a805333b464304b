"""The message that shows a player their game."""

import asyncio
from collections.abc import Collection
from typing import NamedTuple

from discord import ButtonStyle

from bot.chat.interactions.errors import play_buttons
from bot.chat.interactions.exchange import Exchange, host_of
from bot.chat.messages import button_ids
from bot.chat.messages.components import Item, Message, Picture, beside, button, lines
from bot.chat.messages.phrases import caption, counted, deadline_text, fixture_title
from bot.chat.play.commentary import commentary
from bot.chat.play.controls import controls, crowded, take_back_controls
from bot.chat.play.puzzle import puzzle_terms
from bot.chat.play.results import afterwards, verdict
from bot.club.play.lessons import Step
from bot.club.play.moves import Turn
from bot.club.play.table import Table
from bot.display.pictures import Style, picture
from bot.display.text import alt_text, spoken_table
from bot.model.line_ups import LineUp
from bot.solitaire.assists.dead_ends import dead_end, plainly_alive
from bot.solitaire.assists.deadlocks import deadlocked
from bot.solitaire.assists.tapping import Selection, destinations
from bot.solitaire.moves import DEAL, Pile
from bot.solver.profiles import has_profile

_AFTER_LESSON = 2


async def send_table(exchange: Exchange, turn: Turn, *, extra: Item | None = None) -> None:
    """Show the game in a new message, in place of its older ones."""
    message_id = await exchange.send(await _message(exchange, turn, extra))
    host_of(exchange.interaction).tidier.note(turn.table.attempt.id, message_id, exchange.interaction)
    tidy_older_tables(exchange, turn.table, message_id)


async def redraw_table(exchange: Exchange, turn: Turn, *, taking_back: bool = False) -> int:
    """Show the game in the message that was pressed, and return that message's id."""
    message_id = await exchange.replace(await _message(exchange, turn, None, taking_back))
    host_of(exchange.interaction).tidier.note(turn.table.attempt.id, message_id, exchange.interaction)
    return message_id


def tidy_older_tables(exchange: Exchange, table: Table, message_id: int) -> None:
    tidier, now = host_of(exchange.interaction).tidier, exchange.interaction.created_at
    exchange.afterwards(lambda: tidier.clear_before(table.attempt.id, message_id, now))


async def _message(exchange: Exchange, turn: Turn, extra: Item | None, taking_back: bool = False) -> Message:
    table = turn.table
    exchange.saved = bool(turn.played or turn.undone)
    title = fixture_title(table.attempt.fixture) + (" · hinted" if table.attempt.notes.hinted else "")
    if table.ending:
        cards = _cards(table, None, ())
        return Message(
            lines(title, await verdict(exchange, table)),
            cards,
            extra,
            *afterwards(table, exchange.club.clock(), await _line_up(exchange)),
        )
    targets = destinations(table.seen, table.selection) if table.selection else {}
    hint = turn.hinted_move
    marked = (
        (Selection(hint.source, hint.cards), [hint.target])
        if hint and hint != DEAL
        else (table.selection, [*targets])
    )
    # Drawn right here: handing so short a job to a thread would cost as much again.
    cards, stuck = _cards(table, *marked), None if table.selection else await _no_way_forward(table)
    if taking_back:
        return Message(_heading(table, title), cards, *take_back_controls(table))
    news, browser = commentary(turn, targets), host_of(exchange.interaction).web_address is not None
    if crowded(table):
        # All of the words share one component, and what they would have had a button for is in the menu.
        words = lines(_terms(table, title), news, stuck and stuck.text)
        return Message(
            words,
            cards,
            *controls(table, targets, None if table.selection or hint else extra, hint, browser=browser),
        )
    return Message(
        _heading(table, title),
        # A listener wants the news first; a thumb wants it beside the buttons.
        *((news, cards) if table.spoken else (cards, news)),
        play_buttons(await _after_lesson(exchange, table))
        if table.attempt.notes.lesson == Step.DONE
        else None,
        stuck and beside(stuck.text, button("Finish", button_ids.AskToResign(*table.stamp), stuck.style)),
        *controls(table, targets, extra, hint, browser=browser),
    )


async def _line_up(exchange: Exchange) -> LineUp:
    return await exchange.club.dailies.line_up(exchange.visitor.guild_id)


async def _after_lesson(exchange: Exchange, table: Table) -> LineUp:
    """The day's first games, or else the one that was just learnt."""
    first = (await _line_up(exchange))[:_AFTER_LESSON]
    return first if table.rules in first or not has_profile(table.rules) else (table.rules,)


def _terms(table: Table, title: str) -> str:
    if table.attempt.fixture.is_puzzle:
        return lines(title, puzzle_terms(table))
    result = table.attempt.result
    terms = f"Ranked, closes {deadline_text(table.contest.closes_at)}" if table.contest else "Unranked"
    if table.seen.unturned:
        terms += " · open stock"
    return (
        f"{title}\n-# {terms} · {result.home} of {table.rules.cards} home · {counted(result.moves, 'move')}"
    )


def _heading(table: Table, title: str) -> str | Item:
    text = _terms(table, title)
    if table.attempt.preferences.newcomer and not table.attempt.fixture.is_puzzle:
        return beside(text, button("Lesson", button_ids.StartLesson(table.rules.key), ButtonStyle.primary))
    return text


class _Stuck(NamedTuple):
    text: str
    style: ButtonStyle  # of Finish


async def _no_way_forward(table: Table) -> _Stuck | None:
    if not plainly_alive(table.seen) and await asyncio.to_thread(dead_end, table.seen):
        ways = "**Undo** and try another way, or finish" if table.undoable else "Finish"
        text = f"**No way forward:** no more cards can ever get home from here. {ways} with what you have."
        return _Stuck(text, ButtonStyle.primary)
    if deadlocked(table.seen):
        ways = "**Undo** and try another way, play on" if table.undoable else "Play on"
        text = (
            "**No way forward to a win:** a card in the columns can never move, so this game can't be won "
            f"from here. {ways} for any cards that can still get home, or finish."
        )
        return _Stuck(text, ButtonStyle.secondary)
    return None


def _cards(table: Table, selection: Selection | None, targets: Collection[Pile]) -> Picture | str:
    attempt, position, preferences = table.attempt, table.seen, table.attempt.preferences
    if preferences.text_only:
        return spoken_table(position)
    data = picture(
        position,
        caption=caption(attempt.fixture),
        moves=attempt.result.moves,
        last=table.last_move,
        over=table.ending is not None,
        selection=selection,
        targets=targets,
        style=Style(two_rows=preferences.two_rows, four_colours=preferences.four_colours),
    )
    # Clients have been seen to show an old picture when the file name stays the same.
    look = f"{preferences.two_rows:d}{preferences.four_colours:d}{table.ending is not None:d}"
    look += "h" if selection and not table.selection else ""  # a hint need not change the version
    name = f"table-{attempt.id}-{attempt.version}-{look}.png"
    return Picture(name, data, alt_text(position), instead=lambda: spoken_table(position))
