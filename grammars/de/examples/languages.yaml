# Requests for a language, and talk about one, which is none.
sentences:
  talk: [ich schreibe am Montag eine Arbeit in Französisch, meine Oma ist Spanierin,
    wir lernen Englisch in der Schule, hast du die Hausaufgaben in Deutsch gemacht,
    das ist ein englisches Wort]
  language-de: [
    können wir auf Deutsch spielen, machen wir auf Deutsch weiter, sprich ab jetzt Deutsch,
    stell bitte auf Deutsch um]
  language-en: [
    können wir auf Englisch spielen, machen wir auf Englisch weiter, sprich ab jetzt Englisch,
    stell bitte auf Englisch um]
