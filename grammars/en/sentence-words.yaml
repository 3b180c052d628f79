# The few words in a sentence that are known by list. All are lower case, with no punctuation.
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
  one-higher: [one after, one just after, one right after, one straight after, one that comes after, number after]
  one-lower: [one before, one just before, one right before, one that comes before, number before]
  # A sentence with one of these is unlike an example without.
  negations: [not, don't, never, can't, cannot, won't, wouldn't, shouldn't, mustn't, didn't, doesn't,
              isn't, wasn't, aren't, haven't, couldn't, ain't, anything but, any but, except,
              apart from, instead of, rather than, other than, no more, avoid, neither, nor, than, forget, without]
  # One of these begins a new clause, as a comma does.
  joins: [because, cos, so, but, while, as long as]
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
  # Numbers that are everyday words too, and so get no stand-in: "the red one", "just a second".
  also-words: [one, second]
  # A sentence that begins with one of these is a question, and unlike an example that is none.
  question-words: [what, what's, who, who's, whose, where, where's, when, when's, why, how, how's, which,
                   did, does, has, have, was, were, is, are, am, isn't, aren't, do i, do we, do the, do they,
                   do you think, will i, will it, will he, will she, will the, should i, should we, would i,
                   if i, if we, if it]
  # What follows one of these is asked about, and not chosen.
  asks-about: [explain, describe, tell me how, tell us how, tell me about, tell us about, tell me what, tell us what,
               remind me how, remind us how, remind me what, remind us what, teach me, teach us]
  # A sentence with one of these may be a command, even where a name was asked for.
  addresses: [host, voicehost, computer, can you, could you, will you, would you, do you, are you,
              tell me, tell us, the game, this game, how do i, how do we, what does, am i allowed]
