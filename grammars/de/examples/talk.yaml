# Sentences as families put them, for the sentence model.
sentences:
  talk: [hast du die Tür abgeschlossen, hat jemand die Katze gefüttert, leg das bitte hin, um acht gehst du ins Bett,
    ich bin sechseinhalb, wir brauchen noch zwei Liter Milch, setz dich ordentlich hin, wo ist die Fernbedienung,
    morgen regnet es bestimmt, Oma kommt um drei, möchtest du noch Saft, nimm die Füße vom Tisch, ich habe Hunger,
    was gibt es zum Abendessen, der Bus fährt um sieben, zieh dir Socken an, das kostet zehn Euro,
    hör auf deine Schwester zu ärgern, ich muss noch die Wäsche aufhängen, wer hat das Fenster aufgemacht,
    im Kindergarten haben wir gemalt, mein roter Pulli ist weg, gib mir mal den Teller, ich rufe ihn später zurück,
    wir fahren am Samstag zu Tante Eva, hast du deine Hausaufgaben gemacht, die Spülmaschine ist fertig,
    er hat fünf Kekse gegessen, das Auto muss in die Werkstatt, stell einen Wecker auf neun Uhr,
    wie wird das Wetter am Wochenende, und nun die Nachrichten des Tages, die Regierung hat neue Pläne vorgestellt,
    im zweiten Durchgang fiel das Tor, ich habe heute schlecht geschlafen, wasch dir bitte die Hände,
    wo hast du meinen Schlüssel versteckt, die Ampel war schon grün, pass auf dein Glas auf, wie war es in der Schule]
