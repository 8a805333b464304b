import json

import pytest

from bot.solitaire.deals import Deal, normalise_seed
from bot.solitaire.errors import BadRecord
from bot.solitaire.games import CAPRICE, NAPOLEONS_SHOULDER
from bot.solitaire.records import MAX_BYTES, Record, UnknownGame, find_game, layout_of, read_record

FIELDS = {"format": 1, "game": "caprice", "seed": "1", "moves": ["1-f5", "d"]}
LAYOUT = layout_of(Deal(CAPRICE, "1").start())


def written(**changes):
    return json.dumps({key: value for key, value in (FIELDS | changes).items() if value is not None}).encode()


def laid_out(**changes):
    return written(seed=None, layout=LAYOUT | changes)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_encodings_and_line_ends_read_the_same(encoding, mark):
    text = mark + json.dumps(FIELDS, indent=1).replace("\n", "\r\n")
    assert read_record(text.encode(encoding)) == read_record(written())


def test_unknown_keys_are_ignored_whatever_they_hold():
    assert read_record(written()[:-1] + b', "n": 1, "n": ' + b"9" * 9000 + b"}") == read_record(written())


def test_a_layout_stands_in_for_a_seed():
    record = read_record(laid_out())
    assert (record.seed, record.replay()) == (None, read_record(written()).replay())
    assert read_record(record.to_json().encode()) == record


def test_a_layouts_cards_may_be_spelled_as_people_type_them():
    stock = [f" {code.replace('T', '10').lower()}" for code in LAYOUT["stock"]]
    assert read_record(laid_out(stock=stock)) == read_record(laid_out())


def test_a_records_seed_is_normalised():
    assert read_record(written(seed=" Friday  NIGHT", moves=[])).seed == "friday night"


def test_a_seed_that_would_change_on_reading_is_written_as_a_layout():
    seed = normalise_seed("ß\u0301")
    record = Record(CAPRICE, Deal(CAPRICE, seed).start(), seed, ())
    assert read_record(record.to_json().encode()).start == record.start


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf\r\n", "empty"),
        (b"\x89PNG\r\n", "not UTF-8 or UTF-16"),
        (b'{"format": 1,', "not JSON.*line 1, column 14"),
        (b"[]", "no JSON object"),
        (b"[" * 100_000, "nested too deeply"),
        (written() + b" " * MAX_BYTES, "over 1 MiB"),
        (written() + b"\n" + written(), "one record in a file"),
        (written()[:-1] + b', "seed": "2"}', '"seed" is given twice'),
        (written(format=2), "newer format"),
        (b'{"format": ' + b"9" * 9000 + b"}", "newer format"),
        *((written(format=value), 'needs "format": 1') for value in (None, True, "1", 0)),
        (written(game=[]), 'needs a "game"'),
        (written(game="spider"), 'no game called "spider"'),
        (written(seed=1), "must be text"),
        (written(seed="\ud800"), "control characters"),
        (written(seed=None), "names no deal"),
        (written(seed="2", layout=LAYOUT), "different deals"),
        (written(moves=["d "]), "Remove the spaces"),
        (written(moves="d"), 'needs "moves"'),
        (written(moves=["d"] * 5001), "5,001 moves"),
        (written(moves=["d", ["d"]]), "Move 2 is not text"),
        (written(moves=["d", "3 to 7"]), 'Move 2 ."3 to 7". is unreadable'),
        (written(moves=["1-f5", "3-7"]), "Move 2 .3-7. is illegal: 5♣ can't go on A♠"),
        (written(seed=None, layout=[]), '"layout" must look like'),
        (laid_out(columns=LAYOUT["columns"][1:]), "12 columns, and the layout has 11"),
        (laid_out(columns=[[], *LAYOUT["columns"][1:]]), "Column 1 .* wrong number of cards"),
        (laid_out(stock=[7]), "must be a list of cards"),
        (laid_out(stock=["1X"]), 'holds "1X"'),
        (laid_out(stock=["AS", *LAYOUT["stock"][1:]]), "Missing: QD. Too many: AS."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadRecord, match=cause):
        read_record(data)


@pytest.mark.parametrize("name", ["napoleons-shoulder", "Napoleon's Shoulder", " NAPOLEON’S_shoulder "])
def test_a_game_is_found_however_it_is_punctuated(name):
    assert find_game(name) is NAPOLEONS_SHOULDER


def test_an_unknown_game_lists_the_known_ones():
    with pytest.raises(UnknownGame, match="Choose caprice, napoleons-shoulder, klondike"):
        find_game("capricieuse")
