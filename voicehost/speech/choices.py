"""The names of the recognisers and voices, apart from their code so that typed play starts fast."""

RECOGNISERS = ("whisper", "vosk")
VOICES = ("auto", "piper", "pyttsx3")
