"""Fits the stance of a mention, and the scales that turn evidence into chances."""
