# The words by which rules find an answer inside a sentence. All are lower case, with no punctuation.
sentence-words:
  # What any number, any player and a new name are replaced by before sentences are compared.
  stand-ins: {number: five, player: sam, name: emily}
  # These take turns at {name} in the examples, so that no one name is learnt.
  sample-names: [emily, jack, priya, tom, grace, omar, ken, sofia, leo, mr jones, bea]
  capitalised: [i, i'm, i'll, i'd, i've]  # where the host says a template back
  possessive: "'s"
  ordinals: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8,
             ninth: 9, tenth: 10, 1st: 1, 2nd: 2, 3rd: 3, 4th: 4, 5th: 5, 6th: 6, 7th: 7, 8th: 8,
             9th: 9, 10th: 10}
  # Words that point at one of the choices on offer.
  places:
    first: [first, former]
    last: [last, latter, final, end]
    middle: [middle, centre, center]
    smallest: [smallest, lowest, littlest, least, minimum, tiniest, weakest]
    biggest: [biggest, highest, largest, greatest, maximum, top, strongest]
  # Words that point at the number beside the one that follows them.
  one-higher: [one after, one just after, one that comes after, number after]
  one-lower: [one before, one just before, one that comes before, number before]
  # With nothing but these and the fillers around it, an answer is certain.
  carriers: [i, i'll, i'd, i will, i would, i shall, we, we'll, we'd, we will, we would, me, us, my, our,
             want, wanna, like, love to, prefer, rather, fancy, choose, pick, take, try, do, say, guess,
             think, reckon, bet, feel like, go, go for, go with, go on, going, gonna, to, for, with, it,
             i'm going, i'm gonna, i am going, i am gonna, we're going, we're gonna, i'm choosing,
             i'm picking, i'm taking, i'm trying, i'm guessing, i'm thinking, i'll have, can i have,
             could i have, may i have, let's have, we'll have, give me, gimme, give us, let me, let us,
             could i, may i, shall i, shall we, could we, will you, what about, is it, make it,
             make that, that one, this one, this time, for now, today, it'll be, it must be,
             it has to be, it's got to be, it might be, it could be, must be, has to be, got to be,
             choice is, answer is, guess is, pick is, number, option, choice, just, really, definitely,
             probably, perhaps, obviously, of course, surely, certainly, absolutely, right, alright,
             all right, fine, again, instead, already, yay, ooh, oo, mm, hm, ummm, uhh, and, in the,
             at the, on the, very, will do, sounds good, it is then, for sure, cheers, ta, told you,
             i told you, sam says, sam said, sam wants, sam picks, sam chooses, sam would like,
             she says, she said, she wants, she picks, she chooses, she'd like, he says, he said,
             he wants, he picks, he chooses, he'd like, sam's going with,
             if you would, dear, darling, sweetie, love, thing, you said, there is, might as well, need to, time to, ahead and, come on, out,
             is it okay if, is it all right if, is it alright if, how about we,
             should be, got to be it, the one, hurry up and, yes please,
             is that okay, is that ok, is that all right, is that alright]
  # These deny the answer that follows them.
  negations: [not, don't, never, can't, cannot, won't, wouldn't, shouldn't, mustn't, didn't, doesn't,
              isn't, wasn't, aren't, haven't, couldn't, ain't, anything but, any but, except,
              apart from, instead of, rather than, other than, no more, avoid, neither, nor, than, forget, without]
  # These deny the answer before them, at the end of a sentence: "of course not".
  trailing-negations: [not]
  # These only look like negations.
  not-negations: [why not, why don't, i don't know, don't know, i'm not sure, i am not sure, not sure,
                  can't wait, i can't wait, don't mind, i don't mind, i don't care, never mind,
                  not wrong, not bad, wouldn't mind]
  # One of these begins a new clause, as a comma does.
  joins: [because, cos, so, but, while, as long as]
  # What follows one of these counts afresh: "it wasn't on seven, so I'll try six".
  fresh-starts: [but, so, i'll, let's, maybe, i'd, i'm going, perhaps, how about]
  # What came before one of these is taken back. The corrections of `small-words` do the same
  # between two answers.
  retractions: [no wait, wait no, i mean, i meant, no actually, actually no, no sorry, scratch that,
                on second thought, on second thoughts, or rather, oops, change that to, changed my mind]
  # The model confuses opposites, and you with me, so each of these commands is ruled out by its phrases.
  rule-out:
    slower: [too slow, so slow, too slowly, so slowly, less slowly, faster, quicker, speedier, more quickly]
    faster: [too fast, so fast, too quick, so quick, too quickly, so quickly, less quickly, slower,
             more slowly]
    quieter: [too quiet, so quiet, too quietly, so quietly, too soft, louder, increase, raise, higher]
    louder: [too loud, so loud, too loudly, so loudly, too noisy, so noisy, less loud, quieter, softer,
             decrease, reduce, lower]
    stop: [do the rolling, keep rolling, roll for]
    rename: [your name, call you, calling you, rename you, refer to you, do you think, do you know,
             do you remember]
    my-name: [your name, call you, calling you, rename you, refer to you]
    chat-name: &mine [my name, call me, calling me, refer to me]
    chat-new-name: *mine
  plain-yes: ["yes", yeah, yep, yup]
  plain-no: ["no", nope, nah]
  # A number that can be a pronoun, and the words that make it one: "the red one", "one more".
  pronouns: [one]
  before-a-pronoun: [the, that, this, which, what, another, other, next, any, every, each, "no", some,
                     same, different, new, old, big, little, small, good, bad, nice, easy, hard, short,
                     long, quick, right, wrong, red, green, yellow, black, white, only, my, your, his,
                     her, a, very, best, fun, funny, scary]
  after-a-pronoun: [more, of, day, another, down, "off", with, where, that, about, "on", to, after,
                    before, there, in, behind, from, at, by, up, out, who, you]
  # A number with one of these before or after it chooses nothing.
  before-a-quantity: [than, after, before, plus, minus, times, next to, second to, next to the, between, past, until, till,
                      under, above, below, beside, point, half, hundred, thousand, aged, age,
                      chapter, page, channel, room]
  before-a-unit: [a, another, any, quick]  # "a second" is no ordinal
  units: [second, seconds, sec, secs, minute, minutes, min, mins, moment, hour, hours, o'clock, oclock,
          am, pm, a m, p m, thirty, fifteen, day, days, night, nights, week, weeks, month, months, year,
          years, and a half, and a bit, and three quarters, point, hundred, thousand, million, billion,
          percent, pounds, pound, dollars, dollar, euros, pence, cents, miles, feet, inches, metres,
          degrees, cups, times, plus, minus, teen]
  # A sentence that begins with one of these is a question, and so no answer. "Can I" begins requests.
  question-words: [what, what's, who, who's, whose, where, where's, when, when's, why, how, how's, which,
                   did, does, has, have, was, were, is, are, am, isn't, aren't, do i, do we, do the, do they,
                   do you think, will i, will it, will he, will she, will the, should i, should we, would i,
                   if i, if we, if it]
  # A sentence with one of these is for the host, and gets a reply even if it is not understood.
  addresses: [host, voicehost, computer, can you, could you, will you, would you, do you, are you,
              tell me, tell us, the game, this game, how do i, how do we, what does, am i allowed]
