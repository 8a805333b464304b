"""One view for each format."""

from bot.chat.tournaments.formats.duel import DuelView
from bot.chat.tournaments.formats.duplicate import DuplicateView
from bot.chat.tournaments.formats.knockout import KnockoutView
from bot.chat.tournaments.formats.league import LeagueView
from bot.chat.tournaments.formats.swiss import SwissView
from bot.chat.tournaments.formats.view import View
from bot.model.tournaments import Format, Tournament

VIEWS: dict[Format, View] = {
    Format.DUPLICATE: DuplicateView(),
    Format.KNOCKOUT: KnockoutView(),
    Format.SWISS: SwissView(),
    Format.DUEL: DuelView(),
    Format.LEAGUE: LeagueView(),
}


def view_of(tournament: Tournament) -> View:
    return VIEWS[tournament.terms.format]
