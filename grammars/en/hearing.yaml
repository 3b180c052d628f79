# What the recognisers need to know about English, beyond the phrases themselves.
hearing:
  # After one of these the host waits, so that "don't ... roll" is no roll.
  negations: [don't, not, never, can't, won't]
  # It waits after these too, when it has asked for a name.
  before-a-name: [is, name's, called, i'm]
  # Whisper is told the answers beforehand. A lone answer is given these for company, or any
  # sound would be taken for it.
  decoys: [don't, what]
  # A sentence that made no sense is read again, with those of these that the game uses as a hint.
  unusual: [knock, perch, ravens, merlon, guardian, plank, penguin, floe, igloo, crater, catapult, dice]
  # How a word may be written when it is heard alone, or said by a small child.
  sound-alikes:
    one: [won]
    two: [too, to]
    three: [free, fwee]
    four: [for, fore]
    eight: [ate]
    "no": [know]
    "yes": [yess, yeth]
    red: [read, wed, redd]
    green: [greene, gween]
    yellow: [lellow, yello]
    roll: [role, rol]
    knock: [nock, noc]
    perch: [purge, purch]
    pull: [pool]
    pause: [paws]
    flower: [flour]
    whose: [who's]
    wall: [world, war, wool]
    raven: [raymond, ravin]
    ravine: [ramin, raveen, revine]
    hide: [pied, hyde]
    shake: [sheikh, sheik]
