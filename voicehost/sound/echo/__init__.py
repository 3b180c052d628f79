"""Takes the host's own sound out of what a microphone hears."""
