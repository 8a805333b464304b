"""`lost` and "shortest" against brute force with the ordinary engine, on small tables."""

import random
from collections import Counter
from dataclasses import replace
from itertools import count

import pytest

from bot.solitaire.cards import KING, Card
from bot.solitaire.deals import Deal
from bot.solitaire.moves import Kind
from bot.solitaire.position import Position
from bot.solitaire.rules import CAPRICE, GAMES, NAPOLEONS_SHOULDER
from bot.solver import search
from bot.solver.answers import Status
from bot.solver.board import pack_position, pack_rules, unpack_move
from bot.solver.branching import Options, list_moves
from bot.solver.deadlock import is_deadlocked
from bot.solver.search import solve
from bot.solver.structs import struct

both_games = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
TOO_BIG = "too big"


def takes_back(move):
    return move.source.kind is Kind.FOUNDATION


def endgame(rules, seed):
    """A few cards, twins among them, on two or three columns: with twelve, brute force would never end."""
    chance = random.Random(seed)
    rules = replace(rules, columns=replace(rules.columns, count=chance.choice((2, 3))))
    heights = [KING] * rules.foundations.count
    for suit in chance.sample(range(4), 2):
        heights[suit] -= chance.randint(2, 5)
        heights[suit + 4] -= chance.randint(0, 4)
    sequences = zip(rules.foundations.sequences, heights, strict=True)
    piles = [[] for _ in range(rules.columns.count + 1 + rules.has_waste)]
    cards = [card for sequence, height in sequences for card in sequence[height:]]
    for card in chance.sample(cards, len(cards)):
        chance.choice(piles[: rules.columns.count] * 2 + piles).append(card)
    stock = tuple(piles.pop())
    waste = tuple(piles.pop()) if rules.has_waste else ()
    return Position(rules, tuple(map(tuple, piles)), tuple(heights), waste, stock)


def shortest_win(start, take_backs, limit=300):
    """Its length, or None. Breadth first, with no symmetry and no pruning."""
    seen, layer, length = {start}, {start}, 0
    while layer:
        if any(position.won for position in layer):
            return length
        if len(seen) > limit:
            return TOO_BIG
        layer = {
            position.play(move)
            for position in layer
            for move in position.legal_moves()
            if take_backs or not takes_back(move)
        } - seen
        seen |= layer
        length += 1
    return None


@both_games
def test_small_endgames_are_settled_as_brute_force_settles_them(rules, monkeypatch):
    monkeypatch.setattr(search, "is_deadlocked", lambda _: False)  # so that the search proves each loss
    kinds = Counter()
    for seed in range(60):
        start = endgame(rules, seed)
        plain = shortest_win(start, take_backs=False)
        expected = plain or shortest_win(start, take_backs=True)
        if expected == TOO_BIG:
            continue
        solution = solve(start, 1000, clock=count().__next__)
        assert solution.status is (Status.WON if expected else Status.LOST), seed
        assert len(solution.moves) == (expected or 0), seed
        assert not (expected and is_deadlocked(start)), seed
        kinds[solution.status] += 1
    assert min(kinds[Status.WON], kinds[Status.LOST]) >= 5


def table(rules, heights, *columns):
    rules = replace(rules, columns=replace(rules.columns, count=len(columns)))
    piles = tuple(tuple(map(Card.from_code, codes.split())) for codes in columns)
    return Position(rules, piles, heights, (), ())


@pytest.mark.parametrize(
    "start",
    [
        table(NAPOLEONS_SHOULDER, (9, 12, 13, 13, 13, 13, 13, 13), "QS TS JS", "KH KS"),
        table(CAPRICE, (3, 13, 13, 13, 10, 13, 13, 13), "KS QS JS TS 9S 8S 7S 6S 5S AS 4S 3S 2S"),
    ],
)
def test_a_game_that_only_a_take_back_wins_is_won(start):
    assert shortest_win(start, take_backs=False) is None
    solution = solve(start, 1000, clock=count().__next__)
    assert len(solution.moves) == shortest_win(start, take_backs=True, limit=20_000)
    assert any(map(takes_back, solution.moves))


@pytest.mark.parametrize("order", [1, -1])
def test_the_twin_that_wins_is_taken_on_whichever_side_it_lies(order):
    # One foundation wants a Jack, and only one Jack uncovers the Ten that the other wants.
    columns = ["QS QS TS JS", "KS KS JS"][::order]
    start = table(NAPOLEONS_SHOULDER, (10, 13, 13, 13, 9, 13, 13, 13), *columns)
    assert len(solve(start, 1000, clock=count().__next__).moves) == 7


@both_games
def test_a_complete_search_is_offered_every_legal_move_but_for_equal_spaces(rules):
    game, options, chance = pack_rules(rules), struct(Options), random.Random(1)
    position = Deal(rules, "tune 1").start()
    for step in solve(position, 2000, first_win=True, clock=count().__next__).moves:
        aside = position.play(chance.choice(position.legal_moves()))
        list_moves(game, pack_position(game, aside), options, True, False)
        offered = set(list(map(unpack_move, options.sources, options.targets))[: options.count])
        spaces = [pile for pile in aside.column_piles if not aside.cards(pile)]
        spare = spaces[1:] if rules.has_waste or not aside.stock else []
        assert offered == {move for move in aside.legal_moves() if move.target not in spare}
        position = position.play(step)


def test_a_king_on_both_twins_of_its_suit_is_a_loss_at_once():
    start = Deal(NAPOLEONS_SHOULDER, "tune 58").start()
    assert [card.code for card in start.columns[8][:3]] == ["6S", "6S", "KS"]
    assert solve(start, 0).status is Status.LOST


def test_no_position_on_the_way_to_a_win_is_a_deadlock():
    for number in range(1, 4):
        position = Deal(NAPOLEONS_SHOULDER, f"tune {number}").start()
        solution = solve(position, 2000, first_win=True, clock=count().__next__)
        assert solution.status is Status.WON
        for move in solution.moves:
            position = position.play(move)
            assert not is_deadlocked(position)
