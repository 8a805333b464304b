"""A tournament as one player follows it: the standings, and a round's deals."""

from dataclasses import replace

from discord import SelectOption

from bot.chat.interactions.exchange import Exchange
from bot.chat.interactions.routing import handles
from bot.chat.messages import button_ids
from bot.chat.messages.components import Message, button, lines, menu, row
from bot.chat.messages.escaping import name_text
from bot.chat.messages.paging import Page
from bot.chat.messages.phrases import counted, deadline_text, fixture_title, result_text
from bot.chat.rankings.boards import PAGE, page_of_rows
from bot.chat.tournaments.announcements import heading, outcome, round_name
from bot.chat.tournaments.bracket import bracket, bracket_length
from bot.chat.tournaments.scoresheet import hidden, match_text, table_rows
from bot.club.refusals import Refusal
from bot.club.tournaments.scoresheet import Round, Scoresheet
from bot.model.tournaments import Format, State

_PAGE = 16


async def _sheet(exchange: Exchange, tournament_id: int) -> Scoresheet:
    events = exchange.club.tournaments
    return await events.sheet(await events.find(exchange.visitor.guild_id, tournament_id))


@handles(button_ids.ShowStandings)
async def show_standings(exchange: Exchange, press: button_ids.ShowStandings) -> None:
    await exchange.send(await standings_message(await _sheet(exchange, press.tournament), exchange.player))


@handles(button_ids.TurnStandings)
async def turn_standings(exchange: Exchange, press: button_ids.TurnStandings) -> None:
    sheet = await _sheet(exchange, press.tournament)
    await exchange.replace(await standings_message(sheet, exchange.player, press.page))


async def standings_message(sheet: Scoresheet, reader: int, wanted: int = 0) -> Message:
    tournament = sheet.tournament
    rows, own = _rows(sheet, reader)
    knockout = tournament.terms.format is Format.KNOCKOUT and bool(sheet.rounds)
    page = Page.of(wanted, max(len(rows), _PAGE * bracket_length(sheet) if knockout else 0), _PAGE)
    running = tournament.state is State.RUNNING
    return Message(
        lines(
            heading(tournament), _state(sheet) + page.label, _own_match(sheet, reader), *page.rows(rows, own)
        ),
        await bracket(sheet, page.number) if knockout else None,
        page.buttons(lambda to: button_ids.TurnStandings(tournament.id, to)),
        row(
            button("Play", button_ids.PlayTournament(tournament.id)) if running else None,
            button("Deals", button_ids.ShowDeals(tournament.id, 0)) if sheet.rounds else None,
        ),
    )


def _rows(sheet: Scoresheet, reader: int) -> tuple[list[str], int | None]:
    """The list to page through, and where the reader is in it."""
    kind = sheet.tournament.terms.format
    if not sheet.rounds or (kind is Format.DUPLICATE and hidden(sheet, sheet.rounds[0])):
        rows = {player: f"▫️ {name_text(sheet.entrants[player].name)}" for player in sheet.staying}
    elif kind in (Format.KNOCKOUT, Format.DUEL):
        played = sheet.rounds[-1]
        own = next((n for n, match in enumerate(played.matches) if reader in match.players), None)
        return [match_text(sheet, played, match, reader) for match in played.matches], own
    else:
        rows = table_rows(sheet, reader)
    return list(rows.values()), list(rows).index(reader) if reader in rows else None


def _state(sheet: Scoresheet) -> str:
    tournament, entrants = sheet.tournament, counted(len(sheet.staying), "entrant")
    if tournament.state is State.CANCELLED:
        return "Cancelled."
    if tournament.state is State.FINISHED:
        return outcome(sheet)
    if not sheet.rounds:
        return f"{entrants} so far. Starts {deadline_text(tournament.starts_at)}."
    played = sheet.rounds[-1]
    in_rounds = tournament.terms.format in (Format.KNOCKOUT, Format.SWISS)
    stage = round_name(sheet).capitalize() if in_rounds else entrants
    blind = " Results are hidden until then." if hidden(sheet, played) else ""
    return f"{stage}. Closes {deadline_text(played.contest.closes_at)}.{blind}"


def _own_match(sheet: Scoresheet, reader: int) -> str | None:
    tournament = sheet.tournament
    if tournament.terms.format is not Format.SWISS or tournament.state is not State.RUNNING:
        return None
    played = sheet.rounds[-1]
    return next(
        (match_text(sheet, played, each, reader) for each in played.matches if reader in each.players), None
    )


@handles(button_ids.ShowDeals)
async def show_deals(exchange: Exchange, press: button_ids.ShowDeals) -> None:
    sheet = await _sheet(exchange, press.tournament)
    number = press.round or len(sheet.rounds)
    played, tournament = sheet.rounds[number - 1], sheet.tournament
    closed = played.contest.closed(sheet.now)
    labels = {each: f"Deal {each.number} · {each.deal.rules.name}" for each in played.fixtures}
    options = (
        SelectOption(label=label, value=str(each.id if closed else each.number))
        for each, label in labels.items()
    )
    boards = (SelectOption(label=label, value=f"{number} {each.number}") for each, label in labels.items())
    await exchange.send(
        Message(
            lines(
                heading(tournament, f"round {number}" if sheet.planned_rounds > 1 else ""),
                "The deals, with your results. Under each is its seed."
                if closed
                else "The deals, with your results. Under each is its commitment, a hash of its secret seed.",
                *(
                    _deal_text(played, index, exchange.player, closed)
                    for index in range(len(played.fixtures))
                ),
            ),
            menu("Replay the best game of…", button_ids.PickReplay(), options)
            if closed
            else menu("Play…", button_ids.PickDeal(tournament.id), options),
            None
            if hidden(sheet, played)
            else menu("Results of…", button_ids.PickBoard(tournament.id), boards),
            row(
                button("Earlier round", button_ids.ShowDeals(tournament.id, number - 1))
                if number > 1
                else None
            ),
        )
    )


def _deal_text(played: Round, index: int, reader: int, closed: bool) -> str:
    fixture, result = played.fixtures[index], played.results[index].get(reader)
    proof = fixture.deal.seed if closed else fixture.deal.commitment
    mine = f" · {result_text(result)}" if result else ""
    return f"**{fixture.number}** {fixture.deal.rules.name}, par {fixture.par}{mine}\n-# `{proof}`"


@handles(button_ids.PickBoard)
async def board_picked(exchange: Exchange, press: button_ids.PickBoard) -> None:
    number, deal = map(int, exchange.chosen.split())
    await exchange.send(
        await _board_message(exchange, button_ids.TurnBoard(press.tournament, number, deal, 0))
    )


@handles(button_ids.TurnBoard)
async def turn_board(exchange: Exchange, press: button_ids.TurnBoard) -> None:
    await exchange.replace(await _board_message(exchange, press))


async def _board_message(exchange: Exchange, press: button_ids.TurnBoard) -> Message:
    sheet = await _sheet(exchange, press.tournament)
    if hidden(sheet, played := sheet.rounds[press.round - 1]):
        raise Refusal("Results are hidden until the close.")
    board = await exchange.club.boards.of(played.fixtures[press.deal - 1], exchange.visitor)
    page = Page.of(press.page, len(board.rows), PAGE)
    return Message(
        lines(fixture_title(board.fixture) + page.label, *page_of_rows(board, page.number)),
        page.buttons(lambda to: replace(press, page=to)),
    )
