# Sentences as families put them, for the sentence model.
sentences:
  ravens-turn/go: &ravens-turn-go [würfel für mich, wirf den Würfel, ich möchte jetzt würfeln, auf geht's,
    mach du das für mich, los geht's, komm schon eine große Zahl, ich bin so weit,
    würfel du für mich, würfle bitte für mich, kannst du für mich würfeln, lass den Würfel rollen, roll den Würfel,
    wirf mal, schmeiß den Würfel, her mit dem Würfel, einmal würfeln bitte, mach meinen Wurf,
    jetzt bin ich dran mach, ich will meinen Zug machen, darf ich jetzt, kann ich jetzt loslegen, leg los,
    mach schon, mach mal, mach, na los, dann mal los, es kann losgehen, kann losgehen, ab geht's, ab die Post,
    und ab dafür, auf die Plätze fertig los, hau rein, gib Gas, wir sind so weit, ich bin startklar, alles klar,
    von mir aus kann's losgehen, ja mach, jawohl, na dann wollen wir mal, dann wollen wir mal, wollen wir,
    packen wir's, drück mir die Daumen, wünsch mir Glück, bitte eine hohe Zahl, "gib mir eine {number}",
    "komm schon eine {number}", "hoffentlich eine {number}", "bitte bitte eine {number}", bloß kein Grün los,
    komm Würfel sei lieb, mal sehen was kommt, mal schauen was ich kriege, zeig mal was ich bekomme, jetzt ich,
    ich jetzt, mein Zug, ich bin an der Reihe, "{player} ist bereit", "würfel für {player}",
    "{player} will würfeln", sie ist so weit, mach du für sie, mach du mal, übernimm du das, schütteln und werfen,
    lass rollen, lass krachen, nächster Wurf, weiter geht's würfel, einen Wurf bitte, wirf für mich,
    du darfst würfeln, ich puste noch und dann los, ich will loslegen, fang an, starte, jetzt aber, her damit,
    und los, das Gleiche noch mal,
    noch ein Wurf, gleich der nächste Wurf, ich werfe jetzt, jetzt wird gewürfelt, "{player} würfelt jetzt",
    "{player} möchte werfen"]
  ravine-turn/go: *ravens-turn-go
  ravine-again/go: *ravens-turn-go
  jungle-turn/go: &jungle-turn-go [schüttel die Würfel, einmal kräftig schütteln, auf geht's,
    ich möchte jetzt schütteln, mach du das für mich,
    schüttel für mich, schüttel das Orakel, rüttel mal, los geht's, es kann losgehen, leg los, mach schon,
    ich bin so weit, na dann wollen wir mal, lass es klappern, jetzt ich, wir sind startklar]
  jungle-calm-turn/go: *jungle-turn-go
  jungle-turn/swap: &jungle-turn-swap [ich will andere Farben, kann ich meine Karten wechseln]
  jungle-calm-turn/swap: *jungle-turn-swap
  ravens-choose/hide: [ich will einen Vogel verstecken, ich nehme mir einen Raben, einen neuen Raben für mich,
    ich verstecke lieber einen, einen Raben auf die Mauer setzen, setz einen Vogel hin, gib mir einen Raben,
    ich hole mir einen aus dem Vorrat, noch einen Vogel für mich, ich brauche mehr Raben, einen hinter die Mauer,
    ich will einen hinsetzen, ich stelle einen auf, einen auf meine Stange, ich nehme einen schwarzen,
    ich gehe auf Nummer sicher und verstecke, kein Schubsen diesmal, ich will keinen runterwerfen,
    ich bin lieb und lasse seine sitzen, das mit dem Versteck, ich suche mir ein Versteck, heimlich einen hinsetzen,
    ich sammle einen ein, einen dazu, ich will noch ein Vögelchen, versteck einen für mich,
    ich bringe einen in Sicherheit, einen neuen bitte, ich tu einen weg wo ihn keiner findet, ich mache das Geheime,
    lieber einen für mich, ich platziere einen, ich hab zu wenige also noch einen,
    jetzt wird versteckt, es wird noch einer versteckt, Oma versteckt einen, "{player} versteckt"]
  ravens-choose/knock: [ich werfe einen runter, ich ziehe eine Stange weg, schubs seinen Raben,
    ich schmeiße einen runter, wirf seinen Raben von der Mauer, stoß ihn runter, hau einen weg, runter damit,
    weg mit seinem Raben, "ich greife {player} an", Angriff, Attacke, ich will angreifen,
    "ich hole mir den Raben von {player}", "{player} soll einen verlieren", ich will einen umwerfen,
    einer soll runterfallen, ich klaue eine Stange, zieh eine Stange raus, ich suche seinen Raben,
    ich rate wo ihrer sitzt, jetzt gibt's Rache, ich bin mal gemein, kick ihn runter, schieß einen ab,
    ich will einen runterholen, kein Verstecken diesmal, ich habe genug versteckt, das mit dem Runterwerfen,
    einen von ihren umhauen, ich schubse ihn von der Mauer, anstupsen, bumm runter, ich mache seinen kaputt,
    schubs mal, lass einen purzeln,
    es wird geschubst, Opa schubst, "{player} schubst", ich stoße einen runter, darf ich einen runterwerfen]
  antarctic-dare/stay: [ich höre lieber auf, das genügt mir, ich gehe auf Nummer sicher, lieber nicht,
    ich höre auf, ich hör hier auf, aufhören für diesen Zug, hier ist Schluss für mich, mir reicht's,
    das reicht mir, genug, genug für jetzt, mehr will ich nicht, keine Karte mehr, ich will keine mehr,
    ich drehe keine mehr um, ich bin zufrieden, so ist es gut, passt so, hier ist es schön, hier gefällt es mir,
    ich behalte was ich habe, ich sichere meine Schritte, sicher ist sicher, lieber sicher, kein Risiko,
    das ist mir zu riskant, zu gefährlich, ich trau mich nicht, ich riskiere nichts, ich will nicht alles verlieren,
    ich weiß die nächste nicht, die nächste habe ich vergessen, ich passe, ich lass es, ich lasse es gut sein,
    besser nicht, nein danke, nein, nee, ich bin fertig, mein Zug ist zu Ende, "jetzt darf {player}",
    der Nächste darf, ich mache hier halt, ich rühre mich nicht, ich warte hier, lass mich zum Pinguin vorrücken,
    ich will nicht gierig sein, dabei belasse ich es, "{player} will aufhören", nicht noch eine,
    ich setze mich hier hin, das langt,
    "{player} bleibt", er bleibt beim Pinguin]
  antarctic-dare/dare: [ich gehe das Risiko ein, ich weiß wo die nächste ist, ich drehe noch eine um, ich trau mich,
    ich riskier's, ich wag's, ich probier's, ich versuche es, volles Risiko, Risiko, alles oder nichts,
    wer nicht wagt der nicht gewinnt, ich bin mutig, ich habe keine Angst, ich setze alles auf eine Karte,
    die nächste Karte, nächste bitte, gib mir noch eine, eine geht noch, einmal noch, noch mal, noch einen Versuch,
    mehr, ich will mehr, ich höre nicht auf, nicht aufhören, ich bleibe nicht stehen, ich bin noch nicht fertig,
    die weiß ich, die nächste kenne ich, ich weiß es genau, ich erinnere mich, die hab ich schon gesehen,
    das schaffe ich, ich finde die, ja, na klar, warum nicht, los, vorwärts, auf geht's, Augen zu und durch,
    ich hab einen Lauf, heute ist mein Glückstag, bis zum Iglu, der Pinguin soll noch mal hüpfen,
    "{player} traut sich", "ich muss {player} einholen also los", sie will noch eine, ich decke noch eine auf,
    dreh die nächste um, ich spiele auf Risiko, ich zocke,
    ich decke noch ein Bild auf, noch ein Bild, dann bin ich eben mutig]
  volcanoes-practise/practise: &volcanoes-practise-practise [erst mal ausprobieren, gute Idee,
    einen Probeschuss bitte, von mir aus,
    ich will es erst probieren, einmal zur Probe, eine Proberunde bitte, ein Testschuss wäre gut,
    lass uns erst testen, zeig uns erst wie es geht, wir haben das noch nie gespielt, ich kenne das noch nicht,
    sie ist neu dabei, ein bisschen Übung schadet nicht, wir sollten uns aufwärmen, erst mal trainieren,
    einen der nicht zählt, nur einmal kurz, ich bin aus der Übung, lass sie erst mal versuchen,
    Übung macht den Meister, ich brauche noch Übung]
  volcanoes-practise-more/practise: *volcanoes-practise-practise
  volcanoes-practise/play: &volcanoes-practise-play [fangen wir gleich an, das brauche ich nicht,
    wir kennen das schon, natürlich nicht,
    gleich richtig, direkt loslegen, wir legen sofort los, lass das Üben weg, ohne Probe, keine Übung,
    wir wissen wie es geht, ich kann das schon, das haben wir schon oft gespielt, wir haben gestern erst gespielt,
    ich bin Profi, üben ist für Babys, es soll gleich zählen, ab ins Spiel, starte das richtige Spiel,
    dafür haben wir keine Zeit, genug geübt, wir kennen die Regeln, das können wir überspringen,
    ich will nicht üben, wir müssen nicht üben, keine Lust zu üben, üben ist nicht nötig,
    mag nicht üben, wir legen ohne Üben los]
  volcanoes-practise-more/play: *volcanoes-practise-play
  volcanoes-turn/go: [schieß los, spann das Katapult, es kann losgehen,
    lass fliegen, abfeuern, Feuer frei, ich bin so weit, mach den Ton an, leg los, auf geht's]
