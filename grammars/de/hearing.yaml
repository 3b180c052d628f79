# What the recognisers need to know about German. The default language's file explains each part.
hearing:
  accents: [de]
  said-like:
    fünf: fʏmf
    sieben: zibm
    sechs: sɛks
    grün: ɡɹyn
    rot: ɹot
  nearest-phones:
    "r|ɾ(?=[aɑeɛiɪoɔuʊyʏøœəɜ])": ʁ
    "[ɜɐ]ɾ?|ɾ": ə
    "ɔø": ɔɪ
    "ɛɪ|e(?!ɪ)": eɪ
    "o(?!ʊ)": oʊ
    "a(?![ɪʊ])|ɒ": ɑ
    "ç": x
    "ʏ": y
    "œ": ø
  negations: [nicht, kein, keine, keinen, nie]
  before-a-name: [heiße, heißt, bin, ist]
  unusual: [raben, zinne, wächter, planke, pinguin, scholle, iglu, krater, katapult, würfel]
