# Sentences as families put them, for the sentence model.
sentences:
  choice: ["{number} klingt gut", "ich versuche es mit {number}", "nehmen wir doch {number}",
    "ich tippe auf die {number}", "bestimmt ist es {number}", "mein Gefühl sagt {number}"]
  yes-no/yes: [das stimmt, so ist es, auf jeden Fall, gute Idee, meinetwegen, von mir aus, einverstanden, mhm,
    unbedingt, sehr gerne, das machen wir, warum nicht]
  yes-no/no: [das stimmt nicht, ganz bestimmt nicht, bloß nicht, das will ich nicht, eher nicht, natürlich nicht,
    das ist falsch, niemals, heute nicht, kommt nicht in Frage]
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
