"""`python -m bot.solver.starters.making` prints deals that the house won, of each game and level."""

import argparse
from itertools import count

from bot.solitaire.deals import Deal
from bot.solitaire.games import GAMES
from bot.solver.answers import Difficulty
from bot.solver.profiles import PROFILES
from bot.solver.starters import as_line
from bot.solver.worker.jobs import find_deal


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bot.solver.starters.making", description=__doc__)
    parser.add_argument("games", nargs="*", default=list(PROFILES), help="by default, all")
    parser.add_argument("--name", default="starter", help="the seeds are this and a number")
    parser.add_argument("--each", type=int, default=2, help="how many of each game and level")
    parser.add_argument("--seconds", type=float, default=1, help="to look for each one's par")
    options = parser.parse_args()
    for game in options.games:
        wanted, numbers = list(Difficulty) * options.each, count(1)
        while wanted:
            deal = Deal(GAMES[game], f"{options.name} {next(numbers)}")
            found = find_deal([deal], wanted, True, options.seconds, in_full=True)
            if found and found.difficulty and found.house_moves:
                wanted.remove(found.difficulty)
                print(as_line(found), flush=True)


if __name__ == "__main__":
    main()
