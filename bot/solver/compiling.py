"""`python -m bot.solver.compiling` compiles the default games' engine ahead of time; --all, every one."""

import argparse
import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] = ()) -> None:
    from bot.solitaire.games import CAPRICE, GAMES
    from bot.solver.engines import engine_for
    from bot.solver.profiles import has_profile

    parser = argparse.ArgumentParser(prog="python -m bot.solver.compiling", description="Compile the solver.")
    parser.add_argument("--all", action="store_true", help="every game's engine, not only the default games'")
    games = list(filter(has_profile, GAMES.values())) if parser.parse_args(arguments).all else [CAPRICE]
    for engine in dict.fromkeys(map(engine_for, games)):
        engine.warm_up()


if __name__ == "__main__":
    main(sys.argv[1:])
