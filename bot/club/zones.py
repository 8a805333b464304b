"""Time zones, as people name them."""

import re
import unicodedata
from functools import cache
from importlib.resources import files

_LONGEST_TEXT = 80
# Those who type EST mostly mean the clocks of a place, which change in summer, unlike the zone "EST".
_NICKNAMES = {
    nickname: zone
    for zone, nicknames in {
        "America/New_York": "est edt et eastern easterntime",
        "America/Chicago": "cst cdt ct central centraltime",
        "America/Denver": "mst mdt mt mountain mountaintime",
        "America/Los_Angeles": "pst pdt pt pacific pacifictime",
        "Europe/London": "uk bst britain england",
        "Europe/Paris": "cest",
        "Asia/Kolkata": "india",
        "Asia/Tokyo": "jst",
        "Australia/Sydney": "aest aedt",
    }.items()
    for nickname in nicknames.split()
}


def _zone_key(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).casefold()
    # A hyphen before a digit is a sign.
    return re.sub(r"[\s_.'\u0300-\u036f]|-(?![0-9])", "", plain)


@cache
def _zones() -> dict[str, str]:
    """Names by key. They come from the tzdata package, so every host offers the same ones."""
    names = (files("tzdata") / "zones").read_text(encoding="utf-8").split()
    return {_zone_key(name): name for name in sorted(names) if name != "Factory"}


@cache
def _places() -> frozenset[str]:
    """The zones that have a place on the map, as against old spellings and fixed offsets."""
    rows = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8").splitlines()
    return frozenset(row.split("\t")[2] for row in rows if row and not row.startswith("#")) | {"UTC"}


def _city(key: str) -> str:
    return key.rpartition("/")[2]


def find_zone(text: str) -> str | None:
    """The IANA name of a zone, given that name or its city."""
    if len(text) > _LONGEST_TEXT:
        return None
    wanted = _zone_key(text)
    if wanted in _NICKNAMES:
        return _NICKNAMES[wanted]
    # Etc/GMT+2 is two hours behind Greenwich, the opposite of what "GMT+2" means to people.
    cities = [name for key, name in _zones().items() if _city(key) == wanted and not key.startswith("etc/")]
    places = [name for name in cities if name in _places()]
    if len(places) == 1:
        return places[0]
    whole = [name for key, name in _zones().items() if wanted in (key, key.replace("/", ""))]
    found = whole or cities
    return found[0] if len(found) == 1 else None


def zones_matching(text: str, limit: int = 25) -> list[str]:
    """Suggestions: the zone named, then cities that start with the text, then names that hold it."""
    if len(text) > _LONGEST_TEXT:
        return []
    wanted, named = _zone_key(text), find_zone(text) if text.strip() else "UTC"
    ranked = sorted(
        (not _city(key).startswith(wanted), name)
        for key, name in _zones().items()
        if name in _places() and name != named and (wanted in key or wanted in key.replace("/", ""))
    )
    return ([named] if named else []) + [name for _, name in ranked[: limit - bool(named)]]
