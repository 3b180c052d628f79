# Talk about a language, which is no request for it.
sentences:
  talk: [ich schreibe am Montag eine Arbeit in Französisch, meine Oma ist Spanierin,
    wir lernen Englisch in der Schule, hast du die Hausaufgaben in Deutsch gemacht,
    das ist ein englisches Wort]
