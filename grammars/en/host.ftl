### The host's own lines. docs/adding-a-game.md explains the attributes.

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
nothing-to-resume = There's no unfinished game, so let's start a new one.
recap = Back to { $title }. Here's how it stands.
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
play-again = Shall we play again?
    .help = Say yes to play this game again. Or say another game, or no.
    .teach = For other ways to play, say change the rules.
different-game = How about a different game?
    .help = Say yes to choose another game. Say no to finish for today.
goodbye = Thanks for playing. Goodbye!
goodbye-saved = I'll keep your game for next time. Goodbye!
forgotten = I've forgotten your names and your games. Goodbye!
confirm-quit = Do you want to stop playing?
    .help = Say yes to stop for today. Say no to play on.
confirm-another-game = Shall we leave this game, and choose another?
    .help = Say yes to choose another game. Say no to play on.
confirm-change-rules = New rules mean starting this game again. Is that all right?
    .help = Say yes to start again with other rules. Say no to play on.
confirm-new-players = Shall we leave this game, and start with new players?
    .help = Say yes to start with new players. Say no to play on.
confirm-forget-us = Shall I forget your names and saved games, for good?
    .help = Say yes to erase them all. Say no to keep them.

## Any question

choices-are = { $choices }?
more-choices = Or say more.
more-by-key = Or press M for more.
key-for = For { $answer }, press { $key }.
offer = { $answer }?
offers-for = Say yes or no, { $name }.
    .brief1 = Yes or no, { $name }.
offers-begin = Let's make it easy. Just say yes or no.
say-yes-or-no = Just say yes or no.
yes-or-no = Was that a yes, or a no?
did-you-say = Did you say { $answer }?
missed = Sorry, I missed that.
    .alt1 = Once more, please.
    .alt2 = I didn't quite catch that.
use-a-key = You can use the keys too. Press Y for yes, or N for no.
use-the-switch = You can press the space bar instead.
scan = { "" }
    .teach = Press again when you hear the one you want.
menu = What would you like? { $choices }?
    .help = Press the space bar, and again when you hear the one you want.
help-commands = You can always say repeat, where am I, or pause.
help-keys = R repeats, W says where you are, and O offers everything else.
paused = Paused. Say continue when you're ready.
asleep = I'll have a little nap. Say wake up when you want me.
awake = Here we go.
    .alt1 = On we go.
rolling = I'll roll for you. Say stop to take over.
did-you-know = Did you know?
    .sound = chime

## Asides

no-game-yet = We haven't started a game yet.
whose-turn = It's { $name }'s turn.
everyones-turn = Everyone plays this round.
no-turn = It's nobody's turn just now.
nothing-happened = Nothing has happened yet.
no-sound-yet = I haven't played a sound yet.
no-secrets = You have no secrets just now.
no-private-place = I can't tell you that without the others finding out.
ready-first = Get ready first, so that only you can hear.
undone = All right, { $name }, that's taken back.
undo-revealed = We know how that turned out, so it has to stay.
undo-rolled = What's rolled is rolled, so that has to stay.
nothing-to-undo = There's no choice to take back.
pace-changed = Like this?
fastest = That's as fast as I go.
slowest = That's as slow as I go.
volume-changed = How's this?
loudest = That's as loud as I may go.
quietest = That's as quiet as I go.
shorter = I'll keep it short.
longer = I'll tell you more.
facts-off = No more facts, then.
facts-on = The facts are back.
calm-on = Calm mode. Take all the time you like.
calm-off = The clock is on, in the games that have one.
always-calm = The clock needs my voice and your ears, so we stay calm here.
offers-on = I'll offer your secret choices one at a time.
code-words-on = You'll get code words.

## Secrets and headphones

code-words = { "" }
    .teach = Only you can hear this. Say a code word, never the number.
