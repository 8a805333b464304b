"""Typing runs, the reserve's card, and cards of a stock that has been round."""

from dataclasses import replace

import pytest

from bot.solitaire.assists.autocomplete import suggest
from bot.solitaire.errors import AmbiguousMove, IllegalMove, UnreadableMove
from bot.solitaire.games import CAPRICE, FROG, KLONDIKE, KLONDIKE_THREE, NAPOLEONS_SHOULDER, NAPOLEONS_SQUARE
from bot.solitaire.moves import spelled_line
from bot.solitaire.notation import play_line
from tests.solitaire.tables import cards, table


def been_round(rules, columns, stock):
    return replace(table(rules, columns, stock=stock), known_stock=cards(stock))


RUN = table(KLONDIKE, {3: "9H 8S 7H", 5: "QH JS", 7: "TC"}, others="2D")
SPACE = table(NAPOLEONS_SQUARE, {3: "2C 9S 8S 7S", 7: ""})
RESERVED = replace(table(FROG, {}, waste="5H"), reserve=cards("9C AD"))
TWO_NINES = {1: "9H", 2: "9D", 3: "4C"}
ROUND = been_round(KLONDIKE, TWO_NINES, "KD 8S 3H")
THREES = been_round(KLONDIKE_THREE, TWO_NINES, "KD 8S 3H")


@pytest.mark.parametrize(
    ("position", "texts", "moves"),
    [
        (RUN, ["3-7", "3 7", "3-7x3", "3-7 X 3", "3>7×3", "3 7 x3", "9h", "9♥-7", "9h on 10c"], "3-7x3"),
        (SPACE, ["3-7x2", "8s-7", "8s"], "3-7x2"),
        (SPACE, ["3-7x1", "7s-7"], "3-7"),
        (RESERVED, ["r-f", "rf", "R f", "r-f1", "reserve home", "the reserve to f", "ad", "ad-f"], "r-f1"),
        (RESERVED, ["w-3", "w3", "5h-3"], "w-3"),
        (ROUND, ["8s-2", "8s on 9d"], "d d w-2"),
        (THREES, ["3h"], "d w-3"),
    ],
)
def test_each_way_to_type_a_move_plays_it_and_is_suggested(position, texts, moves):
    for text in texts:
        assert spelled_line(play_line(position, text).moves) == moves, text
        assert suggest(position.seen(), text)[0].line == text


@pytest.mark.parametrize(
    ("position", "text", "kind", "words"),
    [
        (SPACE, "3-7", AmbiguousMove, "Type 3-7x1 for 1 card, 3-7x2 for 2 cards or 3-7x3 for 3 cards."),
        (ROUND, "8s", AmbiguousMove, "Type 8s-1 for column 1 or 8s-2 for column 2."),
        (THREES, "8s", IllegalMove, "no deal leaves it on top"),
        (RUN, "7h", IllegalMove, "7♥ fits nowhere alone. It can move with its run: 3-7x3."),
        (RUN, "8s", IllegalMove, "The run that 8♠ heads fits no column"),
        (RUN, "8s-f", IllegalMove, "8♠ is covered"),
        (RUN, "3-fx2", IllegalMove, "one at a time"),
        (RUN, "3-7x4", IllegalMove, "only 3 long"),
        (RUN, "9h-7x2", IllegalMove, "9♥ heads 3 cards, not 2"),
        (RUN, "r-f", IllegalMove, "Klondike has no reserve"),
        (RESERVED, "r-1", IllegalMove, "only the waste's card"),
        (RESERVED, "w-r", IllegalMove, "it takes no cards"),
        (RESERVED, "d", IllegalMove, "Frog has no deal"),
        (table(CAPRICE, {3: "9S 8S", 7: "TS"}), "3-7x2", IllegalMove, "one card at a time"),
    ],
)
def test_a_move_that_is_not_played_says_why(position, text, kind, words):
    line = play_line(position, text)
    assert (line.moves, type(line.error)) == ((), kind) and words in str(line.error)


@pytest.mark.parametrize("text", ["3x3-7", "3-7x", "3-7x0"])
def test_a_misspelled_run_is_shown_the_spelling(text):
    with pytest.raises(UnreadableMove, match="like 3-7x4"):
        play_line(RUN, text)


def test_a_card_of_the_stock_is_suggested_by_its_name():
    assert [offer.line for offer in suggest(ROUND.seen(), "8s")] == ["8s-1", "8s-2"]


@pytest.mark.parametrize(
    ("position", "text"),
    [
        (table(NAPOLEONS_SHOULDER, {}, waste="6C"), "as-1"),
        (table(NAPOLEONS_SHOULDER, {}, homes={1: 6}), "2s-1"),
        (RESERVED, "4s-f"),
    ],
)
def test_a_card_is_never_taken_for_a_pile(position, text):
    assert "not on" in str(play_line(position, text).error)
