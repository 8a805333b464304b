"""What the page says when a game is over."""

from bot.club import Club
from bot.club.play.table import Ending, Table
from bot.club.refusals import NotYet
from bot.display.places import place_text
from bot.model.players import Visitor
from bot.scoring.places import Result
from bot.web import choices
from bot.web.tables import Json


async def ending_json(club: Club, visitor: Visitor, table: Table) -> Json:
    result, fixture = table.attempt.result, table.attempt.fixture
    headline = {
        Ending.WON: f"You won in {result.moves} moves",
        Ending.CLOSED: "This deal has closed",
    }.get(table.ending or Ending.RESIGNED, "Game over")
    details = [_against_par(table), _against_house(result, await club.stories.house_result(fixture))]
    return {
        "won": result.won,
        "headline": headline,
        "place": await _place(club, visitor, table),
        "details": [*filter(None, details)],
        "next": await choices.after(club, visitor, table),
        "replay": bool(table.last) and not fixture.sealed(club.clock()),
    }


def _against_par(table: Table) -> str | None:
    result, par = table.attempt.result, table.attempt.fixture.par
    if not result.won:
        return f"{result.home} of {table.rules.cards} cards home."
    if par is None:
        return None
    if result.moves == par:
        return "Level par."
    return f"{abs(result.moves - par)} {'over' if result.moves > par else 'under'} par."


def _against_house(result: Result, house: Result | None) -> str | None:
    if house is None:
        return None
    if result.merit == house.merit:
        return "You tied with the house."
    how = f"won in {house.moves}" if house.won else f"got {house.home} home"
    return f"You beat the house, which {how}." if result.merit > house.merit else f"The house {how}."


async def _place(club: Club, visitor: Visitor, table: Table) -> str | None:
    fixture = table.attempt.fixture
    if fixture.contest is None:
        return None
    try:
        board = await club.boards.board(fixture, visitor)
    except NotYet as hidden:
        return str(hidden)
    if board.struck:
        return "Struck out in this server."
    here, everywhere = board.own_here, None if fixture.stage else board.own
    places = (
        [f"{place_text(here.place)} {'on this deal' if fixture.stage else 'in this server'}"]
        if here and here.place.of > 1
        else []
    )
    if everywhere and everywhere.place.of > (here.place.of if here else 1):
        places.append(f"{place_text(everywhere.place)} in all servers")
    if not places:
        return "Nobody else has a result yet." if (here or everywhere) and not board.closed else None
    first_try = ", with your first try" * (fixture.is_puzzle and table.attempt.number > 1)
    return f"{'Final place' if board.closed else 'So far'}: {', '.join(places)}{first_try}."
