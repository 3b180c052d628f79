questions:
  thing:
    drum: [drum, the drum]
    clock: [clock, the clock]
    kettle: [kettle, the kettle]
    trumpet: [trumpet, the trumpet]
    door: [door, the door]
    train: [train, the train, choo choo]
    hammer: [hammer, the hammer]
    piano: [piano, the piano]
    balloon: [balloon, the balloon]
    phone: [phone, the phone, telephone]
  die:
    real: [our own die, "(our|my) own dice", my own die, "(we have|use) a real (die|dice)"]
    host: [you roll, you roll it, use your die]

rules:
  any-game:
    any-game-ask-why: [why did that happen, why, how come]
    any-game-ask-hint: [give me a hint, "(a|any) (hint|tip)", what's the best move]
