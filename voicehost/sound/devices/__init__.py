"""Which outputs and microphones there are, and reading a microphone."""
