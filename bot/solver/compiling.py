"""`python -m bot.solver.compiling` compiles the solver ahead of time."""


def main() -> None:
    from bot.solitaire.deals import Deal
    from bot.solitaire.games import CAPRICE
    from bot.solver.house import difficulty, playing
    from bot.solver.search import solving

    solving.warm_up()
    playing.warm_up()
    difficulty.difficulty(Deal(CAPRICE, "warm up").start())


if __name__ == "__main__":
    main()
