"""The ids of the buttons that lead to a match's replay."""

from bot.chat.messages.button_ids import OfTournament


class ShowMatches(OfTournament, verb="matches"):
    round: int


class TurnMatches(OfTournament, verb="matchlist"):
    round: int
    page: int


class PickMatch(OfTournament, verb="pickmatch"):
    """A menu whose values are the numbers of a round's matches, from 0."""

    round: int


class ReplayMatch(OfTournament, verb="match"):
    round: int
    match: int
    deal: int  # 0 for the first that was played


class TellMatch(OfTournament, verb="matchtold"):
    round: int
    match: int
    deal: int
    page: int
