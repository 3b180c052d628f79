### Raven Wall

ravens-title = Raven Wall
ravens-intro = Eleven ravens are looking for a place on the castle wall. Whoever gathers the most wins!
    .sound = caw
ravens-how-to-play = Take turns to roll the die. A white raven is safe at once. A black raven hides on one of your perches. A knock pulls a perch from the other side, and any raven on it falls. When the pile is empty, the most ravens win.

## Before the first roll

option-pick-perches = Would you like to pick your own perches?
    .help = Say yes to take turns picking five perches each. Say no, and I share them out.
option-die = Who rolls: the host, or you with a real die?
    .help = Say host, and I roll for you. Say real to roll your own die.

ravens-pick = Which perch would you like, { $name }? { $choices }.
    .brief1 = Which perch, { $name }?
    .help = Say the number of a free perch: { $choices }.
    .offer = Take perch { $answer }?
    .teach = Perches are little shelves for ravens. Take turns to pick five each.
ravens-picked = Perch { $perch } for { $who }.
    .sound = slide
ravens-already-picked = Perch { $perch } already belongs to { $who }.
ravens-sides = Perches { $perches } are { $who }'s, { $theirs } { $other }'s.
    .teach = A perch is a little shelf where a raven can sit.

## The die

ravens-turn = Your turn now, { $name }. Say roll.
    .alt1 = Over to you, { $name }. Say roll.
    .alt2 = Here's the die, { $name }. Say roll.
    .brief1 = Your go, { $name }.
    .brief2 = Your turn, { $name }.
    .brief3 = Now { $name }.
    .brief4 = Your roll, { $name }.
    .help = Say roll, and I roll the die for you.
ravens-real-die = Roll your die, { $name }. What does it show?
    .brief1 = Your die, { $name }?
    .brief2 = Your roll, { $name }?
    .help = { $plain ->
        [yes] Say white, black or knock. Both pictures together are choice. With a plain die, say the number.
       *[no] Say white, black or knock. Both pictures together are choice.
    }
    .offer = Does it show { $answer }?
    .teach = { $plain ->
        [yes] Tell me the picture on the raven die. With a plain die, tell me the number.
       *[no] Tell me the picture on the raven die.
    }

ravens-rolled-white = And { $who } rolls a white raven!
    .alt1 = Lucky { $who }, a white raven!
    .brief1 = White raven, { $who }!
    .brief2 = White for { $who }!
    .brief3 = White! Lucky { $who }.
    .sound = die
ravens-rolled-black = And { $who } rolls a black raven.
    .alt1 = A black raven for { $who }!
    .brief1 = Black raven, { $who }.
    .brief2 = Black for { $who }.
    .brief3 = It's black, { $who }.
    .sound = die
ravens-rolled-knock = And { $who } rolls a knock!
    .alt1 = Time to knock, { $who }!
    .brief1 = Knock, { $who }!
    .brief2 = Knock, knock, { $who }!
    .brief3 = Your knock, { $who }!
    .sound = die
ravens-rolled-choice = And { $who } rolls a choice!
    .alt1 = A free choice for { $who }!
    .brief1 = Your choice, { $who }!
    .brief2 = You choose, { $who }!
    .sound = die

ravens-choose = Will you hide a raven, { $name }, or knock?
    .brief1 = Hide or knock?
    .help = Say hide to take a black raven. Say knock to pull a perch from the other side.
    .offer = Do you want to { $answer }?
    .teach = Hiding wins you a raven. Knocking may topple one on the other side.
ravens-chose-hide = A raven for { $who }.
    .brief1 = A raven!
ravens-chose-knock = A knock it is.
    .brief1 = Knock!

## Hiding. A private line has one wording, so that its length tells nothing.

ravens-hide = Hide your raven on a perch, { $name }.
    .alt1 = Find your raven a secret perch, { $name }.
    .brief1 = Hide it, { $name }.
    .brief2 = Where to, { $name }?
    .help = Choose a secret perch for your raven. Or say, hide it for me.
    .teach = Black ravens sit on your perches. Keep the place a secret!
    .pair = For perch { $answer }, say { $word }.
    .pair-brief = For { $answer }, { $word }.
    .key = For perch { $answer }, press { $key }.
    .offer = Perch { $answer }?
    .open = Which perch? { $choices }.
ravens-hidden-on = It's on perch { $perch }.
ravens-hidden = Well hidden, { $who }. That makes { $perched } on your perches.
    .alt1 = Shh! { $perched } in hiding for { $who }.
    .brief1 = { $perched } hidden, { $who }.
    .brief2 = Tucked away, { $who }.
    .brief3 = Well hidden, { $who }.
    .brief4 = { $perched } hiding for { $who }.
    .sound = flutter

ravens-merlon = It flies up to { $who }'s merlon. That makes { $merlon } safe.
    .alt1 = Up to the merlon! { $merlon } safe for { $who }.
    .brief1 = { $merlon } safe for { $who }.
    .brief2 = Up to { $who }'s merlon.
    .brief3 = { $merlon } safe, { $who }.
    .teach = The merlon is the stone on top of the wall. No raven ever falls from there.
    .sound = caw
