"""From samples to what was said."""
