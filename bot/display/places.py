"""Places in words."""

from bot.scoring.places import Place


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{suffix}"


def place_text(place: Place) -> str:
    return f"{'joint ' if place.shared else ''}{ordinal(place.place)} of {place.of:,}"
