# What `voicehost doctor` says aloud, and prints too.

doctor-speaker = Das ist meine Stimme, aus dem Lautsprecher im Zimmer.
doctor-well = Alles in Ordnung. Ihr könnt losspielen.
doctor-faults = { $count ->
        [one] Einen Fehler gibt es zu beheben.
       *[other] Es gibt { $count } Fehler zu beheben.
    }
doctor-microphone = Probieren wir das Mikrofon. Sag bitte Hallo.
doctor-compare = Mal sehen, welcher Erkenner dich besser versteht. Sprich mir jedes Wort nach.
doctor-word = Das Wort heißt { $word }. Jetzt bist du dran.
doctor-score = { $recogniser } hat { $right } von { $count } verstanden.
doctor-better = { $recogniser } passt besser zu dir.
doctor-equal = Beide passen gleich gut.
doctor-neither = Keiner hat dich gut verstanden. Komm näher ans Mikrofon, und versuch es noch einmal.

## What is checked

doctor-settings = Einstellungen
    .aloud = { $line ->
        [0] Ich kann die Datei mit den Einstellungen nicht lesen. Repariere oder verschiebe sie.
       *[other] In den Einstellungen ist ein Fehler, in Zeile { $line }. Ändere oder lösche diese Zeile.
    }
doctor-house-rules = Hausregeln
    .aloud = { $line ->
        [0] Ich kann die Datei mit den Hausregeln nicht nutzen. Repariere oder verschiebe sie.
       *[other] In den Hausregeln ist ein Fehler, in Zeile { $line }. Ändere oder lösche diese Zeile.
    }
doctor-saves = Spielstände
    .aloud = Ich kann nicht speichern. Schaff Platz auf der Festplatte, oder gib den Ordner frei.
doctor-outputs = Ausgänge
    .aloud = Ich finde keinen Lautsprecher. Bitte schließ einen an.
doctor-microphones = Mikrofone
    .aloud = Ich finde kein Mikrofon. Schließ eines an, oder spiel mit den Tasten.
doctor-system-voice = Systemstimme
    .aloud = Meine Ersatzstimme geht nicht. Bitte installiere die Stimme des Computers neu.
doctor-piper = Piper
    .aloud = Meine wärmere Stimme, Piper, geht nicht. Bitte starte die Einrichtung noch einmal.
doctor-whisper = Whisper
    .aloud = Mit Whisper kann ich nicht zuhören. Bitte starte die Einrichtung noch einmal.
doctor-vosk = Vosk
    .aloud = Mit Vosk kann ich nicht zuhören. Bitte lade sein Modell noch einmal.
doctor-libraries = Bibliotheken zum Hören
    .aloud = Ein Teil, das ich zum Hören brauche, ist kaputt. Bitte installiere mich neu.
doctor-room-speaker = Lautsprecher
    .aloud = Der Lautsprecher spielt nicht. Schließ andere Programme mit Ton, oder wähle einen anderen.
doctor-room-microphone = Mikrofon { $name }
    .aloud = Das Mikrofon hört nichts. Schalte es ein. { doctor-allow }
doctor-allow = { $system ->
        [darwin] Öffne die Systemeinstellungen, Datenschutz und Sicherheit, dann Mikrofon. Erlaube dort das Terminal.
        [win32] Öffne die Einstellungen, Datenschutz, dann Mikrofon. Erlaube dort Desktop-Apps.
       *[other] Dreh es in den Toneinstellungen auf.
    }
doctor-cpp-runtime = Visual-C++-Laufzeit
    .aloud = Mir fehlt ein Teil von Windows. Bitte starte die Einrichtung noch einmal.
doctor-sentences = Satzmodell
    .aloud = Ich verstehe nur einfache Antworten. Bitte starte die Einrichtung noch einmal.

## What is only printed

doctor-ok = OK: { $subject }. { $text }
doctor-fault = Fehler: { $subject }. { $text }
doctor-refusal = { $cause }
doctor-none = keine
doctor-works = Funktioniert.
doctor-settings-are =
    Der Erkenner ist { $recogniser }, die Stimme { $voice } und die Höchstlautstärke { $cap } %.
    Ändern kannst du das in { $path }.
doctor-house-rules-are = Geänderte Werte: { $changed }. Ändern kannst du sie in { $path }.
doctor-saves-are = Sie liegen in { $path }.
doctor-saves-unwritable =
    In { $path } lässt sich nicht schreiben ({ $cause }).
    Gib den Ordner frei, oder setze VOICEHOST_HOME auf einen anderen.
doctor-disk-full = Die Festplatte mit { $path } ist voll; schaff etwas Platz.
doctor-outputs-are = Der Lautsprecher ist { $name }. Weitere: { $others }.
doctor-no-output = Es gibt keinen; schließ Lautsprecher oder Kopfhörer an, oder spiel mit --typed.
doctor-will-not-play = Er spielt nicht; schließ andere Programme mit Ton, oder wähle ein anderes Standardgerät.
doctor-microphones-are = { $names }.
doctor-no-microphone = Es gibt keines; schließ eines an, oder spiel mit den Tasten oder --typed.
doctor-deaf = Es hört nichts; schalte es ein. { doctor-allow }
doctor-voice-fails = Sie funktioniert nicht ({ $cause }). { $remedy }
doctor-voice-silent = Sie bleibt stumm. { $remedy }
doctor-system-voice-remedy = { $system ->
        [darwin] Wähle eine Stimme in den Systemeinstellungen, unter Bedienungshilfen, Gesprochene Inhalte.
        [win32] Füge in den Einstellungen eine Stimme hinzu, unter Zeit und Sprache.
       *[other] Installiere espeak-ng und pyttsx3 neu.
    }
doctor-piper-remedy = Lösche { $path }, und starte dann `voicehost setup --language de`.
doctor-not-asked-for = Die Einstellungen verlangen es nicht.
doctor-piper-not-installed = Nicht installiert. Eine wärmere Stimme bringt `pip install piper-tts`.
doctor-not-set-up = Nicht eingerichtet, und nicht nötig. Zum Ausprobieren: `voicehost { $command } --language de`.
doctor-model-fails =
    Es funktioniert nicht ({ $cause }); verschiebe { $path }, und starte dann `voicehost { $command }`.
doctor-library-fails = Sie funktionieren nicht ({ $cause }); installiere voicehost neu.
doctor-switch = Um ihn zu nutzen, schreib recogniser = { $recogniser } in { $path }.

## What each voice is tried on, unheard

doctor-voice-trial = Eins, zwei, drei.
