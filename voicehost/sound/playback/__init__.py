"""Plays clips to their audience, no louder than allowed."""
