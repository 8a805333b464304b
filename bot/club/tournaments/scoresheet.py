"""A tournament's scoresheet, and who is ahead on it. All of it is derived from the stored attempts."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime

from bot.model.contests import Contest, Fixture
from bot.model.tournaments import Entrant, Format, Tournament
from bot.scoring import knockout, swiss
from bot.scoring.matches import Card, Match, deals_won, first_goes_through
from bot.scoring.matchpoints import shares
from bot.scoring.places import Result, Score, ranked
from bot.store import contests, entries, tournaments, voids
from bot.store.database import Connection


@dataclass(frozen=True, slots=True)
class Round:
    contest: Contest
    fixtures: tuple[Fixture, ...]
    matches: tuple[Match, ...]  # none in a duplicate event
    results: tuple[dict[int, Result], ...]  # on each deal, by player
    finished: tuple[set[int], ...]  # on each deal, who can play no more
    struck: frozenset[int]  # who is void on every deal

    def card(self, player: int | None) -> Card:
        return [None if player is None else each.get(player) for each in self.results]

    def score(self, match: Match) -> tuple[int, int]:
        return deals_won(self.card(match.first), self.card(match.second))

    def points(self, match: Match) -> tuple[float, float]:
        """As a Swiss event counts them. Two who both stay away get nothing."""
        won, lost = self.score(match)
        if match.second is None or won > lost:
            return 1, 0
        if won < lost:
            return 0, 1
        return (0.5, 0.5) if any(self.card(match.first)) else (0, 0)


@dataclass(frozen=True, slots=True)
class Scoresheet:
    tournament: Tournament
    entrants: dict[int, Entrant]  # by player, in the order of their seeds
    rounds: tuple[Round, ...]
    now: datetime

    @property
    def staying(self) -> list[int]:
        return [player for player, entrant in self.entrants.items() if not entrant.withdrawn]

    @property
    def planned_rounds(self) -> int:
        terms = self.tournament.terms
        enough = knockout.rounds_for(len(self.entrants))
        if terms.format is Format.SWISS:
            return terms.rounds or enough
        return enough if terms.format is Format.KNOCKOUT else 1

    @property
    def swiss_history(self) -> list[swiss.Played]:
        return [
            swiss.Played(match, self._swiss_points(number, match))
            for number, played in enumerate(self.rounds)
            if played.contest.closed(self.now)
            for match in played.matches
        ]

    def _swiss_points(self, number: int, match: Match) -> tuple[float, float]:
        """If one leaves before either has moved, the other need not play."""
        if any(points := self.rounds[number].points(match)):
            return points
        later = self.rounds[number + 1].matches if number + 1 < len(self.rounds) else ()
        paired_again = {player for each in later for player in each.players}
        stayed = {
            player
            for player in match.players
            if player in paired_again or not self.entrants[player].withdrawn
        }
        winners = stayed - self.rounds[number].struck if len(stayed) == 1 else set()
        return float(match.first in winners), float(match.second in winners)

    def scores(self) -> dict[int, Score]:
        """Duplicate: the mean share of the matchpoints. Swiss: points and Buchholz."""
        if self.tournament.terms.format is Format.SWISS:
            return swiss.standings(self.entrants, self.swiss_history)
        totals = dict.fromkeys(self.staying, 0.0)
        for results in self.rounds[0].results if self.rounds else ():
            counted = {player: result for player, result in results.items() if player in totals}
            for player, share in shares(counted, len(totals)).items():
                totals[player] += share / self.tournament.terms.deals
        return {player: (round(total, 9),) for player, total in totals.items()}

    def deals_played(self, player: int) -> int:
        return sum(player in results for each in self.rounds for results in each.results)

    def goes_through(self, number: int, match: Match) -> int:
        """In a knockout's round, counted from 0. Once the next is drawn, that draw stands."""
        if number + 1 < len(self.rounds):
            drawn = {player for later in self.rounds[number + 1].matches for player in later.players}
            return next(player for player in match.players if player in drawn)
        played = self.rounds[number]
        staying = [player for player in match.players if not self._is_out(played, player)]
        if len(staying) == 1 or match.second is None:
            return (staying or [match.first])[0]
        return (
            match.first
            if first_goes_through(played.card(match.first), played.card(match.second))
            else match.second
        )

    def all_done(self) -> bool:
        """Whether nothing that is left to play in this round can change a match."""
        played = self.rounds[-1]
        return all(self._decided(played, match) for match in played.matches if match.second is not None)

    def next_matches(self) -> list[Match]:
        """The draw for the coming round; empty if there is none."""
        seeded = list(self.entrants)
        if len(self.rounds) >= self.planned_rounds:
            return []
        if self.tournament.terms.format is Format.SWISS:
            return swiss.pair(seeded, self.staying, self.swiss_history) if len(self.staying) > 1 else []
        if not self.rounds:
            return knockout.first_round(seeded)
        last = len(self.rounds) - 1
        return knockout.next_round(
            [self.goes_through(last, each) for each in self.rounds[last].matches], seeded
        )

    def champions(self) -> list[int]:
        """Of a tournament that is over. Not one who left or never played, and nobody in a drawn duel."""
        kind = self.tournament.terms.format
        if not self.rounds:
            return []
        if kind is Format.KNOCKOUT:
            leaders = [self.goes_through(len(self.rounds) - 1, self.rounds[-1].matches[0])]
        elif kind is Format.DUEL:
            (match,) = self.rounds[0].matches
            leaders = [
                p
                for p, points in zip(match.players, self.rounds[0].points(match), strict=True)
                if points == 1
            ]
        else:
            scores = {player: score for player, score in self.scores().items() if self._may_win(player)}
            leaders = [player for player, place in ranked(scores) if place.place == 1]
        return list(filter(self._may_win, leaders))

    def _may_win(self, player: int) -> bool:
        return self.deals_played(player) > 0 and not self._is_out(self.rounds[-1], player)

    def _is_out(self, played: Round, player: int) -> bool:
        return self.entrants[player].withdrawn or player in played.struck

    def _decided(self, played: Round, match: Match) -> bool:
        if len(staying := [each for each in match.players if not self._is_out(played, each)]) < 2:
            if self.tournament.terms.format is not Format.KNOCKOUT:  # a point may still need a move
                return all(self._has_finished(played, each) for each in staying)
            # A game cut short would be rated as it stood.
            begun = zip(played.results, played.finished, strict=True)
            return not any(
                each in results and each not in done for results, done in begun for each in staying
            )
        if self.tournament.terms.format is Format.DUEL:
            both_done = [done.issuperset(match.players) for done in played.finished]
            first, second = (
                [r for r, over in zip(played.card(p), both_done, strict=True) if over] for p in match.players
            )
            if 2 * max(deals_won(first, second)) > len(played.fixtures):
                return True
        return all(self._has_finished(played, player) for player in match.players)

    @staticmethod
    def _has_finished(played: Round, player: int) -> bool:
        return all(player in done for done in played.finished)


