"""The parts of a message."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord
from discord import ButtonStyle, SelectOption, ui

from bot.chat.presses import Press

Item = ui.Item[ui.LayoutView]
MENU_SIZE = 25
_AS_TEXT = str.maketrans({suit: f"{suit}\ufe0e" for suit in "♠♣"})


@dataclass(frozen=True, slots=True)
class Picture:
    name: str
    data: bytes
    alt: str
    instead: Callable[[], str] = str  # what to say where no file may be sent


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    data: bytes


Part = str | Picture | Download | Item | None


class _Layout(ui.LayoutView):
    def to_components(self) -> list[dict[str, Any]]:
        return [*map(_without_defaults, super().to_components())]  # type: ignore[no-untyped-call]


def _without_defaults(component: dict[str, Any]) -> dict[str, Any]:
    """A table is sent at every tap, and a fifth of its fields would say what Discord assumes."""
    return {
        key: [*map(_without_defaults, value)] if key in ("components", "options") else value
        for key, value in component.items()
        if value is not False
    }


class Message:
    """Text, pictures and rows, top to bottom. Empty parts are left out."""

    def __init__(self, *parts: Part, ping_user: int | None = None, ping_role: int | None = None) -> None:
        self._pings = ping_user, ping_role
        self._parts = [part for part in parts if part]

    def view(self) -> ui.LayoutView:
        view = _Layout(timeout=None)
        for part in self._parts:
            view.add_item(_item(part))
        # discord.py does not keep a stopped view. Presses are routed by id, so they outlive a restart.
        view.stop()
        return view

    def without_pictures(self, why: str) -> "Message":
        kept = (part for part in self._parts if not isinstance(part, Download))
        parts = (lines(part.instead(), why) if isinstance(part, Picture) else part for part in kept)
        return Message(*parts, ping_user=self._pings[0], ping_role=self._pings[1])

    def mentions(self) -> discord.AllowedMentions:
        users, roles = ([discord.Object(each)] if each else [] for each in self._pings)
        return discord.AllowedMentions(everyone=False, users=users, roles=roles, replied_user=False)

    def files(self) -> list[discord.File]:
        return [
            discord.File(
                BytesIO(part.data), part.name, description=part.alt if isinstance(part, Picture) else None
            )
            for part in self._parts
            if isinstance(part, Picture | Download)
        ]


def legible(text: str) -> str:
    """Ask for the black suits as letters. As emoji they vanish on a dark theme."""
    return text.translate(_AS_TEXT)


def _item(part: str | Picture | Download | Item) -> Item:
    if isinstance(part, str):
        return ui.TextDisplay(legible(part))
    if isinstance(part, Picture):
        return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{part.name}", description=part.alt))
    return ui.File(f"attachment://{part.name}") if isinstance(part, Download) else part


def lines(*texts: str | None) -> str:
    return "\n".join(text for text in texts if text)


def beside(text: str, accessory: Item) -> Item:
    return ui.Section(legible(text), accessory=accessory)


def row(*items: Item | None) -> Item | None:
    present = [item for item in items if item]
    return ui.ActionRow(*present) if present else None


def button(
    label: str, press: Press, style: ButtonStyle = ButtonStyle.secondary, *, enabled: bool = True
) -> Item:
    return ui.Button(label=legible(label), custom_id=press.custom_id, style=style, disabled=not enabled)


def menu(placeholder: str, press: Press, options: Iterable[SelectOption]) -> Item | None:
    listed = list(options)
    for option in listed:
        option.label, option.description = (
            legible(option.label),
            option.description and legible(option.description),
        )
    return (
        row(ui.Select(custom_id=press.custom_id, placeholder=placeholder, options=listed)) if listed else None
    )
