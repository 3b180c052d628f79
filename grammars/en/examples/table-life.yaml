# What happens around a game, as people put it.
sentences:
  robot-easier: [the robot keeps winning, can the computer go easy on us, the robot is too good,
    make it easier, this is too hard against the robot, tell the robot to be gentle,
    robo is too clever for her, turn the difficulty down, give us an easier opponent,
    let her have a chance against the bot]
  robot-harder: [the robot is too easy, make it harder, i want a tougher opponent,
    can the computer try harder, turn the difficulty up, make the robot cleverer,
    robo isn't even trying, give me more of a challenge]
  player-leaves:
    - "{player} has to go"
    - "{player} is leaving"
    - "{player} doesn't want to play any more"
    - "{player} has gone to bed"
    - "{player} has had enough, can a robot take over"
    - "let the robot play for {player}"
    - "carry on without {player}"
    - "{player} is dropping out"
    - "{player} went home"
    - i have to leave but the others can carry on
    - can a robot take my place
    - one of us has to go
    - you lot finish without me
  twice-as-fast: [double the speed, talk two times faster, double speed please, speak twice as quickly,
    much much faster]
  half-as-fast: [half speed, halve the speed, talk half as quickly, speak twice as slowly,
    much much slower]
  usual-voice: [back to normal speed, talk normally again, reset your settings, restore the defaults,
    go back to your original settings, put everything back how it was, factory reset,
    return to the default settings, use your ordinary speed and volume, undo all my changes to your voice,
    reset to the factory settings, restore factory defaults, set everything to default,
    revert to the initial settings, go back to how you came, wipe my settings and start fresh, do a full reset,
    return to your out of the box state]
  which-speed: [change your talking speed, can i adjust how fast you speak, alter the speech rate,
    i want a different speaking pace, set the speed of your voice]
  which-volume: [change the volume, adjust how loud you are, set the volume to four,
    put the volume at level five, i want a different volume, can you alter the sound level]
  silent-headphones: [i can't hear anything in my headphones, my headphones aren't working,
    there's no sound in my ears, nothing is coming through the earphones, her headset is silent,
    my earbuds have gone quiet, the headphones are broken, i'm not getting the whispers,
    he can't hear his secret, i don't hear you in my headset]
  sounds-off: [turn off the background noise, no more background sounds, stop the wind noise,
    switch off the jungle sounds, we don't want the music, get rid of the noises behind your voice]
  sounds-on: [turn the background sounds back on, bring back the noises, we want the sounds again,
    switch on the background, put the nature sounds back]
  saved-games: [which games have we saved, i want to finish yesterday's game, go back to our old game,
    carry on the game from last time, what games haven't we finished, open the other saved game,
    can we finish the one we started before]
