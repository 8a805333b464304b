"""`/daily`: today's deals and where the player stands in each."""

from discord import ButtonStyle, Interaction, app_commands

from bot.chat.interactions.exchange import answering
from bot.chat.messages.button_ids import PlayDaily, ShowBoards
from bot.chat.messages.components import Item, Message, button, lines, row
from bot.chat.messages.phrases import counted, deadline_text, long_day_text, result_text, with_rating
from bot.chat.play.puzzle import puzzle_offer
from bot.club.play.daily import Agenda
from bot.model.attempts import Attempt
from bot.model.contests import Fixture

_SPENT = "today's attempt is used: you opened it before you erased your data"


@app_commands.command(description="Today's two deals, how far you are in each, and your streak")
async def daily(interaction: Interaction) -> None:
    async with answering(interaction) as exchange:
        await exchange.send(_agenda_message(await exchange.club.dailies.agenda(exchange.player)))


def _agenda_message(agenda: Agenda) -> Message:
    contest = agenda.daily.contest
    fixtures = agenda.daily.fixtures
    return Message(
        lines(
            f"## Daily · {long_day_text(contest.day)}",
            f"Everyone gets the same cards and one attempt. Closes {deadline_text(contest.closes_at)}.",
            _streak(agenda),
        ),
        *(_deal_text(agenda, fixture) for fixture in fixtures),
        puzzle_offer(agenda),
        row(
            *(daily_button(agenda, fixture) for fixture in fixtures),
            button("Leaderboard", ShowBoards(contest.day.isoformat(), "")),
        ),
        "-# A commitment is the deal's fingerprint. Check it against the seed, shown after the close.",
    )


def _deal_text(agenda: Agenda, fixture: Fixture) -> str:
    deal = fixture.deal
    name = with_rating(f"**{deal.rules.name}**", fixture)
    state = _SPENT if fixture.id in agenda.spent else _state(agenda.attempts.get(fixture.id))
    return f"{name}: {state}\n-# Commitment `{deal.commitment}`"


def _streak(agenda: Agenda) -> str:
    playable = sum(map(agenda.can_play, agenda.daily.fixtures))
    if not agenda.streak:
        start = {0: "tomorrow", 1: "in the game that is left"}.get(playable, "in either game")
        return f"Your streak: 0 days. A move {start} starts one."
    kept = any(attempt.result.moves for attempt in agenda.attempts.values())
    return f"🔥 Your streak: **{counted(agenda.streak, 'day')}**." + (
        " Play today to keep it." if playable and not kept else ""
    )


def _state(attempt: Attempt | None) -> str:
    if attempt is None:
        return "not started"
    if attempt.finished_at is None:
        return f"in progress, {result_text(attempt.result)} after {counted(attempt.result.moves, 'move')}"
    return (
        result_text(attempt.result, attempt.fixture.par)
        if attempt.result.won
        else f"finished, {result_text(attempt.result)}"
    )


def daily_button(agenda: Agenda, fixture: Fixture) -> Item | None:
    rules, attempt = fixture.deal.rules, agenda.attempts.get(fixture.id)
    if fixture.id in agenda.spent:
        return None
    if attempt and attempt.finished_at:
        return button(f"{rules.name} result", PlayDaily(rules.key))
    return button(
        f"{'Resume' if attempt else 'Play'} {rules.name}", PlayDaily(rules.key), ButtonStyle.primary
    )
