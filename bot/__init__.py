"""Same Deal: everyone plays the same game of solitaire, in Discord."""

from bot import _released

_released.install()
