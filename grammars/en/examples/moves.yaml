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
    she wants to have her go, all right then, let's do this, bring it on, next roll, move me, ready steady go]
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
    i'll play safe and hide, no knocking, i don't feel like knocking, "i won't knock {player}'s raven off"]
  ravens-choose/knock: [
    knocking, i'm knocking, let's do some knocking, knock one off the wall, knock her bird down, "knock {player}'s raven off",
    push a raven down, shove one off, bump it off the wall, make his bird fall, topple a raven, pull out a perch,
    take away one of her perches, attack, "attack {player}", "i'm going after {player}", get rid of one of theirs,
    i want to find his raven, bash the wall, shoot one down, the knocking one, no hiding, i don't feel like hiding,
    i'm done with hiding]
  antarctic-dare/stay: [
    i'll stop there, let's stop here, i want to stop now, that's enough for me, that's far enough, that will do,
    i'll stick, stick, i'll stay put, i'm staying where i am, i'm fine where i am, this is a good spot, i'm good,
    i'll keep what i've got, bank it, keep my steps, i'll play it safe, safety first, i'm not risking it,
    i don't dare, too risky, i'd rather not, no more cards, i won't go on, i don't want to lose it all,
    i'm too scared to try, i don't know the next card, i can't remember the next one, end my turn, i'm done for this turn,
    i'll pass, i'll leave it there, hold, no thanks, i'll quit while i'm ahead, i'll wait here, i'm content with that]
  antarctic-dare/dare: [
    i'll take the risk, let's risk it, i'll take a chance, chance it, let's gamble, i'm feeling lucky, i'm feeling brave,
    i'll be brave, i'm daring, go for it, let's go further, onwards, push on, press on, continue, i want to continue,
    i'll try another, turn another card, give me the next card, let me try the next, next card, again, more,
    just one more card, hit me, i remember the next one, i know which card it is, i think i can find it, i can do it,
    i'm not stopping, don't stop, i won't stay, all the way, double or nothing, bring it on, yes keep playing]
  volcanoes-practise/practise: &practise [
    let's try it first, a practice would help, i want a test shot, let me have a try first, we need to warm up,
    show us how first, we've never played this, i need more practice, give me another try]
  volcanoes-practise/play: &play [
    let's just play, skip the practice, straight to the game, start the real game, we know how to do it,
    we've done this already, i don't need a warm up, get on with the game, i've got the hang of it, enough practising]
  volcanoes-practise-more/practise: *practise
  volcanoes-practise-more/play: *play
  volcanoes-turn/go: [
    launch it, let it fly, load the catapult, wind up the catapult, fire away, take my shot, i'm all set, go ahead,
    here goes, let's do this, start the tone, ready when you are]
