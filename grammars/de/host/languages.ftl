# Changing the language. $code is what follows --language.

language-changed = Ab jetzt spreche ich Deutsch.
language-same = Ich spreche doch schon Deutsch.
language-lacks-setup = Mit einem Download könnte ich besser Deutsch. Ein Erwachsener startet dafür: voicehost setup --language { $code }.
language-lacks-vosk = Vosk hat kein deutsches Modell, darum hört Whisper zu. Ein Erwachsener startet dafür: voicehost vosk --language { $code }.
language-unheard = Diese Sprache verstehe ich noch nicht. Ein Erwachsener startet dafür: voicehost setup --language { $code }.
demo-host = Spielleiter
