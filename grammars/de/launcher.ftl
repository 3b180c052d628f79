# As the English file: one line each. They keep to ASCII, since cmd.exe would garble an umlaut.

launcher-packages = Ich bereite eure Spiele vor. Das passiert nur einmal und dauert ein paar Minuten.
launcher-models = Jetzt hole ich meine Ohren und meine Stimme.
launcher-busy = Ich arbeite noch. Bitte warte.
launcher-ready = Alles bereit.
launcher-password = Bitte tippe dein Passwort und dann die Eingabetaste.
launcher-permission = Windows braucht noch einen Baustein. Wenn es fragt, tippe Alt und J.
launcher-python = Zuerst muss ich Python installieren. Das dauert ein paar Minuten.
launcher-no-python = Ich brauche Python, von 3.10 bis 3.14. Bitte installiere es von python.org und starte mich neu.
launcher-no-runtime = Die Laufzeit von Microsoft Visual C++ fehlt. Bitte installiere sie und starte mich neu.
launcher-no-network = Ich kann nichts herunterladen. Bitte sieh nach dem Internet und starte mich neu.
launcher-no-room = Die Festplatte ist zu voll. Mach zwei Gigabyte frei und starte mich neu.
launcher-no-wheels = Einige meiner Teile passen nicht zu diesem Computer. Bitte nimm einen neueren.
launcher-unwritable = Ich darf nicht in meinen Ordner schreiben. Kopiere ihn zu dir und starte mich dort.
launcher-failed = Das Einrichten hat nicht geklappt. Der Grund steht in diesem Fenster.
launcher-stopped = Ich musste abbrechen. Schauen wir nach, warum.