async def read_sheet(connection: Connection, tournament: Tournament, now: datetime) -> Scoresheet:
    entrants = {each.player_id: each for each in await tournaments.entrants_of(connection, tournament)}
    rounds = [
        await _read_round(connection, tournament.guild_id, contest)
        for contest in await contests.rounds(connection, tournament.id)
    ]
    return Scoresheet(tournament, entrants, tuple(rounds), now)


async def _read_round(connection: Connection, guild_id: int, contest: Contest) -> Round:
    fixtures = await contests.of_contest(connection, contest.id)
    results: dict[int, dict[int, Result]] = defaultdict(dict)
    finished: dict[int, set[int]] = defaultdict(set)
    for fixture_id, player, result, done in await entries.of_round(connection, contest.id):
        if result:
            results[fixture_id][player] = result
        if done:
            finished[fixture_id].add(player)
    struck: Counter[int] = Counter()
    for fixture_id, player in await voids.of_round(connection, guild_id, contest.id):
        results[fixture_id].pop(player, None)
        finished[fixture_id].add(player)
        struck[player] += 1
    return Round(
        contest,
        tuple(fixtures),
        await tournaments.matches_of(connection, contest.id),
        tuple(results[each.id] for each in fixtures),
        tuple(finished[each.id] for each in fixtures),
        frozenset(player for player, count in struck.items() if count == len(fixtures)),
    )
