"""Command options that several commands share."""

from discord.app_commands import Choice

from bot.solitaire.rules import GAMES

GAME_CHOICES = [Choice(name=rules.name, value=key) for key, rules in GAMES.items()]
