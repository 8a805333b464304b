"""A position becomes a picture or text. Nothing here reads the stock, only its size."""
