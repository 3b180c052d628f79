"""Asking one question until it is answered."""
