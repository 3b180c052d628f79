# What the recognisers need to know about English, beyond the phrases themselves.
hearing:
  # After one of these the host waits, so that "don't ... roll" is no roll.
  negations: [don't, not, never, can't, won't]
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
