### The words on the page, for phones and for the board. They are shown, never spoken.

page-title = Spieltisch
page-turn = { $name } ist dran
page-listening = Ich höre zu
page-speaking = Ich spreche
page-asleep = Pause
page-seats = Wer bist du?
page-claiming = Einen Moment. Ich suche deinen Platz.
page-say-word = Sag dieses Wort laut:
page-type-word = Tipp dieses Wort am Computer:
page-no-word = Hör dem Spielleiter zu.
page-hear-word = Mein Wort anhören
page-wake = Ohrhörer drin? Tipp hier zum Zuhören, { $name }
page-answers = Deine Antworten
page-commands = Frag den Spielleiter
page-repeat = Wiederholen
page-help = Hilfe
page-pause = Pause
page-blank = Bildschirm abdecken
page-contrast = Hoher Kontrast
page-qr = Ein Code zum Mitspielen, für die Handykamera
page-connecting = Ich suche den Spielleiter …
page-over = Das Spiel ist aus. Danke fürs Mitspielen!
page-full = Hier sind zu viele Seiten offen. Schließ eine, dann versuche ich es wieder.
page-replaced = Dieser Platz ist jetzt auf einer anderen Seite offen. Lade neu, um ihn zurückzuholen.
