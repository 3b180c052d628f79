## Faults of the microphone that play goes on through

trouble-input-is-speaker = Dieser Computer hört gerade seinem eigenen Lautsprecher zu. Bitte wählt in den Toneinstellungen ein Mikrofon.
trouble-microphone-muted = Ich höre überhaupt nichts. Das Mikrofon ist stumm. Schaltet es ein, oder nehmt die Tasten.
trouble-microphone-unmuted = Das Mikrofon ist wieder an.
trouble-microphone-silent = Ich höre überhaupt nichts. Ist das Mikrofon stumm oder aus? Die Tasten gehen noch.
trouble-microphone-denied-macos = Ich höre überhaupt nichts. Ist das Mikrofon stumm? Wenn nicht, öffnet die Systemeinstellungen, dann Datenschutz und Sicherheit, dann Mikrofon. Erlaubt dort das Terminal, und startet mich neu. Die Tasten gehen noch.
trouble-microphone-denied-windows = Ich höre überhaupt nichts. Ist das Mikrofon stumm? Wenn nicht, öffnet die Einstellungen, dann Datenschutz, dann Mikrofon. Erlaubt dort Desktop-Apps. Die Tasten gehen noch.
trouble-too-loud = Mir ist es hier etwas zu laut. Kommt näher, oder drückt die Tabulatortaste und sprecht dann.
trouble-too-loud-without-keys = Mir ist es hier etwas zu laut. Kommt zum Antworten bitte näher.
