# Sentences as families put them, for the sentence model.
sentences:
  robot-easier: [der Roboter gewinnt immer, der Computer ist zu gut, lass ihr eine Chance gegen den Roboter]
  robot-harder: [der Roboter ist zu leicht, ich will einen stärkeren Gegner]
  player-leaves: ["{player} muss ins Bett", "{player} will nicht mehr mitspielen",
    "kann ein Roboter für {player} spielen", einer von uns muss los]
  twice-as-fast: [doppeltes Tempo, sprich zweimal so schnell]
  half-as-fast: [halbes Tempo, sprich viel viel langsamer]
  usual-voice: [sprich wieder ganz normal, setz deine Einstellungen zurück]
  which-speed: [ändere deine Sprechgeschwindigkeit, kann ich das Tempo einstellen]
  which-volume: [stell die Lautstärke anders, kann ich die Lautstärke einstellen,
    "stell die Lautstärke auf {number}", "Lautstärke {number}"]
  silent-headphones: [ich höre nichts in meinen Kopfhörern, mein Kopfhörer geht nicht, bei mir kommt kein Flüstern an]
  sounds-off: [mach die Geräusche im Hintergrund aus, das Rauschen stört]
  sounds-on: [mach die Geräusche wieder an, wir wollen den Hintergrund wieder hören]
  saved-games: [welche Spiele haben wir gespeichert, ich will das Spiel von gestern fertig spielen]
