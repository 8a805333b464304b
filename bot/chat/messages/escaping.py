"""Keeping people's text as text: no markdown, no pings, no links."""

import re
import unicodedata

from bot.model.names import TAG_MARK, legible, member_name, visible

_BREAK = "\u200b"
_MARKDOWN = re.compile(r"[\\*_~`|\[\]<>#]|^-|(?<=^[0-9])\.(?= )|:(?=\w+:)")
_PING_OR_LINK = re.compile(r"@|:(?=//)|\.(?=[^\W\d_]{2})")
_TAME = re.compile(r"[\w '!?,&+-]+")
_TAG = re.compile(rf"{TAG_MARK}[0-9]{{4}}$")
_NAME_LENGTH = 48


def plain(text: str) -> str:
    """One line that Discord shows as it was typed."""
    return _escaped(legible(text))


def _escaped(line: str) -> str:
    return _PING_OR_LINK.sub(rf"\g<0>{_BREAK}", _MARKDOWN.sub(r"\\\g<0>", line))


def name_text(name: str) -> str:
    """Short enough, even once escaped, for a page of them to fit a message."""
    name = member_name(name)
    whole = _TAG.sub("", name)
    tag = _escaped(name.removeprefix(whole))  # never cut, since it tells namesakes apart
    kept = whole[:_NAME_LENGTH]
    while len(_escaped(kept) + tag) > _NAME_LENGTH:
        kept = kept[:-1]
    text = _escaped(kept) + ("…" if kept != whole else "") + tag
    # A name in a right-to-left script would otherwise drag the figures after it around.
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        return f"\u2068{text}\u2069"
    return text


def seed_text(seed: str) -> str:
    """As code where that is safe, so that it copies exactly."""
    return f"`{seed}`" if _TAME.fullmatch(seed) else f"“{_escaped(visible(seed))}”"
