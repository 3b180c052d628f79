## What a screen reader says of the board. The host never speaks these.

picture-player =
    { $standing ->
        [turn] { $who }, ist dran
        [winner] { $who }, hat gewonnen
       *[waiting] { $who }
    }

## Scenes, by the name of their backdrop

picture-meadow = Eine sonnige Wiese.
picture-castle = Eine Burgmauer mit zehn Stangen, zwischen zwei Türmen.
picture-my-side = Deine Seite der Mauer.
picture-jungle = Ein Pfad durch den Dschungel, darüber drei Affen.
picture-antarctic = Eisschollen bis zu einem Iglu, dazu ein Pinguin und eine Reihe Karten.
picture-cards = Die Karten.
picture-ravine = Eine Hängebrücke über einer tiefen Schlucht.
picture-volcanoes = Ein Katapult und ein Vulkan, über einem steinigen Pfad.
picture-route = Der Weg des Abenteuers.

## What a tap does, by the kind of its action

picture-tap-hide = Einen Raben auf Stange { $number } verstecken
    .thing = Einen Raben auf { FORM($thing, "dat") } verstecken
picture-tap-promote = Den Raben von Stange { $number } in Sicherheit bringen
    .thing = Den Raben von { FORM($thing, "dat") } in Sicherheit bringen
picture-tap-pull = Stange { $number } wegziehen
    .thing = { FORM($thing, "akk") } wegziehen
picture-tap-pick = Stange { $number } nehmen
    .thing = { FORM($thing, "akk") } nehmen
picture-tap-card = Karte { $number } umdrehen
    .thing = Hinter { FORM($thing, "dat") } nachsehen
