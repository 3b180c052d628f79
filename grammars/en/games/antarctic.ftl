### The Antarctic

antarctic-title = The Antarctic
antarctic-intro = Brr! Follow the penguin across the ice. A good memory gets you to the igloo first.
    .sound = wind
antarctic-how-to-play = Each ice floe has a picture, and each picture hides on one card. Find the next floe's card, and the penguin hops on. Then stay to keep your steps, or dare another card. A wrong card loses this turn's hops. The first to the igloo wins.
antarctic-layout = The igloo is { $goal } hops away. Each ice floe on the way has a picture. { $cards ->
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
word-snow = snowball
word-plane = plane

option-face-up = How many cards shall lie face up? Say none, or one to nine.
    .help = Floes with a face-up picture are free. Four suits little ones. Say none for the full game.
antarctic-face-up = Lying face up: { $pictures }.
    .teach = Floes with a face-up picture are free. You just walk on.

## Turning a card

antarctic-card = You need the { $picture }, { $name }. Which card? { $choices }.
    .alt1 = Which card hides the { $picture }, { $name }? Choose { $choices }.
    .brief1 = The { $picture }, { $name }?
    .brief2 = Find the { $picture }, { $name }.
    .brief3 = Where's the { $picture }, { $name }?
    .help = Say the number of the card that may show the { $picture }: { $choices }.
    .teach = Every card hides a picture. Say a number to turn one over. Remember what you hear!
    .echo = Card { $answer }.
    .offer = Turn card { $answer }?
antarctic-already-up = Card { $place } is already face up.
# Nobody asks a robot for a card, so this line says what it is looking for.
antarctic-turned = Looking for the { $wanted }, { $who } turns card { $place }. It's the { $picture }.
    .brief1 = { $found ->
        [yes] Card { $place } has the { $picture }.
       *[no] For the { $wanted }, { $who } tries card { $place }. It's the { $picture }.
    }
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
    .brief2 = Stay put, { $who }.
    .brief3 = No luck, { $who }.
    .brief4 = Next time, { $who }.
    .teach = Cards turn back over, but they never move.
antarctic-slipped = Splash! The penguin swims back to { $who }. { adventure-left }
    .brief1 = Splash! Back to { $who }. { adventure-left }
    .brief2 = Slipped, { $who }! { adventure-left }
    .sound = splash

## Stay or dare

antarctic-dare = The next floe shows the { $picture }. Will you stay, { $name }, or dare?
    .alt1 = Next comes the { $picture }. Stay or dare, { $name }?
    .brief1 = The { $picture } next. Stay or dare?
    .brief2 = Now the { $picture }. Stay or dare?
    .help = Say stay to move { $gain } and end your turn. Say dare to look for the { $picture }.
    .teach = If you stay, you keep your hops. If you dare, you turn another card. But a miss loses this turn's hops.
    .offer = Do you want to { $answer }?
antarctic-stayed = You join the penguin on floe { $square }, { $who }. { adventure-left }
    .brief1 = Floe { $square } for { $who }. { adventure-left }
    .brief2 = Up you come, { $who }. { adventure-left }
    .sound = step
antarctic-picture-again = Next is the { $picture }, and its card is already up. So this turn ends safely.
    .brief1 = The { $picture } again! This turn ends safely.
antarctic-jumped = The penguin jumps right over { $who }!
    .brief1 = A jump over { $who }!
    .teach = A floe with someone on it needs no card.
antarctic-free-floes = { $floes ->
        [one] A free floe
       *[other] { $floes } free floes
    } for { $who }!
    .sound = step
antarctic-arrived = Snug in the igloo: { $who }!
    .sound = igloo

## In the Great Adventure, whoever arrives helps the rest.

antarctic-gift = You made it, { $name }! Which card will you leave face up? { $choices }.
    .help = Choose a card to help those behind you: { $choices }.
    .echo = Card { $answer }.
    .offer = Leave card { $answer } face up?
antarctic-gave = Thank you, { $who }! Card { $place } stays up, so every { $picture } floe is free now.
    .sound = { $sound }

## Where am I? These never tell a face-down card.

antarctic-at = { $square ->
        [0] You're at the edge of the ice, { $who }.
       *[other] { $left ->
            [0] You're in the igloo, { $who }.
           *[other] You're on floe { $square }, { $who }.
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
