"""What a player can go on to, and opening it."""

from bot.club import Club
from bot.club.play.table import Table
from bot.club.refusals import NotFound, NotYet
from bot.club.tournaments.entering import Idle, has_begun
from bot.club.tournaments.formats import FORMATS
from bot.model.attempts import Attempt
from bot.model.players import Visitor
from bot.solitaire.games import GAMES
from bot.solver.profiles import has_profile
from bot.web.tables import Json, title

_LISTED = 8


def _choice(choice: str, label: str, note: str) -> Json:
    return {"choice": choice, "label": label, "note": note}


def _of_attempt(attempt: Attempt) -> Json:
    result = attempt.result
    state = f"won in {result.moves}" if result.won else f"{result.home} home"
    return _choice(
        f"game:{attempt.id}", attempt.fixture.deal.rules.name, f"{title(attempt.fixture)} · {state}"
    )


async def _today(club: Club, visitor: Visitor) -> list[tuple[Json, bool]]:
    """The day's deals and the player's running tournaments, and whether each may have play left in it."""
    agenda, found = await club.dailies.agenda(visitor.player_id, visitor.guild_id), []
    for fixture in agenda.daily.fixtures:
        rules, mine = fixture.deal.rules, agenda.attempts.get(fixture.id)
        fresh = _choice(f"daily:{rules.key}", rules.name, title(fixture))
        found.append((_of_attempt(mine) if mine else fresh, agenda.can_play(fixture)))
    puzzle = agenda.daily.puzzle
    found.append(
        (_choice("puzzle", "Puzzle", "Three minutes, nothing hidden"), not puzzle or agenda.can_play(puzzle))
    )
    return found


async def menu(club: Club, visitor: Visitor) -> list[Json]:
    player, guild_id = visitor.player_id, visitor.guild_id or 0
    today = [choice for choice, _ in await _today(club, visitor)]
    entered = await club.tournaments.entered_by(guild_id, player)
    listed = await club.tournaments.listed(guild_id) if entered else []
    going = map(_of_attempt, await club.lobby.open_games(player, _LISTED))
    solved = [rules for rules in GAMES.values() if has_profile(rules)]
    line_up = await club.dailies.line_up(visitor.guild_id)
    groups = {
        "Today": today,
        "Your tournaments": [
            _choice(f"event:{each.id}", each.terms.name, "Your next deal")
            for each in listed
            if each.id in entered and has_begun(each)
        ],
        "Under way": [each for each in going if each not in today],
        "Other dailies": [
            _choice(f"daily:{each.key}", each.name, "Ranked") for each in solved if each not in line_up
        ],
        "Practice": [_choice(f"practice:{each.key}", each.name, "With hints") for each in GAMES.values()],
        "Replays": [*map(_of_attempt, await club.replays.games_of(player, _LISTED))],
    }
    return [{"heading": heading, "choices": choices} for heading, choices in groups.items() if choices]


async def after(club: Club, visitor: Visitor, table: Table) -> list[Json]:
    """The first is the one to suggest."""
    fixture, rules, stage = table.attempt.fixture, table.rules, table.attempt.fixture.stage
    practice = _choice(f"practice:{rules.key}", f"Practise {rules.name}", "A new deal, with hints")
    again = _choice(f"again:{table.attempt.id}", "Try again", "The same deal, unranked")
    if fixture.contest is None:
        return [practice, again]
    if stage and stage.guild_id == visitor.guild_id and (stage.deals > 1 or FORMATS[stage.format].in_rounds):
        return [_choice(f"event:{stage.tournament_id}", "Next deal", stage.name), practice]
    left = [choice for choice, playable in await _today(club, visitor) if playable]
    missed_puzzle = fixture.is_puzzle and not (
        table.attempt.result.won and table.attempt.result.moves == fixture.par
    )
    return [again] * missed_puzzle + left[:2] + [practice]


async def opened(club: Club, visitor: Visitor, choice: str) -> Table:
    (kind, _, which), player = choice.partition(":"), visitor.player_id
    if kind == "puzzle":
        return await club.lobby.puzzle(player)
    if kind in ("daily", "practice") and which in GAMES:
        return await (club.lobby.daily if kind == "daily" else club.lobby.fresh_practice)(
            player, GAMES[which]
        )
    if not which.isdecimal() or int(which) >= 2**31:
        raise NotFound("There is no such game. Choose one from the menu.")
    if kind == "game":
        return await club.lobby.switch(player, int(which))
    if kind == "again":
        # By the player's own game: a page can send any number, and not every deal is theirs to open.
        return await club.lobby.join(player, (await club.tables.find(player, int(which))).attempt.fixture)
    event = await club.tournaments.find(visitor.guild_id, int(which))
    if isinstance(seat := await club.tournaments.play_on(event, player), Idle):
        raise NotYet(seat.why.template, *seat.why.details)
    return seat
