### The Ravine

ravine-title = The Ravine
ravine-intro = A wobbly old bridge hangs over a deep ravine. Cross it to reach the far camp!
    .sound = plank
ravine-how-to-play = Roll, and walk that many steps. If you would land on a broken plank, you mend it instead. When the guardian plays, green dots move him. He throws off anyone on the plank where he stops. The first to the far camp wins.
ravine-layout = The camp is { $goal } steps away. Steps { $first } to { $last } are broken planks.
ravine-guardian-waits = A grumpy guardian waits on the last one.
    .sound = guardian
ravine-meanwhile = Meanwhile, at the ravine.
    .brief1 = At the ravine.
    .sound = plank

option-guardian = Shall the guardian walk the bridge?
    .help = The guardian can throw you back. Say no for a gentler game.

## The die

ravine-turn = Your turn now, { $name }. Say roll.
    .alt1 = On you go, { $name }. Say roll.
    .brief1 = Your go, { $name }.
    .brief2 = Now { $name }.
    .brief3 = Your roll, { $name }.
    .help = Say roll. Or say keep rolling, and I roll for everyone.
    .teach = If you say keep rolling, I roll for everyone.
ravine-again = You get another try, { $name }. Say roll.
    .brief1 = Roll again, { $name }.
    .help = The guardian was in your way. Say roll for another try.
ravine-real-die = Roll your die, { $name }. What does it show?
    .brief1 = Your die, { $name }?
    .brief2 = Your roll, { $name }?
    .help = { $plain ->
        [yes] Say black or green, then the number of dots. With a plain die, just say the number.
       *[no] Say black or green, then the number of dots.
    }
    .offer = Does it show { $answer }?
    .teach = { $plain ->
        [yes] Tell me the colour and the dots. With a plain die, just say the number.
       *[no] Tell me the colour and the dots.
    }
ravine-rolled = And { $who } rolls { $dots }.
    .brief1 = A { $dots }.
    .sound = die
ravine-rolled-green = And { $who } rolls a green { $dots }.
    .brief1 = Green { $dots } for { $who }!
    .brief2 = Uh-oh, { $who }, green { $dots }.
    .brief3 = It's green, { $who }. A { $dots }.
    .teach = Green dots move the guardian.
    .sound = die

## Adventurers

ravine-to-square = You walk to step { $square }, { $who }. { adventure-left }
    .brief1 = On to step { $square }, { $who }.
    .brief2 = Step { $square }, { $who }. { adventure-left }
    .sound = step
ravine-to-plank = You wobble onto plank { $square }, { $who }. { adventure-left }
    .alt1 = Plank { $square } holds, { $who }! { adventure-left }
    .brief1 = Wobble to plank { $square }, { $who }.
    .brief2 = Tiptoe to plank { $square }, { $who }.
    .brief3 = Plank { $square }, { $who }. { adventure-left }
    .sound = plank
ravine-mended = Plank { $square } is broken, so { $who } stops to mend it.
    .alt1 = A hole in plank { $square }! You stay put and fix it, { $who }.
    .brief1 = You mend plank { $square }, { $who }.
    .brief2 = You fix plank { $square }, { $who }.
    .brief3 = Tap, tap! Plank { $square } is mended, { $who }.
    .teach = Mending takes your turn. Now anyone can stand there.
    .sound = hammer
ravine-blocked = The guardian blocks plank { $square }, so { $who } stays put.
    .brief1 = The guardian blocks { $who }!
    .brief2 = No way through, { $who }!
    .sound = guardian
ravine-arrived = Safe across the ravine: { $who }!
    .sound = chime

## The guardian

ravine-guardian-walks = The guardian stomps to plank { $square }.
    .brief1 = The guardian stomps to { $square }.
    .brief2 = Guardian to { $square }.
    .brief3 = The guardian clomps to { $square }.
    .sound = thud
ravine-guardian-turns = The guardian turns round, and stops on plank { $square }.
    .brief1 = The guardian turns, to { $square }.
    .brief2 = The guardian turns back, to { $square }.
    .sound = thud
ravine-chant = Stomp and stamp, this bridge is mine! Back you go, to the end of the line!
    .alt1 = Wibble, wobble, creak and crack! Off my bridge, and hurry back!
    .brief1 = Stomp and stamp, this bridge is mine!
    .brief2 = Creak and crack, now hurry back!
    .brief3 = Who's on my plank? Back to the bank!
    .sound = guardian
ravine-thrown = Off you tumble, { $who }! Back to step { $square }, just before the bridge.
    .brief1 = Back to step { $square }, { $who }!
    .sound = splash

## Where am I?

ravine-at = { $ground ->
        [camp] You're in the first camp, { $who }.
        [plank] You're on the bridge, { $who }, on plank { $square }.
       *[square] { $left ->
            [0] You're in the far camp, { $who }.
           *[other] You're on firm ground, { $who }, on step { $square }.
        }
    } { adventure-left }
ravine-broken-ahead = Broken just ahead: { $planks_count ->
        [one] plank
       *[other] planks
    } { $planks }.
ravine-sound = No broken plank is within reach.
ravine-guardian-at = The guardian is on plank { $square }, facing { $facing ->
        [goal] the far camp
       *[start] the start
    }.

## Rule questions

ravine-rule-guardian = The guardian walks up and down the bridge. He throws off anyone on the plank where he stops.
ravine-rule-green = Green dots move the guardian. Without a guardian, they move you.
ravine-rule-broken = If you would land on a broken plank, you mend it and stay put. Then anyone can use it.
ravine-rule-blocked = If you would land on the guardian, you stay put and roll again.
ravine-rule-share = Any number of you can share a step or a plank.
ravine-rule-exact = You need no exact roll. Any roll that is big enough reaches the camp.

## Did you know?

ravine-fact-1 = A river digs a ravine by wearing away the rock. The Grand Canyon, in North America, took millions of years.
ravine-fact-2 = In Peru, people still weave a hanging bridge out of grass.
