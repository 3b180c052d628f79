### Who plays, and what. docs/adding-a-game.md explains the attributes.

number-run = { $first } to { $last }
name-with-animal = { $name } the { $animal }
bot-name-1 = Robo
bot-name-2 = Gizmo
bot-name-3 = Sprocket
bot-name-4 = Widget
demo-name-1 = Ben
demo-name-2 = Mia

## Who plays

hello = Hello! I'm your game host.
hello-again = Hello again!
say-hello = Let's check that I can hear you. Say hello!
    .help = I can't hear you yet. Check that the microphone is plugged in and not muted. Then say hello, or press the space bar.
microphone-works = I hear you loud and clear.
keys-work = We'll use the keys. You can talk to me whenever the microphone works.
no-microphone = I can't find a microphone. Plug one in, or play with the keys. Space says go, and H gives help.
same-table = It's { $people }, I think. If not, say new players.
same-players = Is it { $people } again?
    .help = Say yes to play as before. Say no, and I'll learn your names.
how-many = How many people are playing?
    .help = Count the people, and say the number: { $choices }.
    .offer = { $answer ->
        [one] Is it just you?
       *[other] Are there { $answer } of you?
    }
meet-again = Let's begin again.
your-name = What's your name?
    .help = Say just your first name. Or say animal, and be an animal.
next-name = Player { $number }, what's your name?
    .help = Say just your first name. Or say animal, and be an animal.
name-again = Let's try once more. What's your name?
    .help = Say just your first name. Or say animal, and be an animal.
is-your-name = I heard { $heard }. Is that right?
    .help = Say yes if { $heard } sounds like your name. Otherwise say no.
pick-animal = Player { $number }, you can be an animal! { $choices }?
    .help = Say the animal you like best: { $choices }.
    .offer = Would you like to be the { $answer }?
welcome-player = Hello, { $name }!
    .alt1 = Welcome, { $name }!
    .alt2 = Good to meet you, { $name }!
are-you-little = Are you younger than seven?
    .help = Say yes or no. Little ones get simpler questions, and no rush.
who-little = Who is younger than seven? Say a name, or nobody.
    .help = Little ones get simpler questions, and no rush. Say { $choices }.
else-little = Who else is younger than seven? Say a name, or nobody.
    .help = Say { $choices }.
who-is-youngest = Who is the youngest? Say their name.
    .help = The youngest starts. Say { $choices }.
    .offer = Is { $answer } the youngest?
who-is-oldest = Who is the oldest? Say their name.
    .help = The oldest starts. Say { $choices }.
    .offer = Is { $answer } the oldest?
who-is-adventurous = Who is the most adventurous? Say their name.
    .help = The most adventurous starts. Say { $choices }.
    .offer = Is { $answer } the most adventurous?
bots-join = { $bots_count ->
        [one] My robot friend { $bots } will play too.
       *[other] My robot friends { $bots } will play too.
    }

## Which game

which-game = What shall we play? { $choices }?
    .help = To play another way, say change the rules. Or name a game: { $choices }.
    .offer = Shall we play { $answer }?
wrong-table-size = { $fewest ->
        [one] That game is for up to { $most } players.
       *[other] { $most ->
            [2] That game is for two players.
           *[other] That game is for { $fewest } to { $most } players.
        }
    }
variation-clashes = That variation doesn't fit your table or house rules. We'll play the usual way.
help-tip = If you're ever stuck, say help.
how-many-bots = How many robots shall play? { $choices }?
    .help = Robots are players that I move. Say { $choices }.
which-level = How clever shall the robots be? { $choices }?
    .help = Gentle suits little ones, and sharp is hard to beat. Say { $choices }.
option-calm = Shall we play calmly, with no clock?
    .help = Say yes to take your time. Say no to race against the clock.
resume = Last time, { $players } didn't finish { $title }. Shall we finish it?
    .help = Say yes to go on where you stopped. Say no to start a new game.
resume-others = { $count ->
        [one] I've kept one other game. Would you like to hear it?
       *[other] I've kept { $count } other games. Would you like to hear them?
    }
    .help = Say yes, and I go through your unfinished games. Say no to start a new one.
resume-this = There's { $title }, with { $players }. { $turns ->
        [0] It had only just begun.
        [one] One turn is played.
       *[other] { $turns } turns are played.
    } Shall we finish that?
    .help = Say yes to go on with that game. Say no to hear the next.
no-saved-games = I have no other unfinished games.
no-more-saved-games = That's all of them, so let's start a new one.
nothing-to-resume = There's no unfinished game, so let's start a new one.
recap = Back to { $title }. Here's how it stands.
play-again = Shall we play again?
    .help = Say yes to play this game again. Or say another game, or no.
    .teach = For other ways to play, say change the rules.
different-game = How about a different game?
    .help = Say yes to choose another game. Say no to finish for today.
goodbye = Thanks for playing. Goodbye!
goodbye-saved = I'll keep your game for next time. Goodbye!
forgotten = I've forgotten your names and your games. Goodbye!
goodbye-unsaved = { $fault ->
        [disk-full] The disk is full, so I couldn't save this game.
       *[read-only] I can't write to my folder, so I couldn't save this game.
    } I'm sorry. Goodbye!
not-forgotten = I couldn't erase everything. { $fault ->
        [disk-full] The disk is full. Free some space, and ask me again.
        [in-use] Another host is playing one of your games. Close it, and ask me again.
       *[read-only] I can't change my folder. Make it writable, and ask me again.
    } Goodbye!
