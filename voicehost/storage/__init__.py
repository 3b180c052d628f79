"""What is kept on disk: saves, the family, settings, house rules and spoken lines."""
