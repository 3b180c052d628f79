# The few words in a sentence that are known by list. The default language's file explains each part.
sentence-words:
  stand-ins: {number: fünf, player: kim, name: emma}
  sample-names: [emma, paul, aylin, tom, greta, omar, finn, sofia, leo, oma, jonas]
  capitalised: []
  possessive: "'s"
  ordinals: {erste: 1, ersten: 1, erster: 1, erstes: 1, zweite: 2, zweiten: 2, zweiter: 2, zweites: 2, zwote: 2,
             zwoten: 2, zwoter: 2, zwotes: 2, dritte: 3, dritten: 3, dritter: 3, drittes: 3, vierte: 4,
             vierten: 4, vierter: 4, viertes: 4, fünfte: 5, fünften: 5, fünfter: 5, fünftes: 5,
             sechste: 6, sechsten: 6, sechster: 6, sechstes: 6, siebte: 7, siebten: 7, siebter: 7,
             siebtes: 7, siebente: 7, siebenten: 7, siebenter: 7, siebentes: 7, achte: 8, achten: 8,
             achter: 8, achtes: 8, neunte: 9, neunten: 9, neunter: 9, neuntes: 9, zehnte: 10,
             zehnten: 10, zehnter: 10, zehntes: 10}
  places:
    first: [allererste, erste, ersten, erster, erstes, vorderste]
    last: [allerletzte, letzte, letzten, letzter, letztes, hinterste]
    middle: [mitte, mittlere, mittleren]
    smallest: [allerkleinste, kleinste, kleinsten, niedrigste, niedrigsten, schwächste]
    biggest: [allergrößte, größte, größten, höchste, höchsten, stärkste]
  one-higher: [die nach, die nach der, direkt nach der, gleich nach der, zahl nach, zahl nach der]
  one-lower: [die vor, die vor der, direkt vor der, gleich vor der, zahl vor, zahl vor der]
  negations: [nicht, kein, keine, keinen, nie, niemals, außer, statt, anstatt, bloß nicht, alles außer, weder, ohne]
  joins: [weil, denn, aber, also, während]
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
  also-words: [eins]
  question-words: [was, wer, wem, wen, wessen, wo, wohin, wann, warum, wieso, weshalb, wie, welche, welcher, welches,
                   hat, hast, ist, sind, bist, war, woher, wozu, wofür, wieviel, bin ich, hab ich, habe ich, haben wir,
                   hatte ich, hatten wir, soll ich, sollen wir, muss ich]
  asks-about: [erklär, erkläre, erklärst, erklären, beschreib, beschreibe, sag mir wie, sag uns wie, sag mir was, sag uns was,
               erzähl mir von, erzähl uns von, erzähl mir was, erzähl uns was]
  addresses: [spielleiter, computer, kannst du, könntest du, würdest du, hast du, bist du, sag mir, sag uns,
              das spiel, dieses spiel, wie geht, was heißt, was bedeutet, darf man]
