"""The host at a real table."""
