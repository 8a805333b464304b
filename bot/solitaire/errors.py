"""What can be wrong with what people give us. Each message is fit to show as it is."""


class SolitaireError(ValueError):
    """Names a cause and a way forward. The text is plain: it may quote the input, unescaped."""


class BadSeed(SolitaireError):
    pass


class BadRecord(SolitaireError):
    pass


class MoveError(SolitaireError):
    pass


class UnreadableMove(MoveError):
    """The text is no move in any position."""


class AmbiguousMove(MoveError):
    """The text fits several different moves here."""


class IllegalMove(MoveError):
    """The move is understood, and the rules forbid it here."""
