# Sentences as families put them, for the sentence model.
# At these questions a report is an answer: "I rolled a two", "I heard the frog".
reports: [ravens-real-die, ravine-real-die, code-word, people, jungle-spot, jungle-spot-little]
sentences:
  choice: ["{number} klingt gut", "ich versuche es mit {number}", "nehmen wir doch {number}",
    "ich tippe auf die {number}", "bestimmt ist es {number}", "mein Gefühl sagt {number}",
    "ich nehme mal die {number}", "die {number} soll es sein", "{number} ist meine Glückszahl",
    "ich habe ein gutes Gefühl bei der {number}", "ich wette er sitzt auf der {number}",
    "ich glaube es liegt unter Karte {number}", "sie versteckt ihn immer auf der {number}",
    "schau mal unter der {number} nach", "dreh die Karte {number} um", "deck die {number} auf",
    "zieh die Stange {number} raus", "weg mit der {number}", "setz meinen Raben auf die {number}",
    "ich entscheide mich für die {number}", "ich hätte gern die {number}", "wie wäre es mit der {number}",
    "warum nicht die {number}", "keine Ahnung dann halt {number}", "ene mene muh {number}",
    "{player} sagt {number}", "meine Tochter will die {number}", "er zeigt auf die {number}",
    "ich habe doch {number} gesagt", "diesmal probiere ich die {number}", "schieß mit Stärke {number}",
    "die {number} hatten wir noch nicht also die", "{number} weil ich so alt bin", "darf ich die {number} haben",
    "ich bleibe bei der {number}", "dann eben die {number}", "es muss die {number} sein",
    "die {number} sieht gut aus", "wir wollen {number} spielen", "ich will der {number} sein",
    "{number} ich bin nicht sicher", "{number} ist das in Ordnung"]
  yes-no/yes: [das stimmt, so ist es, auf jeden Fall, gute Idee, meinetwegen, von mir aus, einverstanden, mhm,
    unbedingt, sehr gerne, das machen wir, warum nicht,
    ja doch, jaja, jau, joa, jupp, jip, aha, mh hm, oki, okidoki, sicher, sicherlich, aber sicher, klaro, logisch,
    logo, na logo, selbstverständlich, freilich, gewiss, absolut, definitiv, ganz genau, exakt, korrekt,
    das ist richtig, du hast recht, genau das, so meinte ich das, passt, in Ordnung, geht klar, alles klar,
    abgemacht, ist gut, na gut, na schön, also gut, gut, prima, super, au ja, oh ja, gern, liebend gern,
    mit Vergnügen, das wäre schön, das wäre toll, klingt gut, klingt super, hört sich gut an, tolle Idee,
    machen wir, mach das, mach ruhig, nur zu, bitte ja, ich will, wollen wir, ich bin dabei, ich bin dafür,
    ich denke schon, ich glaube schon, schon, wenn du meinst, wenn du willst, wenn's sein muss, kann nicht schaden,
    schadet ja nicht, wieso nicht, nichts dagegen, ich habe nichts dagegen, können wir machen, sollten wir wohl,
    wäre wohl besser, besser ist das, sie nickt, "{player} nickt", auf alle Fälle, und ob, aber hallo, doch]
  yes-no/no: [das stimmt nicht, ganz bestimmt nicht, bloß nicht, das will ich nicht, eher nicht, natürlich nicht,
    das ist falsch, niemals, heute nicht, kommt nicht in Frage,
    nein nein, nee nee, nix da, nichts da, mh mh, nope, niemals nie, keinesfalls, auf gar keinen Fall, keine Chance,
    bestimmt nicht, sicher nicht, überhaupt nicht, gar nicht, ich glaube nicht, ich denke nicht, wohl kaum,
    nicht wirklich, jetzt nicht, diesmal nicht, besser nicht, bitte nicht, ich will nicht, wollen wir nicht,
    ich möchte nicht, kein Bedarf, nicht nötig, ist nicht nötig, unnötig, brauch ich nicht, lass mal,
    lass mal stecken, lassen wir das, danke nein, ich verzichte, ich passe, vielleicht später, später vielleicht,
    kein Bock, keine Lust, wozu denn, schlechte Idee, ich bin dagegen, das ist nicht richtig, da irrst du dich,
    das meinte ich nicht, so nicht, Quatsch, es geht auch so, wir kommen schon klar, das sparen wir uns,
    er schüttelt den Kopf, "{player} will nicht"]
  public/any: [entscheide du, such du für mich aus, ist mir egal, nimm irgendeine]
  secret/any: [such du das Versteck aus, setz ihn irgendwohin, versteck ihn für mich, mir ist egal wo]
  roll/keep: [würfel ab jetzt für uns, mach einfach alleine weiter, du kannst immer für uns würfeln,
    frag nicht jedes Mal]
  more/more: [gibt es noch andere, sag mir die restlichen, was steht noch zur Wahl, zeig mir mehr]
  again/again: [lass uns noch mal spielen, das gleiche noch mal, ich will eine Revanche, gleich noch eine Partie]
  hello/hello: [guten Morgen, hallo hörst du mich, guten Abend, Test Test]
  microphone-check/ready: [es steckt wieder drin, es kann losgehen, wir sind so weit]
  probe/nothing: [ich habe kein Wort gehört, da kam gar nichts, es war ganz still]
  people/alone: [ich spiele alleine, sonst ist niemand da, heute nur ich]
  little/nobody: [wir sind alle groß, wir sind erwachsen, hier ist keiner so klein]
  little/everybody: [wir sind alle klein, die sind beide noch klein, jeder von uns]
  bots/none: [wir wollen keinen Roboter, ohne Roboter, nur wir Menschen]
  level/gentle: [mach es einfach, nicht so schwer, für Anfänger]
  level/normal: [so dazwischen, ganz gewöhnlich, nicht zu leicht und nicht zu schwer]
  level/sharp: [mach es richtig schwierig, so stark wie es geht, für Profis]
  lost/without: [es geht auch ohne, vergiss die Kopfhörer, wir brauchen sie nicht]
  lost/retry: [ich habe sie wieder eingesteckt, jetzt müssten sie gehen, versuch es noch einmal]
  sequence/done: [mehr nicht, das genügt uns, das waren alle]
  ravens-real-die/dots: [
    "der Würfel zeigt eine {number}", "es ist eine {number} geworden", "bei mir kam eine {number}"]
  ravine-real-die/dots: [
    "der Würfel zeigt eine {number}", "es ist eine {number} geworden", "bei mir kam eine {number}"]
  people/count: [
    "wir sind heute {number} Leute", "{number} von uns spielen mit"]
  little/age: [
    "ich bin {number} Jahre alt", "sie ist {number}", "er ist gerade {number} geworden"]
