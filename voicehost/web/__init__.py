"""The page, for phones and for the board, and its server."""
