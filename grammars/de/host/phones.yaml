commands:
  phones: [Handys benutzen, "(nimm|benutze) (unsere Handys|mein Handy)", Handys]
questions:
  hiding:
    phones: [Handys, Handy, unsere Handys, Handys benutzen]
  phone-aloud:
    screen: [Bildschirm, auf dem Bildschirm, lesen]
  phones-wait:
    address: [Adresse, wie ist die Adresse]
    without: [ohne, "ohne (Handy|Handys)", kein Handy, keine Handys]
  whose-phone:
    board: [Spielbrett, Fernseher, für alle]
    nobody: [niemand, keiner, nicht unseres]
  privacy-check:
    silent: [es kam nichts]
pairing-words: [zitrone, traktor, fahrrad, kokosnuss, bratwurst, wolldecke, hubschrauber, joghurt, rucksack, brezel]
