# The words by which names and ages are found. The default language's file explains each part.
introductions:
  contraction: "'s"
  ordinary-endings: [ung, heit, keit, lich, isch, schaft]
  parts:
    joiner: [und, "&", "+", plus, mit, sowie, außerdem, gegen]
    me: [ich, mich, mir]
    i-am: [ich bin, "(das|hier) bin ich", ich bin's, ich bin es]
    it-is: ["(das|hier|da|es) (ist|sind)", "(es|heute) spielen", "wir heißen", "(unsere|die) namen sind"]
    she-is: ["(sie|er|die|der) (ist|wird)", sie, er]
    they-are: ["(wir|sie|die) sind", sie heißen]
    both: [beide, alle, "(beide|alle) sind"]
    is: [ist, war, wird, wurde]
    my-name: [ich heiße, ich heiß, "mein (name|vorname) ist", "(nenn|nenne|nennt) mich", "(sag|sagt) [einfach]",
              man nennt mich]
    named: [heißt, namens, "(ihr|sein) name ist", "(nenn|nenne) (sie|ihn)", "(sie|er) heißt"]
    rename: [nenn, nenne, ändere]
    my: [mein, meine, meinem, meiner, meinen, unser, unsere, sein, seine, ihr, ihre, der, die, das, dem, den,
         ein, eine, dein, deine]
    title: [onkel, tante, herr, frau, doktor, kapitän, prinzessin]
    years: ["(jahr|jahre) [alt]", jahren]
    nearly: [fast, bald, beinahe, noch nicht ganz]
    heads: [von uns, leute, spieler, personen, insgesamt]
    little: [klein, kleine, kleiner, kleinen, jung, "(unter|jünger als) sieben", im kindergarten]
    big: [groß, große, großer, älter, erwachsen, alt genug, "(über|älter als) (sechs|sieben)"]
    not: [nicht, statt, anstatt, nicht mehr, ich heiße nicht]
    correction: [nein, nee, sondern, ich sagte, ich meine, ich meinte, entschuldigung, eigentlich, falsch]
    only: [nur, bloß, erst]
    absent: [ich spiele nicht mit, "ich (schaue|gucke|helfe) nur [zu]", ich nicht, allein, alleine]
    robot: [roboter, computer]
    play: [wir wollen, wir möchten]
    opener: [äh, ähm, öh, öhm, hm, hmm, ah, oh, ach, also, na, na ja, okay, ok, gut, ja, klar, hallo, hi, hey,
             "guten (morgen|tag|abend)", spielleiter, bitte, jetzt, heute, dann, ich glaube, mal sehen, kann, darf,
             vielleicht, aber, wieder, zuerst, hörst du mich]
    small: [was, hä, wie, warum, wer, wo, wann, welche, danke, moment, warte, hier, da, auch, zu, von, für, in, im, an,
            am, auf, bei, es, wir, uns, du, euch, ihn, ihm, bin, bist, sind, habe, hab, hat, haben,
            "(will|willst|wollen|möchte|möchten|mag|soll|muss)", spiele, spielt, spielen, mitspielen, mitmachen,
            dabei, spiel, dran, mal, name, namen, niemand, keiner, nichts, jemand, noch, neu, anders, einhalb,
            und ein halb, schon, gerade, geworden, sehr, ganz, mehr, später, immer, nie, wenn, oder, weiß nicht,
            ich weiß nicht, gesagt, bereit, fertig, zusammen, kommt, gekommen, jüngste, älteste, richtig, super, prima]
    ordinary: [abend, alles, auto, baden, ball, bett, bisschen, blau, blind, brot, buch, doof, draußen, durst, egal,
               einfach, ende, essen, familie, fenster, fernseher, frage, gelb, gestern, gleich, grün, haus, hilfe,
               hund, hunger, kaffee, kalt, katze, keks, klo, küche, kuchen, langweilig, laut, leise, licht, los, lustig,
               machen, mikrofon, milch, minute, morgen, müde, nacht, pizza, rot, saft, schatz, schlafen, schnell, schön,
               schule, sofa, spät, stopp, stuhl, tee, telefon, test, tier, tisch, toll, traurig, trinken, tür, warm,
               wasser, weg, weiter, wetter, wort, würfel, würfeln, zähne, zeit]
  relations:
    son: {words: [sohn, junge, enkel, neffe], generation: 0}
    daughter: {words: [tochter, mädchen, enkelin, nichte], generation: 0}
    child: {words: [kind, baby, enkelkind], generation: 0}
    children: {words: [kinder, kindern, söhne, töchter, jungs, enkelkinder], generation: 0, size: null}
    twins: {words: [zwillinge], generation: 0, size: 2}
    brother: {words: [bruder]}
    sister: {words: [schwester]}
    friend: {words: [freund, freundin, cousin, cousine, nachbar, nachbarin]}
    friends: {words: [freunde, brüder, schwestern, geschwister], size: null}
    adults: {words: [erwachsene, eltern], generation: 1, size: null}
    partner: {words: [meine frau, mann, partner, partnerin], generation: 1}
    mother: {words: [mama, mami, mutti, mutter], generation: 1, is-a-name: true}
    father: {words: [papa, papi, vati, vater], generation: 1, is-a-name: true}
    grandmother: {words: [oma, omi, großmutter], generation: 2, is-a-name: true}
    grandfather: {words: [opa, opi, großvater], generation: 2, is-a-name: true}
  double-names: [anna lena, anna maria, eva maria, marie luise, karl heinz, hans peter, jan ole, ann kathrin]
