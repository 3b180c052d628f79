"""What is in a sound: speech, onsets and voices."""
