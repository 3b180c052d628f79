### The Volcanoes

volcanoes-title = The Volcanoes
volcanoes-intro = The volcano is rumbling! Cool it down with drops of water from your catapult.
    .sound = rumble
volcanoes-how-to-play = You shoot two drops a turn. Count the beats, and clap on the one I name. In calm mode, you say a strength instead. The crater moves you four, the lava two, and the ground one. The first to finish the trail wins.
volcanoes-layout = The far camp is { $goal } steps away. The better you aim, the further you move.
volcanoes-meanwhile = Meanwhile, at the volcano.
    .brief1 = At the volcano.
    .sound = rumble

option-there-and-back = Shall { $name } go to the far camp and back again?
    .help = Say yes for a skilled player, who then has twice as far to go.
option-practice = Shall I offer practice shots first?
    .help = Practice shots don't count. Say yes or no.
volcanoes-there-and-back = It's there and back again for { $who }.

## Practice

volcanoes-practise = Would you like a practice shot, { $name }?
    .help = Say yes for a shot that doesn't count. Say no to play.
    .offer = Do you want to { $answer }?
volcanoes-practise-more = Another practice shot, { $name }?
    .help = Say yes for another shot that doesn't count. Say no to play.
    .offer = Do you want to { $answer }?
volcanoes-practised = { $zone ->
        [crater] Right in the crater, { $who }!
        [lava] On the lava, { $who }.
        [ground] On the ground, { $who }.
       *[off] That one missed, { $who }.
    }
    .sound = { $zone ->
        [crater] sizzle
        [lava] splash
        [ground] thud
       *[off] whoosh
    }
volcanoes-practice-over = Good practice, { $who }. Your next shot counts.

## Shooting to the beat

volcanoes-turn = The catapult is yours, { $name }. Say ready.
    .alt1 = Your two drops are waiting, { $name }. Say ready.
    .brief1 = Ready, { $name }?
    .brief2 = Your catapult, { $name }.
    .help = Say ready. Then count the beats, and clap on the one I name.
volcanoes-aim = The crater is at beat { $beat }, { $name }. Here it comes.
    .alt1 = Count along, { $name }, and let go on beat { $beat }.
    .brief1 = Beat { $beat }, { $name }.
    .brief2 = Clap on { $beat }, { $name }.
    .help = Count the beats in your head. On beat { $beat }, clap, shout or press a key.
    .teach = You will hear a steady beat. Count it in your head. Clap or shout on the right beat to let go.
volcanoes-aim-again = Another drop, { $name }. Let go on beat { $beat } again.
    .brief1 = Again, beat { $beat }.
    .brief2 = Once more, on { $beat }.
    .help = Count the beats in your head. On beat { $beat }, clap, shout or press a key.
volcanoes-timing = { $size ->
        [touch] A touch
        [half] Half a beat
       *[beats] { $beats ->
            [one] A whole beat
           *[other] { $beats } beats
        }
    } { volcanoes-way }.
    .teach = Short means you let go too early. Long means too late.
volcanoes-way = { $way ->
        [short] short
       *[long] long
    }
volcanoes-never-let-go = I heard nobody let go. Try a loud clap.

## Shooting calmly

volcanoes-wind = { $blows ->
        [behind] Wind adds { $wind }.
        [against] Wind takes off { $wind }.
       *[none] No wind.
    }
volcanoes-strength = The crater is { $distance } steps away, { $name }. { volcanoes-wind } How strong is your shot, from one to ten?
    .brief1 = Crater at { $distance }, { $name }. { volcanoes-wind } Strength?
    .help = The crater is { $distance } away. { volcanoes-wind } { $blows ->
        [behind] So say a number a little below { $distance }.
        [against] So say a number a little above { $distance }.
       *[none] So try { $distance }.
    }
    .teach = You choose how strong to shoot. Strength five throws five steps. The wind can add steps, or take some off.
    .echo = Strength { $answer }.
    .offer = Strength { $answer }?
volcanoes-strength-again = Another drop, { $name }. The crater is still { $distance } away. { volcanoes-wind } How strong?
    .brief1 = Next drop. How strong?
    .brief2 = And again. Strength?
    .help = The crater is { $distance } away. { volcanoes-wind } Say a strength from one to ten.
    .echo = Strength { $answer }.
    .offer = Strength { $answer }?
volcanoes-range = { $steps ->
        [one] One step
       *[other] { $steps } steps
    } too { volcanoes-way }.
    .teach = Short needs more strength. Long needs less.
volcanoes-gust = Good aim, but it wobbled { volcanoes-way }.
    .brief1 = Just a wobble.
    .brief2 = Good aim, though.

## Where it lands

volcanoes-crater = Right in the crater! You move four, { $who }.
    .alt1 = Hiss! Straight into the volcano. Four steps for { $who }!
    .brief1 = Crater! Four for { $who }.
    .brief2 = Bullseye! Move four, { $who }.
    .brief3 = It's in! Four for { $who }.
    .teach = The crater is the hole at the top. It is the best hit of all.
    .sound = sizzle
volcanoes-lava = On the lava, close by! You move two, { $who }.
    .brief1 = Lava! Two for { $who }.
    .brief2 = Close! Move two, { $who }.
    .sound = splash
volcanoes-ground = It lands on the ground. You move one, { $who }.
    .brief1 = Ground. One for { $who }.
    .brief2 = Plop! Move one, { $who }.
    .sound = thud
volcanoes-off = That one misses. No steps this time, { $who }.
    .brief1 = A miss, { $who }.
    .brief2 = Whoops! No steps, { $who }.
    .sound = whoosh
volcanoes-progress = That leaves { $left } to go.
    .brief1 = { adventure-left }
volcanoes-turned-round = The far camp, { $who }! Now turn for home.
    .sound = chime
volcanoes-arrived = Past the volcanoes and safe in camp: { $who }!
    .sound = chime

volcanoes-at = { $leg ->
        [out] You're on the way out, { $who }, and must come back too.
        [back] You're on the way back, { $who }.
       *[only] { $square ->
            [0] You're at the start of the volcano trail, { $who }.
           *[other] You're on step { $square } of the volcano trail, { $who }.
        }
    } { adventure-left }

## Rule questions

volcanoes-rule-score = The crater moves you four, the lava two, and the ground one. A miss moves you none.
volcanoes-rule-aim = Count the beats, and clap on the one I name. In calm mode, say a strength instead.
volcanoes-rule-short = Short means too early, or too weak. Long means too late, or too strong.
volcanoes-rule-wind = In calm mode, the wind adds steps to your shot, or takes some away. Allow for it.
volcanoes-rule-crater = The crater is the hole at the top of the volcano. The lava lies all round it.
volcanoes-rule-back = Skilled players can go to the far camp and back, to make the race fair.

## Did you know?

volcanoes-fact-1 = A volcano is a mountain that can spit out hot, melted rock, called lava. Japan and Sumatra have lots of them.
volcanoes-fact-2 = Some volcanoes grow under the sea, until they become islands. That is how Hawaii was made.
volcanoes-fact-3 = Pumice is a volcano rock so full of bubbles that it can float.
