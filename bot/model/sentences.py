"""Plain sentences with typed details, which each way in sets in its own markup."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from bot.solitaire.words import listed


@dataclass(frozen=True, slots=True)
class Role:
    id: int


@dataclass(frozen=True, slots=True)
class Permission:
    name: str


# Bare text is something to type, such as a command.
Detail = str | datetime | Role | Permission


class Sentence(str):
    """Plain text. Each `{}` of the template is a detail, or a tuple of them to choose from."""

    template: str
    details: tuple[Detail | tuple[Detail, ...], ...]

    def __new__(cls, template: str, *details: Detail | tuple[Detail, ...]) -> Self:
        sentence = super().__new__(cls, _filled(template, details, _plainly))
        sentence.template, sentence.details = template, details
        return sentence

    def shown(self, show: Callable[[Detail], str]) -> str:
        return _filled(self.template, self.details, show)


def _filled(
    template: str, details: tuple[Detail | tuple[Detail, ...], ...], show: Callable[[Detail], str]
) -> str:
    texts = [listed([*map(show, each)]) if isinstance(each, tuple) else show(each) for each in details]
    return template.format(*texts) if texts else template


def _plainly(detail: Detail) -> str:
    match detail:
        case datetime():
            return f"on {detail:%Y-%m-%d at %H:%M %Z}"
        case Role():
            return f"@{detail.id}"
        case Permission():
            return detail.name
    return f"“{detail}”"
