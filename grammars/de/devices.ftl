## Faults of the microphone that play goes on through

trouble-input-is-speaker = Dieser Computer hört gerade seinem eigenen Lautsprecher zu. Bitte wählt in den Toneinstellungen ein Mikrofon.
trouble-microphone-muted = Ich höre überhaupt nichts. Das Mikrofon ist stumm. Schaltet es ein, oder nehmt die Tasten.
trouble-microphone-unmuted = Das Mikrofon ist wieder an.
trouble-microphone-silent = Ich höre überhaupt nichts. Ist das Mikrofon stumm oder aus? Die Tasten gehen noch.
