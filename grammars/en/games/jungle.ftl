### The Jungle

jungle-title = The Jungle
jungle-intro = Deep in the jungle, monkeys guard an old temple. Who will find the way through first?
    .sound = jungle
jungle-how-to-play = You hold two colours. Each shake shows two colours. If they differ, one match moves you one, and two matches move you three. If they are the same, call that colour to grab the monkey. That moves you two. The first to the far camp wins.
jungle-layout = The far camp is { $goal } steps away.
jungle-meanwhile = Meanwhile, in the jungle.
    .brief1 = In the jungle.
    .sound = jungle

word-red = red
word-green = green
word-yellow = yellow

## Cards

jungle-cards = There's red, green and yellow. Which two will you hold, { $name }?
    .brief1 = Which two colours, { $name }?
    .help = Say two colours: { $choices }. Or say first, second or third.
    .offer = Will you hold { $answer }?
    .teach = Guess which colours the dice will show. Right guesses move you on.
jungle-holds = You hold { $colours }, { $who }.
    .sound = card

## The shake. Nothing before the cue may hint at a double.

jungle-turn = The dice are yours, { $name }. Say shake.
    .alt1 = Your turn with the dice, { $name }. Say shake.
    .brief1 = Your go, { $name }.
    .brief2 = Your shake, { $name }.
    .brief3 = Shake, { $name }!
    .help = Say shake, and listen for two colours. For new cards, say swap. For a friend's, say swap and their name.
    .teach = I will say two colours. If they are the same, shout that colour! If not, keep quiet.
jungle-calm-turn = The dice are yours, { $name }. Say shake.
    .alt1 = Your turn with the dice, { $name }. Say shake.
    .brief1 = Your go, { $name }.
    .brief2 = Your shake, { $name }.
    .brief3 = Shake, { $name }!
    .help = Say shake, and listen for two colours. For new cards, say swap. For a friend's, say swap and their name.
jungle-first-colour = { $colour }, and
    .sound = shake
jungle-cue = { $colour }!
jungle-grab = Call the colour if you hear it twice.
    .help = If both colours are the same, shout that colour. If they differ, keep quiet.
    .teach = Wait for the second colour before you call.
jungle-called-off = Those colours don't count. We'll have new ones.
jungle-shaken = { $first } and { $second }!
    .sound = shake
jungle-name = Two monkeys, both { $colour }! Which colour will you grab, { $name }?
    .brief1 = Which monkey, { $name }?
    .brief2 = Which colour, { $name }?
    .help = Both dice show { $colour }. Say { $colour } to grab that monkey.
    .offer = Grab the { $answer } monkey?
    .teach = When both colours are the same, name the colour. Take your time.
jungle-listen-again = Nearly! Both dice show { $colour }.

## Moves

jungle-one-matches = One card matches, so { $who } moves one. { adventure-left }
    .alt1 = One match, one step for { $who }. { adventure-left }
    .brief1 = One for { $who }.
    .brief2 = One step for { $who }.
    .brief3 = A step for { $who }. { adventure-left }
jungle-both-match = Both cards match, so { $who } leaps three! { adventure-left }
    .alt1 = Two matches! Swing three steps on, { $who }. { adventure-left }
    .brief1 = Leap three, { $who }! { adventure-left }
    .brief2 = Three for { $who }! { adventure-left }
    .brief3 = Swing three, { $who }! { adventure-left }
    .teach = You keep your colours. To change them, say swap before a shake.
    .sound = step
jungle-grabbed = You grab the monkey, { $who }, and move two! { adventure-left }
    .alt1 = The monkey goes to { $who }! Two steps. { adventure-left }
    .brief1 = Your monkey, { $who }! Two steps. { adventure-left }
    .brief2 = Caught! Two for { $who }. { adventure-left }
    .sound = monkey
jungle-monkey-escapes = The { $colour } monkey gets away. Nobody moves.
    .brief1 = The monkey escapes!
    .brief2 = Off it scampers!
    .sound = monkey
jungle-false-start = Too soon, { $who }! You sit out this shake.
    .brief1 = Too soon, { $who }!
    .teach = Wait until you hear the second colour.
    .sound = oops
jungle-wrong-colour = Oops, { $who }, that was the wrong monkey.
    .brief1 = Wrong monkey, { $who }!
    .sound = oops
jungle-no-double = Oops, { $who }, those colours were different. You stay where you are.
    .brief1 = No double, { $who }. Stay put!
    .sound = oops
jungle-arrived = Out of the trees and into camp: { $who }!
    .sound = chime

## The quick draw

jungle-too-close = Too close to call! A quick draw for { $who }.
    .teach = One at a time, you get a new colour. Say it back as fast as you can.
    .sound = drum
jungle-draw-ready = Only { $who } now. Ready, and
    .brief1 = Now { $who }. Ready, and
jungle-draw = Say the colour back.
    .help = When you hear your colour, say it back as fast as you can.
jungle-drew = { $result ->
        [early] Too soon, { $who }!
        [wrong] Wrong colour, { $who }!
        [silent] I heard no call, { $who }.
       *[right] Got it, { $who }.
    }
jungle-dead-heat = You share this monkey!

jungle-at = { $square ->
        [0] You're at the start of the jungle, { $who }.
       *[other] You're on step { $square } in the jungle, { $who }.
    } { adventure-left }

## Rule questions

jungle-rule-cards = You hold two colours. When the dice differ, one match moves you one. Two matches move you three.
jungle-rule-double = A double is the same colour twice. Call it first to move two. In calm mode, only the shaker calls.
jungle-rule-mistake = If you call too soon, or call wrongly, you don't move on that shake.
jungle-rule-swap = Before a shake, say swap to change your cards. For a friend's cards, say swap and their name.
jungle-rule-draw = When I can't tell who was first, each caller gets a new colour. The quickest answer wins.
jungle-rule-oracle = The oracle is a shaker with two dice. Each shows red, green or yellow.

## Did you know?

jungle-fact-1 = The Inca built towns and temples in South America. Their empire flourished about five hundred years ago.
jungle-fact-2 = Howler monkeys are so loud that you can hear them from miles away.
jungle-fact-3 = A spider monkey can hang by its tail, just like using an extra hand.
