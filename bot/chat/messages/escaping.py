"""Keeping people's text as text: no markdown, no pings, no links."""

import re
import unicodedata

_BREAK = "\u200b"
_JOINERS = "\u200c\u200d"  # invisible, but some scripts and emoji need them
_MARKDOWN = re.compile(r"[\\*_~`|\[\]<>#]|^-|(?<=^[0-9])\.(?= )|:(?=\w+:)")
_PING_OR_LINK = re.compile(r"@|:(?=//)|\.(?=[^\W\d_]{2})")
_TAME = re.compile(r"[\w '!?,&+-]+")
_NAME_LENGTH = 48


def plain(text: str) -> str:
    """One line that Discord shows as it was typed."""
    line = "".join(
        c for c in " ".join(text.split()) if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf")
    )
    return _PING_OR_LINK.sub(rf"\g<0>{_BREAK}", _MARKDOWN.sub(r"\\\g<0>", line))


def name_text(name: str) -> str:
    """Short enough, even once escaped, for a page of them to fit a message."""
    kept = name[:_NAME_LENGTH]
    while len(plain(kept)) > _NAME_LENGTH:
        kept = kept[:-1]
    text = plain(kept) + ("…" if kept != name else "")
    # A name in a right-to-left script would otherwise drag the figures after it around.
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        return f"\u2068{text}\u2069"
    return text or "?"


def seed_text(seed: str) -> str:
    """As code where that is safe, so that it copies exactly."""
    return f"`{seed}`" if _TAME.fullmatch(seed) else f"“{plain(seed)}”"
