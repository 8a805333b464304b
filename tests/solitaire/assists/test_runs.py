import random
from dataclasses import replace

import pytest

from bot.solitaire.assists.runs import run_moves
from bot.solitaire.cards import Card, Suit
from bot.solitaire.games import CAPRICE, NAPOLEONS_SHOULDER
from bot.solitaire.moves import Move, column
from tests.solitaire.tables import cards, table


@pytest.mark.parametrize(
    ("rules", "columns", "count", "line"),
    [
        pytest.param(CAPRICE, {1: "2H 5S 6S 7S", 2: "8S"}, 3, "1-2 1-2 1-2", id="poured"),
        pytest.param(CAPRICE, {1: "5S 6S 7S", 2: "4S", 3: ""}, 3, "1-3 1-3 1-2 3-2 3-2", id="by a space"),
        pytest.param(CAPRICE, {1: "5S 6S", 2: "4S", 3: "7S"}, 2, "1-3 1-2 3-2", id="by a column"),
        pytest.param(CAPRICE, {1: "7S 8S 7S", 2: "6S"}, 3, "1-2 1-2 1-2", id="a run that turns"),
        pytest.param(CAPRICE, {1: "5S 6S", 2: ""}, 2, "1-2 1-2", id="a column turned over"),
        pytest.param(NAPOLEONS_SHOULDER, {1: "4S 3H", 2: "5C", 3: "4D"}, 2, "1-3 1-2 3-2", id="any suit"),
    ],
)
def test_a_run_takes_the_shortest_line(rules, columns, count, line):
    assert " ".join(map(str, run_moves(table(rules, columns), column(0))[count][column(1)])) == line


@pytest.mark.parametrize("columns", [{1: "5S 7S", 2: ""}, {1: "5S 6S", 2: "4S"}])
def test_nothing_is_offered_without_a_run_or_a_way(columns):
    assert run_moves(table(CAPRICE, columns), column(0)) == {}


def test_a_column_that_reads_the_same_both_ways_moves_to_a_space_only_before_a_deal():
    position = table(CAPRICE, {1: "7S 8S 7S", 2: ""})
    assert 3 not in run_moves(position, column(0))
    assert 3 in run_moves(replace(position, stock=cards("2C")), column(0))


def brute_force(position, count):
    """The fewest moves that bring the first column's top cards to each other column."""
    floors = [len(pile) - count * (slot == 0) for slot, pile in enumerate(position.columns)]
    slots, layer, seen, fewest, depth = range(len(floors)), [position], {position.columns}, {}, 0
    while layer:
        layer, previous = [], layer
        for now in previous:
            for source in (slot for slot in slots if len(now.columns[slot]) > floors[slot]):
                if source and len(now.columns[source]) == floors[source] + count:
                    fewest.setdefault(column(source), depth)
                for move in filter(now.allows, (Move(column(source), column(slot)) for slot in slots)):
                    if (after := now.play(move)).columns not in seen:
                        seen.add(after.columns)
                        layer.append(after)
        depth += 1
    return fewest


def small_table(seed):
    chance, ranks = random.Random(seed), [7]
    for _ in range(chance.randint(1, 4)):
        if options := [rank for rank in (ranks[-1] - 1, ranks[-1] + 1) if ranks.count(rank) < 2]:
            ranks.append(chance.choice(options))
    spare = [rank for rank in range(4, 11) for _ in range(2 - ranks.count(rank))]
    tops = [(Card(rank, Suit.SPADES),) if rank else () for rank in chance.sample([*spare, 0, 0], 3)]
    run = cards("2H") + tuple(Card(rank, Suit.SPADES) for rank in ranks)
    return replace(table(CAPRICE, {}), columns=(run, *tops)), len(ranks)


def test_lines_are_legal_and_match_brute_force():
    for seed in range(150):
        position, count = small_table(seed)
        lines = run_moves(position, column(0)).get(count, {})
        assert {target: len(line) for target, line in lines.items()} == brute_force(position, count), seed
        for target, line in lines.items():
            after = position.after(line)
            assert len(after.cards(target)) == len(position.cards(target)) + count