ravens-no-perch = No perch for this raven, { $who }.
ravens-perches-full = Your perches are full, { $who }. One raven moves up.
ravens-promote = Choose which raven flies to the top, { $name }.
    .brief1 = Which raven, { $name }?
    .help = Secretly choose one of your perches. Its raven flies up to safety.
    .pair = For perch { $answer }, say { $word }.
    .pair-brief = For { $answer }, { $word }.
    .key = For perch { $answer }, press { $key }.
    .offer = Perch { $answer }?
    .open = From which perch? { $choices }.
ravens-promoted-from = Perch { $perch } is empty now.

## Knocking

ravens-nothing-to-pull = Every perch is yours, { $who }, so it counts as black.
ravens-pull = Which of { $other }'s perches will you pull, { $name }? { $choices }.
    .alt1 = Pull one of { $other }'s perches, { $name }. { $choices }.
    .brief1 = Pull { $choices }?
    .brief2 = Perch { $choices }?
    .help = Say the number of one of { $other }'s perches: { $choices }.
    .teach = Pull a perch over to your side. If a raven sits there, it falls!
    .echo = Perch { $answer }.
    .offer = Pull perch { $answer }?
ravens-already-yours = Perch { $perch } is already yours, { $who }.
ravens-pulled = Perch { $perch } goes to { $who }.
    .alt1 = Perch { $perch } slides over to { $who }.
    .brief1 = Perch { $perch }, for { $who }.
    .echoed = { $who } pulls.
    .sound = slide
ravens-fell = Down tumbles { $other }'s raven, back to the pile!
    .alt1 = Got one! Back to the pile flaps { $other }'s raven.
    .brief1 = A raven falls!
    .brief2 = Down it goes!
    .brief3 = Got one!
    .brief4 = Feathers fly! One down.
    .sound = fall
ravens-empty = No raven there. But { $who } keeps the perch.
    .alt1 = It's empty! The perch stays with { $who }.
    .brief1 = Empty!
    .brief2 = Nobody home.
    .brief3 = No raven there.
    .brief4 = Only dust.

## The score

ravens-pile = { $pile ->
        [0] The pile is empty.
        [one] Just one raven is left in the pile!
       *[other] { $pile } ravens are left in the pile.
    }
    .brief1 = { $pile } left in the pile.
    .brief2 = { $pile } more in the pile.
    .teach = When the pile is empty, we count.
ravens-lead = It's { $score } for { $who }, { $theirs } for { $other }.
    .brief1 = { $score } to { $theirs } for { $who }.
ravens-level = You are level, with { $score } each.
    .brief1 = { $score } each.
ravens-pile-empty = That was the last raven! Let's count.
    .alt1 = The pile is empty! Time to count.
    .sound = chime
ravens-perched = { $perched ->
        [0] none
       *[other] { $perched }
    }
ravens-safe = { $merlon ->
        [0] none
       *[other] { $merlon }
    }
ravens-count = For { $who }, { ravens-perched } on perches, { ravens-safe } on the merlon. That makes { $total }.
    .sound = caw

ravens-side = On { $who }'s side: { $perches_count ->
        [one] perch
       *[other] perches
    } { $perches }. Ravens: { ravens-perched } hidden, { ravens-safe } safe.
ravens-side-bare = No perches for { $who }. Ravens: { ravens-safe } safe.
ravens-goal = The pile has { $pile }. When it is empty, the most ravens win.
ravens-mine = You have { $perches_count ->
        [one] a raven on perch
       *[other] ravens on perches
    } { $perches }.
ravens-mine-none = You have no ravens on your perches.

## Rule questions

ravens-rule-white = A white raven flies straight to your merlon. It is safe for the whole game.
ravens-rule-black = A black raven hides on one of your empty perches. It counts, unless it gets knocked off.
ravens-rule-knock = You pull a perch from the other side and keep it. Any raven on it falls back to the pile.
ravens-rule-choice = You decide: hide a black raven, or knock.
ravens-rule-merlon = The merlon is the stone on top of the wall. No raven ever falls from there.
ravens-rule-perch = A perch is a sliding shelf for one raven. There are ten, and each belongs to one side.
ravens-rule-pile = The pile holds the ravens that nobody has yet. Fallen ravens go back there.
ravens-rule-full = If all your perches are full, a black raven lets one move to your merlon.
ravens-rule-bare = With no perches, your black raven goes straight to your merlon.
ravens-rule-win = The game ends when the pile is empty. Whoever has more ravens wins.

## Did you know?

ravens-fact-1 = Ravens and crows are cousins. They like company, and gather in big flocks in winter.
ravens-fact-2 = The raven has many relatives. Magpies, rooks, jackdaws and bright jays are all in its family.
ravens-fact-3 = A raven's voice is a croak. Even so, it counts as a songbird!
ravens-fact-4 = Ravens are clever. To open a nut, they drop it from high up onto something hard.
ravens-fact-5 = Ravens with white patches once lived on the Faroe Islands. They were ordinary ravens in unusual colours. People collected too many, and now they are extinct.
ravens-fact-6 = White crows are real, but very rare. They are ordinary crows, born without their colour.
ravens-fact-7 = Long ago, people thought that witches could change into ravens. It was only ever a story.
ravens-fact-8 = In old tales, the god Odin had two ravens, Hugin and Munin. They brought him news from all over the world.
