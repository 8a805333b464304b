import pytest

from bot.display.pictures import picture
from bot.display.text import alt_text, table_text
from bot.solitaire.deals import Deal
from bot.solitaire.games import CAPRICE, GAMES
from tests.games import shuffled_stock, walk


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("seed", range(6))
def test_no_view_depends_on_the_unseen_cards(rules, seed):
    moves, position = walk(rules, seed, 1 + seed * 9)

    def views(position):
        return (
            picture(position, caption="x", moves=1, last=moves[-1]),
            table_text(position),
            alt_text(position),
        )

    assert views(shuffled_stock(position, seed)) == views(position)
    assert len(alt_text(position)) <= 1024


def test_alt_text_names_the_cards_in_play():
    text = alt_text(Deal(CAPRICE, "1").start())
    assert "column 1, Queen of spades; column 2, 10 of spades" in text
    assert "need 2 of spades" in text and "84 in the stock" in text
