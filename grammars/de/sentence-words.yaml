# The words by which rules find an answer inside a sentence. The default language's file explains each part.
sentence-words:
  stand-ins: {number: fünf, player: kim, name: emma}
  sample-names: [emma, paul, aylin, tom, greta, omar, finn, sofia, leo, oma, jonas]
  capitalised: []
  possessive: "'s"
  ordinals: {erste: 1, ersten: 1, erstes: 1, zweite: 2, zweiten: 2, zweites: 2, dritte: 3, dritten: 3, drittes: 3,
             vierte: 4, vierten: 4, fünfte: 5, fünften: 5, sechste: 6, sechsten: 6, siebte: 7, siebten: 7,
             achte: 8, achten: 8, neunte: 9, neunten: 9, zehnte: 10, zehnten: 10}
  places:
    first: [erste, ersten, erstes, vorderste]
    last: [letzte, letzten, letztes, hinterste]
    middle: [mitte, mittlere, mittleren]
    smallest: [kleinste, kleinsten, niedrigste, niedrigsten, schwächste]
    biggest: [größte, größten, höchste, höchsten, stärkste]
  one-higher: [die nach, zahl nach]
  one-lower: [die vor, zahl vor]
  carriers: [ich, wir, mir, uns, mich, mein, meine, will, wollen, möchte, möchten, mag, würde, hätte, gern, gerne,
             lieber, nehme, nehm, nehmen, nimm, wähle, versuche, versuch, versuchen, probiere, probier, probieren,
             sage, sag, tippe, tippe auf, glaube, denke, mache, mach, machen, es, das, mit, auf, zu, für, an, in der,
             kann, darf, können, lass uns, gib mir, haben, wie wäre es mit, wie wärs mit, ist es, muss es sein,
             diesmal, heute, zahl, nummer, einfach, mal, doch, halt, eben, wohl, bestimmt, sicher, wirklich, natürlich,
             auf jeden fall, gut, klar, wieder, stattdessen, schon, und, komm, werde, gesagt, habe, hab,
             kim sagt, kim will, kim möchte, kim nimmt, sie sagt, sie will, sie möchte, sie nimmt, er sagt, er will,
             er möchte, er nimmt]
  negations: [nicht, kein, keine, keinen, nie, niemals, außer, statt, anstatt, bloß nicht, alles außer, weder, ohne]
  trailing-negations: [nicht, nicht mehr, lieber nicht]
  not-negations: [warum nicht, wieso nicht, ich weiß nicht, weiß nicht, nicht sicher, ich bin nicht sicher,
                  keine ahnung, nicht schlecht, kein problem, macht nichts]
  joins: [weil, denn, aber, also, während]
  fresh-starts: [aber, sondern, also, dann, vielleicht, lieber]
  retractions: [nein warte, warte nein, ich meine, ich meinte, nein doch, ach nein, ach nee, oder doch, oder lieber,
                doch lieber, hoppla]
  rule-out:
    slower: [zu langsam, so langsam, schneller]
    faster: [zu schnell, so schnell, langsamer]
    quieter: [zu leise, so leise, lauter]
    louder: [zu laut, so laut, leiser]
    stop: [würfel für, weiter würfeln]
    rename: &yours [dein name, deinen namen, dich nennen, nenne dich, heißt du]
    my-name: *yours
    chat-name: &mine [mein name, meinen namen, nenn mich, mich nennen, heiße ich]
    chat-new-name: *mine
  plain-yes: [ja, jo, jep, jawohl]
  plain-no: [nein, nee, nö]
  pronouns: [eins]
  before-a-pronoun: [noch, so, welches, anderes, irgend]
  after-a-pronoun: [von, davon, mehr, mit, weiter]
  before-a-quantity: [als, nach, vor, plus, minus, neben, zwischen, bis, um, halb, unter, über, komma, hundert,
                      tausend, seite, kanal, zimmer]
  before-a-unit: [eine, einen, einer, ein paar]
  units: [sekunde, sekunden, minute, minuten, stunde, stunden, uhr, tag, tage, tagen, woche, wochen, monat, monate,
          jahr, jahre, jahren, einhalb, komma, hundert, tausend, millionen, prozent, euro, cent, kilometer, meter,
          grad, tassen, plus, minus]
  question-words: [was, wer, wem, wen, wessen, wo, wohin, wann, warum, wieso, weshalb, wie, welche, welcher, welches,
                   hat, hast, ist, sind, bist, war]
  addresses: [spielleiter, computer, kannst du, könntest du, würdest du, hast du, bist du, sag mir, sag uns,
              das spiel, dieses spiel, wie geht, was heißt, was bedeutet, darf man]
