import random
from dataclasses import replace

import pytest

from bot.solitaire.assists.dead_ends import dead_end
from bot.solitaire.games import (
    CAPRICE,
    CHEQUERS,
    FORTY_THIEVES,
    KLONDIKE,
    KLONDIKE_THREE,
    NAPOLEONS_SHOULDER,
    NATIONALE,
)
from bot.solitaire.position import Position
from tests.games import WINS
from tests.solitaire.tables import cards, table
from tests.solitaire.wins import along


def test_endless_back_and_forth_is_a_dead_end_once_the_stock_is_gone():
    position = table(NAPOLEONS_SHOULDER, {1: "AS 9H 8C", 2: "9S"}, others="KD")
    assert position.legal_moves()
    assert dead_end(position)
    assert not dead_end(replace(position, stock=cards("KC")))


def test_a_take_back_can_be_the_only_way_forward():
    columns = {1: "2H AH 4C", 2: "6D"}
    assert not dead_end(table(NAPOLEONS_SHOULDER, columns, homes={1: 5}, others="KD"))
    assert dead_end(table(NAPOLEONS_SHOULDER, columns, homes={1: 4}, others="KD"))


def test_a_stock_that_only_fills_spaces_is_no_way_forward_without_one():
    assert dead_end(table(CHEQUERS, {}, stock="AS"))
    assert not dead_end(table(CHEQUERS, {1: "8D"}, stock="AS"))


def test_a_card_that_no_deal_leaves_on_top_is_no_way_forward():
    assert dead_end(table(KLONDIKE_THREE, {}, waste="AS 9C 9S"))
    assert not dead_end(table(KLONDIKE, {}, waste="AS 9C 9S"))


@pytest.mark.parametrize("record", WINS)
def test_a_game_that_was_won_was_never_dead(record):
    assert not any(map(dead_end, along(record)))


def endgame(rules, seed):
    chance = random.Random(seed)
    lowest = chance.choice([0, 9])
    homes = tuple(chance.randint(lowest, lowest + 4) for _ in range(8))
    rest = [
        card
        for pile, height in zip(rules.foundations.sequences, homes, strict=True)
        for card in pile[height:]
    ]
    rest = chance.sample(rest, min(len(rest), 15))
    waste, rest = (rest[:3], rest[3:]) if rules.has_waste else ([], rest)
    return Position(rules, tuple(tuple(rest[slot::3]) for slot in range(3)), homes, tuple(waste), ())


def brute_force(position, limit=300):
    """Whether the position is dead, or None if there is too much to search."""
    queue, seen = [position], {(position.columns, position.foundations, position.waste)}
    for now in queue:
        if now.home > position.home:
            return False
        if len(queue) > limit:
            return None
        for after in map(now.play, now.legal_moves()):
            if (key := (after.columns, after.foundations, after.waste)) not in seen:
                seen.add(key)
                queue.append(after)
    return True


@pytest.mark.parametrize(
    "rules", [CAPRICE, NAPOLEONS_SHOULDER, FORTY_THIEVES, NATIONALE, CHEQUERS], ids=lambda rules: rules.key
)
def test_verdicts_match_brute_force(rules):
    verdicts = set()
    for seed in range(120):
        position = endgame(rules, seed)
        if not position.won and (verdict := brute_force(position)) is not None:
            assert dead_end(position) == verdict, seed
            verdicts.add(verdict)
    assert verdicts == {True, False}
