# Ways to make the games' moves. Numbers, colours and names need none: see `choice`.
sentences:
  ravens-turn/go: &roll [
    roll for me, roll it for me, please roll the dice for me, can you roll the die, give the dice a roll,
    give it a throw, throw the dice for me, chuck the dice, toss it, spin it, shake the dice, cast the die,
    let it roll, let them roll, get rolling, i'm rolling, i want to roll now, time to roll, i need a dice roll,
    roll a die and tell me the number, roll a six sided die, roll one dice, "roll a {number} sided dice",
    "roll {number} dice", do a dice throw, make a roll, what do i roll, see what i get, let's see what the dice says,
    "roll me a {number}", "come on give me a {number}", "i hope i get a {number}", give me a good one,
    let it be a high one, big roll please, come on lucky dice, wish me luck, here goes, here we go, off we go,
    go ahead, go on then, go for it, do it, hit it, do the honours, do my turn, take my turn for me, i'll take my turn,
    let me have my turn, i want my turn, it's my turn now, me next, me now, i'm up, i'm all set, we're ready,
    ready when you are, she's ready, "{player} is ready", "roll for {player}", "{player} wants to roll",
    she wants to have her go, all right then, let's do this, bring it on, next roll, move me, ready steady go,
    rolling, rolling now, do mine, do my one, you throw it, you roll it please, will you do mine for me,
    can you do it for her, throw for him, it's me now, is it okay if i go now, may i go, can i go now,
    can i take my turn, my go my go, i want a go, let's get going, let's get started, come on then, come on dice,
    high number please, give me a big one, please be a good number, i need a high one come on, let's have a roll,
    roll away, fire away, crack on, let her rip, yes go, yep go ahead, all set, i'm good to go,
    roll the dice and tell me what it is, roll a pair of dice, roll a d twenty, can you do a dice roll for me,
    pretend to roll a die, roll a virtual dice, i need you to throw a die, give me a random dice number,
    flip the dice, let's roll some dice, roll two dice with six sides,
    let's see, let's see what happens, show me what i get, let's have it, do the dice, dice time, make it go,
    spin the dice, you can go now, start, begin, next, now please, yes please do, i'm waiting, get on with it,
    come on roll it quickly, it's my turn so roll, she says roll, he's ready now, her turn go, go on have your go,
    be lucky, big money, lucky lucky lucky, a nice big number please, no whammies, i'm going, i'll go,
    i'll have my go, can i have a turn, roll it for the little one, okey dokey, righto,
    give them a good shake, shake it up and throw it, shake shake and roll, chuck it, rattle the dice and let go,
    roll and make it a good one, i'm rolling now wish me luck, roll and no green please,
    she's blowing on the dice go ahead, throw a big one for her,
    do the dice for her, "would you do the dice for {player}", roll the silly thing, just throw the thing]
  ravine-turn/go: *roll
  ravine-again/go: [*roll, have another roll, once more, another throw]
  jungle-turn/go: &shake [*roll, give it a shake, shake them up, rattle the oracle, shake it for me]
  jungle-calm-turn/go: *shake
  jungle-turn/swap: &swap [
    i want different colours, give me other cards, can i trade my cards, i don't like my colours, switch my cards]
  jungle-calm-turn/swap: *swap
  ravens-choose/hide: [
    i want to hide a bird, hiding, i'm hiding one, let's do some hiding, hide another raven, put a raven on the wall,
    place one of my birds, give me a raven, i'll have a new raven, take a raven from the pile, i want another bird,
    add a raven, grab a bird, tuck one away, put one behind the wall, sneak a raven in, the hiding one,
    i'll play safe and hide, no knocking, i don't feel like knocking, "i won't knock {player}'s raven off",
    hiding is better, i choose hiding, i want to put one on the wall, i'll put one up, one more raven for me,
    get me another raven, i'd like a black one, fetch a bird, pick up a raven, i'll be nice and just hide,
    keep one safe, stash a raven, i want to do the secret, no knocking this go, let's not knock anything down,
    put another one in, can i put one on, pop one on a perch, another one for my wall, i need more ravens,
    more birds, collect one, take one, i'll take the bird, tuck it in, keep it secret, i'd better hide one,
    i'll get a new one,
    can i have a new birdie, another birdie for me, give me one from the pile, take one off the pile for me,
    let one land on my perch, i'll hide i haven't got many, i want more birds on my side, hide one and no peeking,
    i'd rather hide]
  ravens-choose/knock: [
    knocking, i'm knocking, let's do some knocking, knock one off the wall, knock her bird down, "knock {player}'s raven off",
    push a raven down, shove one off, bump it off the wall, make his bird fall, topple a raven, pull out a perch,
    take away one of her perches, attack, "attack {player}", "i'm going after {player}", get rid of one of theirs,
    i want to find his raven, bash the wall, shoot one down, the knocking one, no hiding, i don't feel like hiding,
    i'm done with hiding,
    knocking is better, i choose knocking, smash it, whack one, hit his raven, "get {player}'s raven",
    let's get his bird, steal a perch, take his perch, take her raven away, kick it off,
    throw his raven off the wall, send one tumbling, i want to make one fall down, i'll be mean, go on the attack,
    let's hunt for hers, no hiding this go, let's not hide any more,
    get him, get her, get one of his, i want to guess where his is, find her raven, pull one of theirs, push it,
    push one over, tip one off, make it fall, boom knock it over, take one of his down, destroy one,
    i'll try and catch her raven,
    "can i try and topple one of {player}'s", i'm going to get my own back, time for revenge, i'd rather knock,
    bop one off, "let me have a crack at {player}'s wall",
    shove her raven off, push that raven over, bump a raven off, tip his raven down, get that raven off the wall,
    kick the raven off, shove the raven down]
  antarctic-dare/stay: [
    i'll stop there, let's stop here, i want to stop now, that's enough for me, that's far enough, that will do,
    i'll stick, stick, i'll stay put, i'm staying where i am, i'm fine where i am, this is a good spot, i'm good,
    i'll keep what i've got, bank it, keep my steps, i'll play it safe, safety first, i'm not risking it,
    i don't dare, too risky, i'd rather not, no more cards, i won't go on, i don't want to lose it all,
    i'm too scared to try, i don't know the next card, i can't remember the next one, end my turn, i'm done for this turn,
    i'll pass, i'll leave it there, hold, no thanks, i'll quit while i'm ahead, i'll wait here, i'm content with that,
    that's enough, enough, no more, no more for me, i'm stopping, we'll stop now, stop there, i'm all right here,
    i like it here, here is fine, i'm pleased with that, i'm happy with this much, nah i'm okay, "no", nope,
    not this time, i'd better not, best not, let's not, let's not push our luck, i don't want to risk it,
    i won't chance it, it's not worth the risk, i'm not sure so i'll stop, i'm done, that's it, that'll do me,
    i'll take what i have, i'll settle, move me up, let's be careful, i'm chicken, i give up my go,
    let the next person go, i'll rest here, i'll remain here,
    no way, no chance, i'm not doing any more, i'm not going again, not another one, i don't want another card,
    let's keep what we've won, keep those, i'll keep it, that's plenty for now, that's good enough,
    i'm fine with that, this will do nicely, i'll stand, i'll sit tight, stay put, i'm sticking, stick with it,
    safe please, the safe one, i don't know where it is, i forget where that one is, i'd only get it wrong,
    i'm not brave enough, i'm out, finish my turn, all done,
    move me up to the penguin, i'll go to where the penguin is, "{player} wants to stay where she is",
    he says he'll stick, lock it in, too risky for me, "bank it and let {player} have a turn",
    i'm not turning any more, "{player} is stopping there", i'll cash in, i won't be greedy]
  antarctic-dare/dare: [
    i'll take the risk, let's risk it, i'll take a chance, chance it, let's gamble, i'm feeling lucky, i'm feeling brave,
    i'll be brave, i'm daring, go for it, let's go further, onwards, push on, press on, continue, i want to continue,
    i'll try another, turn another card, give me the next card, let me try the next, next card, again, more,
    just one more card, hit me, i remember the next one, i know which card it is, i think i can find it, i can do it,
    i'm not stopping, don't stop, i won't stay, all the way, double or nothing, bring it on, yes keep playing,
    i'm going for it, let's do another, have another go, i want to keep playing, keep it going, let's carry on,
    i'll carry on, i'm going on, further, next one, one more time, another please, "yes", yeah go on, why not,
    go ahead, let's try, i'll give it a shot, i'll have a guess, i'm brave, i'm not scared, i know this one,
    i know where it is, i've seen that one, i'm sure about the next, i'll push my luck, i'll risk everything,
    it's worth the risk, nothing ventured, flip another, i want more, i don't want to stop, i'm not finished yet,
    i've got it, i can get this one, i bet i can find it, easy i know that one, i remember, i saw that before,
    i'm on a roll, let's keep at it, go again, try again, do one more, i'll do another one, another go,
    have another, take the chance, be bold, i'm going all in, risky one, the risky one, let's live dangerously,
    what the heck, go go go, forward, i'll find the next one, turn the next one over,
    send the penguin further, make the penguin hop again, keep on until the igloo, "{player} is going for it",
    "{player} wants another card", she wants another go, i'm not done yet, let me pick again, no staying for me,
    no stopping me, i don't want to stay, "i want to catch {player} up", go big or go home,
    i'm miles behind so i'll chance it,
    i'll push on for another picture, one more picture, i want to find another one, let's try our luck]
  volcanoes-practise/practise: &practise [
    let's try it first, a practice would help, i want a test shot, let me have a try first, we need to warm up,
    show us how first, we've never played this, i need more practice, give me another try,
    we should practise, practice sounds good, a trial run please, i'm new to this, i don't know how so yes,
    one for practice, let me learn first,
    just the one, one quick try, a little practice, one go first, let her try first, he needs to practise,
    teach me first, i'd like a test,
    i've never done it before, she's new to this, i'm a bit rusty, a warm up would be good,
    can i have a pretend shot, one that doesn't count first, we'd better have a trial,
    let the children try it first, the little one should have a go first, we haven't done this one before]
  volcanoes-practise/play: &play [
    let's just play, skip the practice, straight to the game, start the real game, we know how to do it,
    we've done this already, i don't need a warm up, get on with the game, i've got the hang of it, enough practising,
    we know this one, i already know how, we've played it lots, we played it last week, i'm an expert,
    no we remember it, let's get started properly, we don't need to practise, just begin,
    straight in, let's go straight to it, jump right in, dive straight in, the real thing please, do it for real,
    play properly, we're ready to play, let's start the game, no time for that,
    we know what we're doing, i'm already good at this, practice is for babies, i want it to count,
    there's no time to practise, we don't want any practice, no trial run, skip that bit,
    we know how to play, i know how to play already, we already know the rules]
  volcanoes-practise-more/practise: *practise
  volcanoes-practise-more/play: *play
  volcanoes-turn/go: [
    launch it, let it fly, load the catapult, wind up the catapult, fire away, take my shot, i'm all set, go ahead,
    here goes, let's do this, start the tone, ready when you are]
