"""One game, from its open step to its end."""
