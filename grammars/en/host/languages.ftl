# Changing the language. $code is what follows --language.

language-changed = I'll speak English from now on.
language-same = I'm speaking English already.
language-lacks-setup = One download would make me better at English. A grown-up can run: voicehost setup --language { $code }.
language-lacks-vosk = Vosk has no English model, so Whisper listens. A grown-up can run: voicehost vosk --language { $code }.
language-unheard = I can't hear that language yet. A grown-up can run: voicehost setup --language { $code }.
demo-host = Host
