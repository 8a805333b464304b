"""The facts in a message, without its wording. When that changes, change the patterns here."""

import json
import re
from itertools import groupby

from tests.released.club import RELEASE

# What the release showed for its club, by topic and question.
SHOWN = json.loads((RELEASE / "shown.json").read_text("utf-8"))

_GAMES = {"Caprice": "caprice", "Napoleon's Shoulder": "napoleons-shoulder"}
_NAME = re.compile(r"\b(Ann|Bob|Cat|Dan|Eve|erased)\b")
_PLACE = re.compile(r"`(\d+[.=])`")
_MATCH = re.compile(r"`([\d.]+–[\d.]+)`")
_TITLE = re.compile(r"(?:January|February) 2026|Winter Pairs|Frost Cup|Snow Swiss|Open Pairs")
_OF_A_ROW = {
    "won": r"won in (\d+)",
    "home": r"(\d+) cards? home",
    "percent": r"([\d.]+)%",
    "played": r"(\d+) (?:days?|of \d+) played",
    "points": r"([\d.]+) · Buchholz",
    "buchholz": r"Buchholz ([\d.]+)",
}
_OF_A_CAREER = {"streak": r"Streak: (\d+)", "longest": r"longest (\d+)", "duels": r"Duels won: (\d+)"}
_OF_A_GAME = {
    "won": r"Won (\d+) of",
    "played": r"Won \d+ of (\d+)",
    "best": r"Moves: best (\d+)",
    "average": r"Moves: .*?average (\d+)",
    "rating": r"Rating: (\d+)",
}


def standings(shown):
    """Each place or match in order, then any champions."""
    found = []
    for line in _plain(shown).splitlines():
        names = _NAME.findall(line)
        if place := _PLACE.search(line):
            found.append(" ".join([place[1], *names, *_figures(_OF_A_ROW, line)]))
        elif match := _MATCH.search(line):
            found.append(" ".join([*names, match[1]]))
        elif "Champion" in line:
            found.append(" ".join(["champion", *names]))
    found.sort(key=lambda row: row.startswith("champion"))
    # Those who share a place come in no promised order.
    return [row for _, equals in groupby(found, lambda row: row.split()[0]) for row in sorted(equals)]


def career(shown):
    """Sections for games that came later are passed over."""
    top, *sections = _plain(shown).split("\n### ")
    found = [*_figures(_OF_A_CAREER, top), *sorted(_TITLE.findall(top))]
    for name, key in _GAMES.items():
        found += [" ".join([key, *_figures(_OF_A_GAME, each)]) for each in sections if each.startswith(name)]
    return found


def _plain(shown):
    return shown.text.replace("*", "").replace("’", "'")


def _figures(patterns, text):
    return [f"{name}={found[1]}" for name, pattern in patterns.items() if (found := re.search(pattern, text))]
