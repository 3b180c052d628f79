### The Antarctic

antarctic-title = The Antarctic
antarctic-intro = Brr! Follow the penguin across the ice. A good memory gets you to the igloo first.
    .sound = wind
antarctic-how-to-play = Each ice floe has a picture, and each picture hides on one card. Find the next floe's card, and the penguin hops on. Then stay to keep your steps, or dare another card. A wrong card loses this turn's hops. The first to the igloo wins.
antarctic-layout = { $floes } ice floes lie ahead, each with a picture. { $cards ->
        [one] One card lies
       *[other] { $cards } cards lie
    } face down.
    .teach = A floe is a floating piece of ice.
antarctic-meanwhile = Meanwhile, on the ice.
    .brief1 = On the ice.
    .sound = wind

word-whale = whale
word-seal = seal
word-ship = ship
word-bell = bell
word-sledge = sledge
word-dog = dog
word-fish = fish
word-bird = bird
word-snow = snow
word-plane = plane

option-face-up = How many cards shall lie face up? Say none, or one to nine.
    .help = Floes with a face-up picture are free. Four suits little ones. Say none for the full game.
antarctic-face-up = Lying face up: { $pictures }.
    .teach = Floes with a face-up picture are free. You just walk on.

## Turning a card

antarctic-card = { $name }, you need the { $picture }. Which card? { $choices }.
    .alt1 = { $name }, which card hides the { $picture }? Choose { $choices }.
    .brief1 = { $name }, the { $picture }?
    .brief2 = { $name }, find the { $picture }.
    .brief3 = Where's the { $picture }, { $name }?
    .help = Say the number of the card that may show the { $picture }: { $choices }.
    .teach = Every card hides a picture. Say a number to turn one over. Remember what you hear!
    .echo = Card { $answer }.
    .offer = Turn card { $answer }?
antarctic-already-up = Card { $place } is already face up.
antarctic-turned = Card { $place } is the { $picture }.
    .alt1 = Card { $place } shows the { $picture }.
    .brief1 = { $place } is the { $picture }.
    .echoed = It's the { $picture }.
    .sound = { $sound }
antarctic-matched = Well found, { $who }! The penguin hops on.
    .alt1 = That's the one, { $who }! Hop goes the penguin.
    .brief1 = Yes, { $who }!
    .brief2 = Found it, { $who }!
    .brief3 = Hop! Well done, { $who }.
    .sound = penguin
antarctic-missed = No match, so { $who } stays put.
    .alt1 = Not this time, { $who }. The card turns back.
    .brief1 = Not yet, { $who }.
    .brief2 = { $who } stays put.
    .brief3 = No luck, { $who }.
    .brief4 = { $who } waits.
    .teach = Cards turn back over, but they never move.
antarctic-slipped = Splash! The penguin swims back to { $who }. { adventure-left }
    .brief1 = Splash! Back to { $who }. { adventure-left }
    .brief2 = Slipped, { $who }! { adventure-left }
    .sound = splash

## Stay or dare

antarctic-dare = Next comes the { $picture }. { $name }, will you stay, or dare?
    .alt1 = The next floe shows the { $picture }. Stay or dare, { $name }?
    .brief1 = { $picture } next. Stay or dare?
    .brief2 = Now { $picture }. Stay or dare?
    .help = Say stay to move { $gain } and end your turn. Say dare to look for the { $picture }.
    .teach = Stay, and you keep your hops. Dare, and you turn another card. But a miss loses this turn's hops.
    .offer = Do you want to { $answer }?
antarctic-stayed = { $who } joins the penguin on floe { $square }. { adventure-left }
    .brief1 = { $who } is on { $square }. { adventure-left }
    .brief2 = { $who } moves up. { adventure-left }
    .sound = step
antarctic-picture-again = The next picture is already turned up, so this turn ends safely.
antarctic-jumped = The penguin jumps right over { $who }!
    .brief1 = Over { $who }!
    .teach = A floe with someone on it needs no card.
antarctic-free-floes = { $floes ->
        [one] A free floe
       *[other] { $floes } free floes
    } for { $who }!
    .sound = step
antarctic-arrived = Snug in the igloo: { $who }!
    .sound = igloo

## In the Great Adventure, whoever arrives helps the rest.

antarctic-gift = { $name }, you made it! Which card will you leave face up? { $choices }.
    .help = Choose a card to help those behind you: { $choices }.
    .echo = Card { $answer }.
    .offer = Leave card { $answer } face up?
antarctic-gave = { $who } turns up card { $place }. Every { $picture } floe is free now.
    .sound = { $sound }

## Where am I? These never tell a face-down card.

antarctic-at = { $square ->
        [0] { $who } is at the edge of the ice.
       *[other] { $left ->
            [0] { $who } is in the igloo.
           *[other] { $who } is on floe { $square }.
        }
    } { adventure-left }
antarctic-penguin-at = The penguin is ahead, on floe { $square }.
antarctic-ahead = Coming up: { $pictures }.

## Rule questions

antarctic-rule-dare = Dare means turning another card. A match takes the penguin further. A miss loses this turn's hops.
antarctic-rule-stay = Stay moves you up to the penguin, and ends your turn safely.
antarctic-rule-floe = A floe is a floating piece of ice. Each has a picture to find among the cards.
antarctic-rule-penguin = The penguin goes ahead of you, one floe for each match. Say stay to join it.
antarctic-rule-jump = You jump over any floe with someone on it. It needs no card.
antarctic-rule-cards = The cards never move. Remembering them is the game, so I won't tell!
antarctic-rule-face-up = A face-up picture needs no finding. Its floes are free.

## Did you know?

antarctic-fact-1 = The Antarctic lies at the far south of the world. Scientists from many countries go there to study its nature.
antarctic-fact-2 = Penguins cannot fly. They use their wings to swim instead.
antarctic-fact-3 = An emperor penguin father keeps his egg warm on top of his feet.
