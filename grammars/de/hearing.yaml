# What the recognisers need to know about German. The default language's file explains each part.
hearing:
  negations: [nicht, kein, keine, keinen, nie]
  before-a-name: [heiße, heißt, bin, ist]
  decoys: [nicht, was]
  unusual: [raben, zinne, wächter, planke, pinguin, scholle, iglu, krater, katapult, würfel]
  sound-alikes:
    eins: [einz, eints, heinz, ains]
    zwei: [swei, zwai, zweih, zvei]
    drei: [dry, drai, dreih, drey]
    vier: [fier, fear, via, fia, fie, vie, vieh]
    fünf: [fümf, fünnef, fönf, fönt, fünt, fün, fünft, füns, söns, sünf]
    sechs: [sex, sächs, zex, zx, sx, zäcks, secks, sechst, six]
    sieben: [siebn, sieb'n, sieven, siben, nieben]
    acht: [achd, aht]
    neun: [noin, noen]
    zehn: [zehen, zen]
    nein: [nain, lein, lain, neun]  # "neun" only where no number is an answer
    ja: [jah, jaa, ya]
    rot: [roth, rod]
    gelb: [gelp]
    stopp: [stop]
    schubsen: [schupsen, schubzen, schupfen]
