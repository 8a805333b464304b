"""All that is tuned, game by game. A game can be played without it. Nothing here imports numba."""

from bot.solitaire.errors import SolitaireError
from bot.solitaire.rules import Rules
from bot.solver.profiles import caprice, napoleons_shoulder
from bot.solver.profiles.profile import Profile

PROFILES = {"caprice": caprice.PROFILE, "napoleons-shoulder": napoleons_shoulder.PROFILE}


class NoProfile(SolitaireError):
    """The solver has not been tuned for this game."""


def has_profile(rules: Rules) -> bool:
    return rules.key in PROFILES


def profile_for(rules: Rules) -> Profile:
    if not has_profile(rules):
        raise NoProfile(
            f"{rules.name} has no solver profile, so it has no solutions, par, house player or difficulty. "
            "It can still be dealt, played and replayed."
        )
    return PROFILES[rules.key]
