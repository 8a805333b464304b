import pytest

from bot.solitaire.choices import distinct_moves, distinct_targets
from bot.solitaire.games import CAPRICE, NAPOLEONS_SHOULDER
from bot.solitaire.moves import WASTE, column
from tests.solitaire.tables import table


def spelled(items):
    return " ".join(map(str, items))


def test_equal_foundations_and_empty_columns_count_once():
    position = table(NAPOLEONS_SHOULDER, {2: "", 5: ""}, waste="AS", stock="9C")
    assert spelled(distinct_targets(position, WASTE)) == "f1 2"


def test_an_ace_pile_and_a_king_pile_of_one_height_differ():
    assert spelled(distinct_targets(table(CAPRICE, {1: "7S"}, homes={1: 6, 5: 6}), column(0))) == "f1 f5"


@pytest.mark.parametrize(("stock", "targets"), [("9C", "2 3 4 5"), ("", "2 4")])
def test_columns_differ_while_a_deal_will_land_on_each(stock, targets):
    position = table(CAPRICE, {1: "4C 8S", 2: "9S", 3: "9S", 4: "", 5: ""}, stock=stock)
    assert spelled(distinct_targets(position, column(0))) == targets


@pytest.mark.parametrize(("stock", "targets"), [("9C", "2"), ("", "")])
def test_a_lone_card_changes_columns_only_while_that_matters(stock, targets):
    assert spelled(distinct_targets(table(CAPRICE, {1: "8S", 2: ""}, stock=stock), column(0))) == targets


def test_take_backs_are_offered_on_request_and_the_deal_is_last():
    position = table(CAPRICE, {1: "2S"}, stock="9C")
    assert spelled(distinct_moves(position)) == "1-f1 d"
    assert spelled(distinct_moves(position, take_backs=True)) == "1-f1 f1-1 d"


def test_identical_sources_count_once():
    assert spelled(distinct_moves(table(CAPRICE, {1: "2S", 2: "2S"}))) == "1-f1"
