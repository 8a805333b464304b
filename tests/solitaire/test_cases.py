"""The published results that every version must reproduce."""

import json
from itertools import accumulate

import pytest

from bot.solitaire.deals import Deal, normalise_seed
from bot.solitaire.errors import BadSeed
from bot.solitaire.games import GAMES
from bot.solitaire.notation import play_line, spelling
from bot.solitaire.position import Position
from bot.solitaire.records import layout_of, read_record
from tests.games import WINS, cases

DEALS, PERFT, POSITIONS = cases("deals.json"), cases("perft.json"), cases("positions.jsonl")


def deal_of(case):
    return Deal(GAMES[case["game"]], normalise_seed(case["seed"]))


def sequences(position, length):
    moves = position.legal_moves()
    return len(moves) if length == 1 else sum(sequences(position.play(move), length - 1) for move in moves)


@pytest.mark.parametrize("case", DEALS)
def test_a_seed_gives_its_published_layout_and_commitment(case):
    assert layout_of(deal_of(case).start()) == case["layout"]
    assert deal_of(case).commitment == case["commitment"]
    laid_out = {"format": 1, "game": case["game"], "layout": case["layout"], "moves": []}
    assert read_record(json.dumps(laid_out).encode()).start == deal_of(case).start()


@pytest.mark.parametrize("case", POSITIONS)
def test_a_record_reaches_its_published_position(case):
    record = read_record(json.dumps(case).encode())
    end = record.replay()
    legal = sorted(map(str, end.legal_moves()))
    assert {"home": end.home, "moves": len(record.moves), "won": end.won, "legal": legal} == case["expect"]
    before = accumulate(record.moves, Position.play, initial=record.start)
    reveals = [
        n
        for n, (table, move) in enumerate(zip(before, record.moves, strict=False), 1)
        if table.seen().reveals(move)
    ]
    assert reveals == case.get("reveals", reveals)


@pytest.mark.parametrize("case", PERFT)
def test_a_deal_has_its_published_number_of_move_sequences(case):
    start = deal_of(case).start()
    assert [sequences(start, length + 1) for length in range(len(case["sequences"]))] == case["sequences"]


@pytest.mark.parametrize("case", WINS)
def test_a_won_game_wins_both_replayed_and_typed(case):
    record = read_record(json.dumps(case).encode())
    before = accumulate(record.moves, Position.play, initial=record.start)
    line = play_line(record.start, " ".join(map(spelling, before, record.moves)))
    assert record.replay().won
    assert (line.moves, line.error, line.position) == (record.moves, None, record.replay())


@pytest.mark.parametrize("typed", ["Friday  Night", " friday\tnight\n", "ＦＲＩＤＡＹ\u00a0night"])
def test_spellings_of_a_seed_are_one_seed(typed):
    assert normalise_seed(typed) == "friday night"


def test_a_seed_is_measured_after_it_is_normalised():
    assert normalise_seed("  " + "X" * 64) == "x" * 64


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "empty"), (" \u3000", "empty"), ("x" * 65, "long"), ("ß" * 33, "long"), ("a\0", "control")],
)
def test_a_bad_seed_is_refused_with_its_cause(typed, cause):
    with pytest.raises(BadSeed, match=cause):
        normalise_seed(typed)
