"""The positions of won games."""

from itertools import accumulate

from bot.solitaire.deals import Deal
from bot.solitaire.games import GAMES
from bot.solitaire.moves import stored_move
from bot.solitaire.position import Position


def along(record):
    start = Deal(GAMES[record["game"]], record["seed"]).start()
    return list(accumulate(map(stored_move, record["moves"]), Position.play, initial=start))
