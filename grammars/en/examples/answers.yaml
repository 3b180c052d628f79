# Ways to answer the host's own questions. docs/understanding.md has the format.
# At these questions a report is an answer: "I rolled a two", "I heard the frog".
reports: [ravens-real-die, ravine-real-die, code-word, people, jungle-spot, jungle-spot-little]
sentences:
  # Ways to choose a number, a name or a word. {number} stands for whichever it is.
  choice: [
    "{number} sounds good to me", "{number} is my lucky number", "my favourite number is {number} so that one",
    "i have a good feeling about {number}", "i've got a feeling it's {number}", "i bet it's on {number}",
    "i think it's under number {number}", "i reckon he put it on {number}", "it's probably hiding on {number}",
    "she usually picks {number}", "he hid it on {number} last time", "mum always puts hers on {number}",
    "i'm sure there's a raven on {number}", "there must be something behind {number}", "i remember it was {number}",
    "i saw it on card {number}", "let's see what's under {number}", "let's have a look at {number}",
    "check number {number}", "flip over card {number}", "turn over number {number} for me", "open {number}",
    "show me card {number}", "yank out perch {number}", "take away perch number {number}", "knock down {number}",
    "pull the {number} out", "remove number {number}", "put my raven on {number}", "stick it on {number}",
    "hide mine behind {number}", "my bird goes on {number}", "i'm going to have a go at {number}",
    "i'll give {number} a try", "let's give number {number} a shot", "i've decided on {number}",
    "i'll settle for {number}", "i'll stick with {number}", "i'll plump for {number}", "put me down for {number}",
    "{number} is the one i want", "{number} is what i choose", "my answer is {number}", "{number} final answer",
    "it's going to be {number}", "{number} would be nice", "{number} would be great thanks", "i suppose {number}",
    "{number} i suppose", "{number} if that's allowed", "is {number} okay", "can it be {number}",
    "why not {number}", "i'm not certain but {number}", "no idea so {number}", "this is hard um {number}",
    "let me think {number}", "eeny meeny miny mo {number}", "fingers crossed for {number}", "here goes {number}",
    "lucky number {number}", "good old {number}", "we both think {number}", "{player} thinks it's {number}",
    "my daughter wants {number}", "the little one says {number}", "he's pointing at {number}", "daddy told me to pick {number}",
    "she's going for {number}", "we agreed on {number}", "i keep saying {number}", "i already told you {number}",
    "change it to {number}", "switch to {number}", "i'd go with {number} this round", "this turn i want {number}",
    "do number {number} next", "use strength {number}", "fire it at power {number}", "shoot with a {number}",
    "i want to be the {number}", "i like the {number} best", "select {number}", "go ahead with {number}", "i vote {number}",
    "let's find out if it's on {number}", "see whether anything is on {number}", "my hunch is {number}",
    "something tells me {number}", "{player} wants us to try {number}", "i think we should go for {number}",
    "she'd never expect {number}", "he likes {number} so {number}", "it's bound to be {number}",
    "it's usually on {number}", "his raven is on {number} i know it", "i suspect {number}",
    "my money's on {number}", "{number} looks good", "{number} feels right", "how about we try {number} this time",
    "shall we have a go at {number}", "could you take out {number} for us",
    "i'd like to pull perch {number} out please", "i haven't tried {number} yet so that one",
    "we haven't had {number} let's do it", "{number} because that's how old i am", "{number} like last time",
    "it's definitely {number} this time", "hmm tricky one {number} i guess",
    "i'm going to be brave and say {number}", "oh go on then {number}", "we're having {number}",
    "the {number} one", "the {number} one looks nice", "i'll have the {number} one this time", "{number} for me",
    "{number} is my guess", "get {number}", "grab {number}", "{number} please mister computer",
    "have a peek at {number}", "i know it's {number}", 
    "she chose {number}",
    "{number} because it's my favourite", "{number} looks like a good hiding place", "big old {number}",
    "i'm coming for {number}", "watch out {player} i'm pulling {number}", "i'm going after the raven on {number}",
    "knock the bird off {number}", "there's one sleeping on {number} i reckon", "my tummy says {number}",
    "my gut says {number}", "she whispered {number}", "he's holding up {number} fingers",
    "{player} is pointing to {number}", "grandpa and i have picked {number}", "granny is going for {number}",
    "{number} for the win", "{number} again", "what about trying {number}", "all the way up to {number}",
    "{number} and fingers crossed", "it'll be {number} knowing him", "we haven't done {number} yet",
    "perch {number} let's have a look", "{player} would like {number}", "nothing else has worked so {number}",
    "whichever one is {number}", "we want {number} instead", "now i want {number}", "{number} is our pick",
    "i'm pulling {number}",
    "{number} i'm not sure", "{number} but i don't really know", "{number} is that all right"]

  yes-no/yes: [
    that's correct, that is right, you got it, exactly, exactly right, spot on, absolutely, definitely, certainly,
    indeed, affirmative, uh huh, mhm, mm hmm, aye, yea, ya, yah, yeh, okey dokey, sure thing, you bet, for sure,
    go ahead, go on then, go for it, please do, do it, let's do it, let's do that, i'd love to, i'd like that,
    we would love that, sounds good, sounds great, sounds like fun, good idea, great idea, what a lovely idea,
    why not, i suppose so, i guess so, i think so, i believe so, might as well, fine by me, that's fine,
    that works for me, that would be great, that would be lovely, if you want, if we must, by all means,
    that's true, it's true, "true", that is accurate, that's a fact, you are right, you're correct, i agree, agreed,
    i confirm, confirmed, that's the one, that's it, that's what i meant, that's what i said, yes that's what i want,
    yes i would, yes we would like to, yeah go on, yeah that's correct, yes it's true, yep you've got it,
    the answer is yes, i'll say yes, it's a yes from me, my vote is yes, yes yes yes, oh yes very much,
    totally, naturally, without a doubt, no doubt about it, no problem, i don't see why not, roger that,
    right you are, very well, perfect, good, great, i'm up for it, count me in, we're in, positive, right,
    that statement is correct, what you said is true, i know it's true, i'd say that's true, it is definitely true,
    that's a true one, that is factual, that seems right, that sounds right to me, you're not wrong,
    that's not false, i can't argue with that, i won't say no, approve, i approve, accepted, granted,
    i think we should, we'd better, that's probably wise, yes that would help a lot, it would be good,
    that's a nice idea, good thinking, smart plan, if you say so, as you wish, whatever you say, oh all right then,
    okay go ahead, sure why not, sure let's, yes let's try it, i want to, we do want to, i'd like to, can we,
    ooh can i, yes please i'd love one, definitely yes, that's a definite yes, it is so, so it is, you guessed it,
    bingo, precisely, amen, i am sure, i'm certain it is, most likely yes, ten four, yessir, okie, alrighty, cool,
    lovely, fine, that'll be fun, mmm hmm, make it so,
    i don't mind, i wouldn't mind, can't hurt, no harm in it, it can't do any harm, i'm happy to,
    if that's what you want, go on, could do, we could, okay if you think so,
    she's nodding, "{player} is nodding", "{player} says she would", he says yes, too right, we'd love to,
    oh go on just quickly, that would help, i reckon we should, it wouldn't hurt, definitely we need it,
    a quick one would be nice,
    give it a spin, let's give it a whirl, we'll give it a go]
  yes-no/no: [
    that's wrong, that is incorrect, that's not right, that isn't correct, that's not it, that's not true, "false",
    that is false, that's untrue, it's a false statement, wrong, you got it wrong, you're mistaken, negative, uh uh, nuh uh, naw, nay,
    absolutely not, definitely not, certainly not, no chance, not a chance, never, not at all, not now, not today,
    not this time, maybe later, maybe another time, i'd rather not, we'd rather not, i don't want to, we don't want that,
    i don't think so, i doubt it, probably not, i guess not, i'm afraid not, no need, there's no need, we don't need to,
    don't bother, please don't, don't do that, let's not, i'll pass, we'll pass on that, i disagree, i don't agree,
    no that's not what i meant, no that isn't what i want, no that's wrong, no it isn't, no i wouldn't,
    nope not for me, nah we're good, no we're fine thanks, no we know how, the answer is no, i'll say no,
    it's a no from me, my vote is no, no no no, heck no, by no means, not in a million years, bad idea,
    that's a terrible idea, i'm not interested, that's not the case, that is not accurate, far from it,
    that statement is wrong, what you said is false, i'd say that's false, it is definitely false, that's a lie,
    that seems wrong, that doesn't sound right, i don't think that's correct,
    i don't believe so, that can't be right, it's not so, invalid, denied, i refuse, i decline, rejected,
    that's no good, not going to happen, no can do, no sir, no thank you very much, not for us, not really needed,
    we don't need it, i don't need one, we're fine without, we're okay thanks, i'm good thanks,
    we'll be all right without, no i'm okay, no we've done that, no we did it yesterday, better not to,
    i'd prefer not to, i wouldn't, we won't, i don't fancy it, not right now thanks, that's a no,
    that's a definite no, that would be a no, hardly, nope nope, skip it thanks, leave it, no point, what for,
    i think not, of course we don't, you are wrong, that's a negative, incorrect answer,
    he's shaking his head, "{player} is shaking her head", she says no, "{player} doesn't want to",
    we can manage without, we'll manage, there isn't time, no need thanks, i don't want any, nope we're okay]

  ravens-real-die/dots: &rolled ["it landed on {number}", "the dice shows {number}", "it came up {number}",
    "i threw a {number}", "we got a {number} on the die"]
  ravine-real-die/dots: *rolled
  people/count: ["there are {number} of us playing", "{number} of us want to play"]
  little/age: ["i'm {number} years old", "she's {number}", "he just turned {number}", "i'm {number} and a half"]
  public/any: [
    you decide, pick one for me, choose for me, any one will do, whichever you like, i don't care which,
    i don't mind which one, pick at random, a random one, it's up to you, whatever you think, just do any of them]
  secret/any: [
    you decide where, put it anywhere, put it somewhere for me, wherever you like, i don't mind where,
    choose a place for me, somewhere random, it's up to you]
  roll/keep: [
    roll for us from now on, just keep rolling for everybody, roll automatically, do all the rolling yourself,
    stop asking and roll every time, you don't have to ask each time, play all our turns for us]
  more/more: [
    are there any others, what are the other ones, tell me the other choices, read out the rest, is there anything else,
    none of those, what else have you got, go on with the list]
  again/again: [
    let's have another go, can we do that again, one more round, i want a rematch, let's play the same one,
    do it all again, that was fun let's do it again]
  hello/hello: [hey there, good morning, good evening, hiya, can you hear me, testing testing, hello i'm here]
  microphone-check/ready: [all set, done, it's plugged in again, we're ready to play]
  probe/nothing: [
    i didn't hear a word, there was no sound, it's silent, nobody heard anything, not a thing, nothing in mine,
    i can't hear anything, nothing came through]
  people/alone: [i'm by myself, i'm playing on my own, there's nobody else, it's only me today, myself]
  little/nobody: [we're all big, we are all grown ups, there are no little ones, everyone is older, we're both adults]
  little/everybody: [we're all little, they're both small, all the children are young, every one of us]
  bots/none: [we don't want a robot, without any robots, only people, just us, no computer players]
  level/gentle: [make it easy, an easy one, go easy on us, not too hard, the simplest, beginner, a kind robot]
  level/normal: [in between, average, ordinary, regular, not too easy and not too hard, the usual]
  level/sharp: [make it difficult, the hardest, a clever one, expert, give us a challenge, as tough as you can]
  lost/without: [we'll manage without them, forget the headphones, carry on with no headphones, we don't need them]
  lost/retry: [i plugged them back in, they're connected again, it's fixed, they should work now, have another try]
  sequence/done: [that's everything, that will do, nothing else, we have enough, stop there]
