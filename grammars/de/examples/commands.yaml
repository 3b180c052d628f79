# Sentences as families put them, for the sentence model.
called: {shorter: weniger reden, calm: ohne Uhr spielen}
sentences:
  repeat: [was, hä, ich habe nicht aufgepasst, kannst du das noch einmal sagen, was war die Frage,
    das habe ich nicht mitbekommen, sag das bitte erneut]
  help: [was soll ich jetzt tun, ich komme nicht weiter, welche Möglichkeiten habe ich, was kann ich dich fragen,
    welche Zahlen gehen, ich bin mir nicht sicher]
  where-am-i: [wo steht meine Figur, wie sieht das Spielfeld aus, wie lange dauert es noch, wo sind alle gerade,
    ist es noch weit]
  whose-turn: [wer ist jetzt dran, bin ich schon an der Reihe, wessen Zug ist das, wer muss jetzt würfeln]
  who-is-winning: [wer liegt in Führung, gewinne ich gerade, wer ist weiter, wie ist der Punktestand, wer hat mehr]
  what-happened: [was war das eben, was hat er gewürfelt, was habe ich verpasst, was ist im letzten Zug geschehen]
  how-to-play: [wie funktioniert das Spiel, was sind die Regeln, worum geht es hier, was muss man tun um zu gewinnen]
  fact: [erzähl etwas Spannendes, weißt du etwas über Tiere, ich will etwas lernen, sag mir etwas Interessantes]
  my-secrets: [ich habe vergessen wo ich sie versteckt habe, wo habe ich meine Vögel hingesetzt,
    flüster mir meine Verstecke]
  what-sound: [was hat da so geklungen, was war das für ein Krach, woher kam dieser Ton]
  undo: [kann ich meinen Zug zurücknehmen, das habe ich nicht gemeint, ich habe es mir anders überlegt,
    mach das wieder rückgängig]
  pause: [warte einen Augenblick, ich muss aufs Klo, wir kommen nach dem Essen wieder,
    das Telefon klingelt kurz warten, wir machen eine kurze Pause, es hat geklingelt Sekunde]
  continue: [es kann weitergehen, wir sind zurück, spielen wir weiter, die Pause ist vorbei]
  stop: [psst, hör auf, nicht mehr reden, sei mal ruhig]
  skip: [lass das weg, das haben wir schon gehört, komm zur Sache]
  slower: [du sprichst zu schnell, sie kommt nicht mit so schnell, rede bitte etwas langsamer, nicht so hastig]
  faster: [du sprichst zu langsam, rede etwas zügiger, mach mal Tempo, geht das schneller]
  louder: [ich kann dich kaum hören, dreh die Lautstärke hoch, du bist zu leise, etwas lauter bitte]
  quieter: [du schreist ja, das Baby schläft, dreh die Lautstärke runter, kannst du flüstern]
  shorter: [red nicht so viel, weniger Gerede bitte, nur das Nötigste sagen]
  longer: [erklär es genauer, ich will mehr Einzelheiten, sag es wieder ausführlich]
  facts-off: [wir wollen nichts Wissenswertes hören, lass die Fakten weg, keine Sachgeschichten mehr]
  facts-on: [wir wollen wieder Fakten hören, erzähl wieder Wissenswertes]
  calm: [schalte die Uhr aus, wir wollen uns Zeit lassen, das ist uns zu hektisch]
  timed: [schalte die Uhr ein, wir wollen um die Wette rufen, wieder auf Schnelligkeit]
  offers: [schlag mir die Verstecke einzeln vor, stell nur Fragen mit ja oder nein]
  code-words: [ich kann das mit den Geheimwörtern, gib mir wieder geheime Wörter]
  headphones: [richte die Kopfhörer ein, wir haben jetzt Kopfhörer, verbinde mein Headset]
  change-rules: [können wir es anders spielen, welche Varianten gibt es, wir wollen die Regeln anpassen]
  another-game: [ich will etwas anderes spielen, können wir lieber Dschungel spielen, wechsle das Spiel,
    lass uns die Schlucht spielen]
  new-players: [jetzt spielen andere Leute, wir sind heute andere, lerne neue Namen]
  quit: [es ist Schlafenszeit wir machen morgen weiter, das war es für heute, wir müssen jetzt Schluss machen,
    gute Nacht, bis zum nächsten Mal]
  forget-us: [lösche unsere Daten, vergiss alles über uns, entferne unsere Namen und Spiele]
  phones: [können wir mit unseren Handys spielen, ich will mein Smartphone nehmen, verbinde mein Telefon]
