"""The club as it looks in Discord: commands, buttons and messages."""
