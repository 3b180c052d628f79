questions:
  # The first phrases are named in words.ftl.
  thing:
    drum: [Trommel]
    clock: [Uhr, Wecker]
    kettle: [Teekessel, Kessel]
    trumpet: [Trompete]
    door: [Tür, Türe]
    train: [Eisenbahn, Zug, Lok]
    hammer: [Hammer]
    piano: [Klavier]
    balloon: [Luftballon, Ballon]
    phone: [Telefon]
  die:
    real: [eigener Würfel, "(unser|mein) [eigener] Würfel", "(echter|mit echtem) Würfel"]
    host: [Würfel du, du würfelst, nimm deinen Würfel]

rules:
  any-game:
    any-game-ask-why: [warum ist das passiert, warum, wieso]
    any-game-ask-hint: [gib mir einen Tipp, ein Tipp, was ist am besten]
