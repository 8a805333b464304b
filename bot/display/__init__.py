"""What a player may see becomes a picture or text."""
