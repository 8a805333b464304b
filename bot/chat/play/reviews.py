"""`/review`. It claims no more than the solver has shown."""

import asyncio
from functools import partial

from discord import Interaction, app_commands

from bot.chat.interactions.exchange import Exchange, answering
from bot.chat.interactions.routing import handles
from bot.chat.messages import button_ids
from bot.chat.messages.components import Message, Picture, button, lines, row
from bot.chat.messages.phrases import counted, fixture_title, par_text
from bot.chat.play.picking import WHICH_DAY, WHICH_GAME, offering, past_game, past_games
from bot.club.play.reviews import Review
from bot.display.pictures import Style, picture
from bot.display.text import alt_text, spelled_out, spoken_table
from bot.model.attempts import Attempt
from bot.solitaire.assists.tapping import Selection
from bot.solitaire.moves import DEAL, Move
from bot.solitaire.words import describe
from bot.solver.answers import Detour, Slip

_DETOURS_LISTED = 4


def turning_point(review: Review) -> tuple[int, Move] | None:
    """How many moves in, and the better move there."""
    if review.slip:
        return review.slip.after, review.slip.win[0]
    if review.detours:
        worst = max(review.detours, key=_cost)
        return worst.start, worst.better[0]
    return None


def review_text(review: Review) -> str:
    if review.par is None:
        if review.unwinnable:
            return "This deal can't be won: the solver tried everything."
        return "The solver found no win from the start of this deal. That is no proof that there is none."
    if review.slip:
        return _slip_text(review, review.slip)
    moves = len(review.record.moves)
    summary = f"You won in {moves} moves: **{par_text(moves, review.par)}**."
    if (point := turning_point(review)) is None:
        return f"{summary} The solver found nothing to improve."
    costliest = sorted(review.detours, key=_cost, reverse=True)[:_DETOURS_LISTED]
    return lines(
        f"{summary} Seeing every card, the solver would have saved:",
        *(
            f"- {counted(each.cost, 'move')} in moves {each.start + 1} to {each.end}"
            for each in review.detours
            if each in costliest
        ),
        _comparison(review, *point),
    )


def _cost(detour: Detour) -> int:
    return detour.cost


def _slip_text(review: Review, slip: Slip) -> str:
    rest = f"That wins in {counted(len(slip.win), 'move')} from there, with every card known."
    if slip.after == len(review.record.moves):
        move = describe(review.record.replay(), slip.win[0])
        return f"**It could still be won** when you stopped.\nNext: {move}. {rest}"
    if slip.proven:
        verdict = f"**Lost here:** no win is possible after move {slip.after + 1}."
    else:
        verdict = f"**The last known win** was just before move {slip.after + 1}. "
        verdict += "None was found later, though that is no proof."
    return lines(verdict, f"{_comparison(review, slip.after, slip.win[0])} {rest}")


def _comparison(review: Review, played: int, better: Move) -> str:
    record = review.record
    position = record.start.after(record.moves[:played])
    actual = describe(position, record.moves[played])
    return f"Your move {played + 1}: {actual}.\nBetter: {describe(position, better)}."


@app_commands.command(description="Where a finished game was lost, or where its moves went")
@app_commands.describe(game=WHICH_GAME, date=WHICH_DAY)
@app_commands.autocomplete(game=offering(past_games))
async def review(interaction: Interaction, game: str | None = None, date: str | None = None) -> None:
    async with answering(interaction) as exchange:
        await _review(exchange, await past_game(exchange, game, date))


@handles(button_ids.ReviewGame)
async def review_game(exchange: Exchange, press: button_ids.ReviewGame) -> None:
    await _review(exchange, (await exchange.club.tables.find(exchange.player, press.attempt)).attempt)


async def _review(exchange: Exchange, attempt: Attempt) -> None:
    async with exchange.at_leisure(new_message=True):
        found = await exchange.club.reviews.of(attempt)
        text = lines(f"Review of {fixture_title(attempt.fixture)}", review_text(found))
        await exchange.send(
            Message(
                spelled_out(text) if attempt.preferences.text_only else text,
                await asyncio.to_thread(_turning_point_picture, attempt, found),
                row(
                    button("Replay mine", button_ids.ReplayGame(attempt.id)),
                    button("Replay par", button_ids.ReplayBest(attempt.fixture.id, "par"))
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
