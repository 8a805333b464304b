"""Why the club says no. Each message is our own text, fit to show as it is."""


class Refusal(Exception):
    pass


class NoOpenGame(Refusal):
    """The player has no game to act on, or it is over."""


class Stale(Refusal):
    """The game has moved on from the version that this action was meant for."""

    def __init__(self) -> None:
        super().__init__(
            "The game had just moved on, so that was not played. `/table` shows where it stands."
        )
