"""The one place where an error becomes advice."""

import logging
import secrets

import discord
from discord import ButtonStyle

from bot.chat.messages.button_ids import PlayDaily
from bot.chat.messages.components import Item, Message, button, row
from bot.chat.messages.escaping import plain
from bot.chat.messages.phrases import marked_up
from bot.club.refusals import NoOpenGame, Refusal
from bot.model.errors import NotSaved
from bot.model.line_ups import DEFAULT_LINE_UP, LineUp
from bot.monitoring.metrics import Metrics
from bot.solitaire.errors import SolitaireError

log = logging.getLogger(__name__)

_TOO_LATE = (10062, 10015, 50027, 40060)  # the last when an answer that was retried had arrived after all


def play_buttons(line_up: LineUp = DEFAULT_LINE_UP) -> Item | None:
    return row(
        *(button(f"Play {rules.name}", PlayDaily(rules.key), ButtonStyle.primary) for rules in line_up)
    )


def error_code(error: Exception) -> str:
    if isinstance(error, discord.HTTPException):
        return str(error.code or f"http_{error.status}")
    return "not_saved" if isinstance(error, NotSaved) else "internal"


def no_game_advice(error: NoOpenGame, line_up: LineUp) -> Message:
    return Message(f"{marked_up(error.sentence)} Here are today's deals.", play_buttons(line_up))


def advice(error: Exception, metrics: Metrics, *, saved: bool) -> Message | None:
    """None if nothing more can be said in this interaction. `saved` is whether its play is on disk."""
    if isinstance(error, Refusal):
        return Message(marked_up(error.sentence))
    if isinstance(error, SolitaireError):
        return Message(plain(str(error)))
    metrics.errors.labels(error_code(error)).inc()
    if isinstance(error, discord.HTTPException) and error.code in _TOO_LATE:
        log.warning("An answer reached Discord too late (%s).", error.code)
        return None
    reference = secrets.token_hex(4)
    if isinstance(error, NotSaved) and not saved:
        log.error("The database failed, reference %s: %s", reference, error)
        trouble = "Sorry, that was **not saved**: I can't use my database just now. Try it again shortly"
    else:
        log.error("Unexpected error, reference %s", reference, exc_info=error)
        trouble = (
            "Your play was saved, but I couldn't show it"
            if saved
            else "Sorry, something went wrong on our side"
        )
    return Message(
        f"{trouble}. `/table` shows where your game stands. "
        f"If it happens again, give the bot's host this reference: `{reference}`"
    )
