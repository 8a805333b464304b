"""Every button and menu id. Messages outlive the process, so an id once released keeps its meaning.

An id is a verb and its fields, joined by colons. A new field goes last and has a default.
"""

from dataclasses import dataclass, fields
from typing import ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Press:
    verb: ClassVar[str]
    _kinds: ClassVar[dict[str, type["Press"]]] = {}

    def __init_subclass__(cls, verb: str | None = None) -> None:
        dataclass(frozen=True)(cls)
        if verb is not None:
            cls.verb = verb
            Press._kinds[verb] = cls

    @property
    def custom_id(self) -> str:
        return ":".join([self.verb, *map(str, vars(self).values())])

    @staticmethod
    def read(custom_id: str) -> "Press | None":
        verb, *texts = custom_id.split(":")
        try:
            kind = Press._kinds[verb]
            known = zip(fields(kind), texts, strict=False)
            return kind(*(int(text) if field.type is int else text for field, text in known))
        except (KeyError, TypeError, ValueError):
            return None


class PlayDaily(Press, verb="daily"):
    game: str


class PlayPractice(Press, verb="practice"):
    game: str


class SwitchGame(Press, verb="switch"):
    """A menu whose values are attempts."""


class ShowBoards(Press, verb="boards"):
    day: str
    game: str  # empty for all of them


class TurnPage(Press, verb="page"):
    day: str
    game: str
    page: int


class ShowRules(Press, verb="rules"):
    game: str


class OnTable(Press):
    """Drawn for one version of one game, and good for that version only."""

    attempt: int
    version: int


class Resign(OnTable, verb="resign"):
    pass


class KeepPlaying(OnTable, verb="keep"):
    pass
