"""The published results that every version must reproduce."""

import json

import pytest

from bot.solitaire.deals import Deal, normalise_seed
from bot.solitaire.errors import BadSeed
from bot.solitaire.games import GAMES
from bot.solitaire.notation import play_line
from bot.solitaire.records import layout_of, read_record
from tests.games import CASES, WINS

DEALS = json.loads((CASES / "deals.json").read_bytes())
PERFT = json.loads((CASES / "perft.json").read_bytes())
POSITIONS = [json.loads(line) for line in (CASES / "positions.jsonl").read_bytes().splitlines()]


def deal_of(case):
    return Deal(GAMES[case["game"]], normalise_seed(case["seed"]))


def sequences(position, length):
    moves = position.legal_moves()
    return len(moves) if length == 1 else sum(sequences(position.play(move), length - 1) for move in moves)


@pytest.mark.parametrize("case", DEALS)
def test_a_seed_gives_its_published_layout_and_commitment(case):
    assert layout_of(deal_of(case).start()) == case["layout"]
    assert deal_of(case).commitment == case["commitment"]


@pytest.mark.parametrize("case", POSITIONS)
def test_a_record_reaches_its_published_position(case):
    record = read_record(json.dumps(case).encode())
    end = record.replay()
    legal = sorted(map(str, end.legal_moves()))
    assert {"home": end.home, "moves": len(record.moves), "won": end.won, "legal": legal} == case["expect"]


@pytest.mark.parametrize("case", PERFT)
def test_a_deal_has_its_published_number_of_move_sequences(case):
    start = deal_of(case).start()
    assert [sequences(start, length + 1) for length in range(len(case["sequences"]))] == case["sequences"]


@pytest.mark.parametrize("case", WINS)
def test_a_won_game_wins_both_replayed_and_typed(case):
    record = read_record(json.dumps(case).encode())
    line = play_line(record.start, " ".join(case["moves"]))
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
