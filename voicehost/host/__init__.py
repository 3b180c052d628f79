"""The loop that joins dialogue, sound and speech; saves and settings."""
