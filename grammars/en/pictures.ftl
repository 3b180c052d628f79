## What a screen reader says of the board. The host never speaks these.

picture-player =
    { $standing ->
        [turn] { $who }, to play
        [winner] { $who }, the winner
       *[waiting] { $who }
    }

## Scenes, by the name of their backdrop

picture-meadow = A sunny meadow.
picture-castle = A castle wall with ten perches, between two towers.
picture-my-side = Your side of the wall.
picture-jungle = A trail through the jungle, with three monkeys overhead.
picture-antarctic = Ice floes that lead to an igloo, with a penguin and a row of cards.
picture-cards = The cards.
picture-ravine = A rope bridge over a deep ravine.
picture-volcanoes = A catapult and a volcano, above a rocky trail.
picture-route = The route of the adventure.

## What a tap does, by the kind of its action

picture-tap-hide = Hide a raven on perch { $number }
    .thing = Hide a raven on the { $thing }
picture-tap-promote = Move the raven from perch { $number } to safety
    .thing = Move the raven from the { $thing } to safety
picture-tap-pull = Pull perch { $number }
    .thing = Pull the { $thing }
picture-tap-pick = Take perch { $number }
    .thing = Take the { $thing }
picture-tap-card = Turn card { $number }
    .thing = Turn the { $thing } card
