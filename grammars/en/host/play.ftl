### What any game may need.

rolling = I'll roll for you. Say stop to take over.
did-you-know = Did you know?
    .sound = chime
undone = All right, { $name }, that's taken back.
undo-revealed = We know how that turned out, so it has to stay.
undo-rolled = What's rolled is rolled, so that has to stay.
nothing-to-undo = There's no choice to take back.
winners = { $winners_count ->
        [one] Hooray, { $winners } wins!
       *[other] Hooray, { $winners } win together!
    }
    .alt1 = { $winners_count ->
        [one] The winner is { $winners }! Well done!
       *[other] The winners are { $winners }! Well done!
    }
    .sound = fanfare
well-played = Well played, { $others }.
    .alt1 = Good game, { $others }.

## The clock

race-unasked = Listen, it's { $name }'s turn!
    .brief1 = Now { $name }!
race-add-name = Add your name, so I know who called. Like this: { $answer }, { $name }!
race-key = For { $answer }, { $name }, press { $key }.
did-you-call = Did you call { $answer }, { $name }?
    .help = I couldn't tell who called. Say yes if you did, and no if you didn't.
echo-trouble = I hear too much of my own voice to judge this fairly.
keys-or-calm = Shall we use keys, or play calm?
    .help = With keys, you press instead of calling. Calm has no clock. Say keys, or calm.