blurted = Everyone heard that number, so it doesn't count.
not-that-one = That one isn't possible now.
hidden-blind = I choose the hiding places, and nobody knows them. Not even you!
type-unseen = Type a number on your side, { $name }. It won't show.
    .help = Type a number, or type hide it for me. If your number won't do, I take the next that will.
    .teach = If your number won't do, I take the next that will.
shared-screen = You share one screen, so secrets would show. Choose blind, and I hide for you. Or choose type, and you type unseen.
    .help = Type the word blind, and I choose secret places for you. Type the word type to choose your own.
    .offer = Shall we choose { $answer }?
no-headphones = Without headphones, we need another way to keep secrets. Say blind, and I hide things for you. Or say cover, and you take turns covering your ears.
    .help = With blind, I choose the secret places and tell nobody. With cover, one covers their ears while the other chooses. Say blind, or cover.
    .offer = Shall we choose { $answer }?
blind-again = I'll hide for you, like last time. Say headphones if you have some now.
covered-again = You'll cover your ears, like last time. Say headphones if you have some now.
have-headphones = This game has secrets. Do you have headphones plugged in?
    .help = A pair each is best, but one pair will do. Plug them in and say yes, or say no.
volume-advice = Put them on. For children, use headphones with a volume limit.
listen-closely = Listen to your headphones, { $name }.
listen-for-theirs = Now a test, { $name }. You shouldn't hear this word.
which-word = Which word did you hear in them? If none, say no.
    .help = I say a word into each pair. Tell me the one in your headphones. If they were silent, say no.
    .offer = Did you hear { $answer }?
which-word-overheard = Say the word if you heard it. If not, say no.
    .help = I said a word into the other headphones. If you heard it, say it. If not, say no.
    .offer = Did you hear { $answer }?
overheard = That isn't private, because { $name } heard that too. It may be a loudspeaker.
jack-silences-speaker = One pair in that socket silences my speaker. Use a splitter, or unplug them.
pair-again = I haven't found private headphones. Check the plugs. Shall we try again?
    .help = Push each plug right in, and turn the volume up a little. Say yes to try again, or no to play without.
paired = The headphones are ready.
one-pair = You'll pass one pair of headphones between you.
headphones-not-needed = We don't need headphones just now. I'll ask when a game has secrets.
hand-over = Put the headphones on, { $name }, then say ready.
    .brief1 = Headphones ready, { $name }?
    .help = Only { $name } may hear this. Say ready when { $name } has the headphones on.
cover-ears = Cover your ears and hum, { $others }! Then say ready, { $name }.
    .brief1 = Ears, { $others }! Ready?
    .help = Only { $name } may hear this. Say ready when the other ears are covered.
uncover-ears = Give them a tap, { $name }. Ears open!
    .brief1 = Ears open!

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

## Faults

headphones-lost = { $owners }, your headphones have come out. The game is paused.
headphones-wait = Plug them in again, { $name }. Or say without, to play without them.
    .help = Plug the headphones in, and say ready. Or say without, to play without them.
microphone-lost = I've lost the microphone called { $device }. The game is paused.
microphone-wait = Plug it in again, or press the space bar to play with keys.
microphone-back = The microphone is back.
microphone-check = Say ready, so I know I can hear you.
trouble-voice = My voice has a problem. The doctor command can help.
trouble-recogniser = I'm having trouble listening. The keys still work. The doctor command can help.
trouble-line-too-long = That line is too long. I read up to a thousand letters.
trouble-save-damaged = A saved game was damaged. I've put its file aside.
trouble-save-recovered = A saved game was damaged. I've rescued what I could, and put the file aside.
trouble-save-newer = A saved game comes from a newer version of me. I've left it alone. Update me to play it.
trouble-family-damaged = My notes about you were damaged. I've put them aside.
trouble-family-newer = My notes about you come from a newer version of me. I've left them alone.
trouble-disk-full = The disk is full, so I can't save. We can still play.
trouble-read-only = I can't write to my folder, so I can't save. We can still play.
