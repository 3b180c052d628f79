"""From microphones to utterances."""
