"""From cues to sound."""
