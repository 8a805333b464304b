"""Command options that several commands share."""

from discord import app_commands
from discord.app_commands import Choice

from bot.solitaire.games import GAMES
from bot.solitaire.rules import Rules

GAME_CHOICES = [Choice(name=rules.name, value=key) for key, rules in GAMES.items()]
GAME_OR_BOTH = [*GAME_CHOICES, Choice(name="both", value="both")]


def games_of(choice: str) -> tuple[Rules, ...]:
    """The game chosen, or else all of them."""
    return (GAMES[choice],) if choice in GAMES else tuple(GAMES.values())


IN_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)

SERVER_INSTALL = app_commands.AppInstallationType(guild=True, user=False)
