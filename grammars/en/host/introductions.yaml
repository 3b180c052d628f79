# The words by which names and ages are found in a sentence. There is no list of names: a name is
# a word that has no part here, and stands where a name can. So Will, May and Rose are left out.
introductions:
  contraction: "'s"  # "Lily's four"
  ordinary-endings: [ing, ful, ness, tion, ous, ally]  # unless the word has a capital
  parts:
    joiner: [and, "&", "+", plus, with, as well as, along with, also, against, versus]
    me: [me, myself, i]
    # A name or an age may follow these.
    i-am: [i'm, i am, "(it's|it is|this is|that's) me"]
    it-is: [it's, it is, this is, that's, that is, here's, here is, there's, there is, "we (have|got)",
            we've got, meet, say hello to, "(it'll|it will|it should) be", "[our|their|the] names are"]
    she-is: [she's, he's, who's, "(she|he|who) is", aged, age, "(she|he) [just] turned", she, he]
    they-are: [they're, we're, "[they|we|who|there] are", "we're called", "they're called"]
    both: [both, all, everybody, everyone, "(both|all) of (us|them)", "(both|all) are"]
    is: [is, "'s", was, "[just] turned"]
    # Any word after these is a name.
    my-name: ["my [first|real|new] name (is|to|was|as|should be)", my name's, "(i'm|i am) called",
              "(call|calling|rename|name) me [to|as]", "(refer to|address|know) me as", i go by,
              "(i want|i'd like|i would like|i prefer|i like) to be (called|known as)", the name is, the name's,
              "(mine is|mine's)"]
    named: [called, named, known as, "[her|his|whose] name (is|to)", "[her|his] name's", "call (her|him)",
            "(hers|his) is", "(she's|he's) called"]
    rename: [call, rename, change]
    my: [my, our, his, her, their, the, a, an, your]
    title: [uncle, aunt, auntie, aunty, mr, mrs, miss, ms, doctor, captain, princess]
    years: ["(year|years) [old|olds]", years of age]
    nearly: [nearly, almost, not quite, not yet, going on]
    heads: ["of (us|them)", people, player, players, persons, in all, altogether]
    little: [little, small, young, tiny, "(under|younger than) seven", "little one", in preschool, at nursery]
    big: [big, bigger, older, old enough, grown up, grownup, adult, "(over|older than) (six|seven)"]
    not: [not, isn't, aren't, instead of, rather than, no longer, "(stop calling|don't call) (me|her|him)",
          "(my|her|his) name (is not|isn't)"]
    correction: ["no", nope, i said, i mean, i meant, sorry, actually, wrong, oops]
    only: [just, only]
    absent: ["(i'm|i am) not playing", "(i'm|i am) [just|only] (watching|helping)", not me, i won't play,
             "(on|by) (her|his) own", "by (herself|himself)", alone]
    robot: [robot, robots, computer, bot]
    play: [play]  # what follows is a game, even with a capital
    # A name may follow these, and they tell nothing.
    opener: [um, umm, ummm, uh, uhh, uhm, er, err, erm, ah, oh, ooh, hm, hmm, hmmm, mm, mmm, well, so, okay, ok,
             right, alright, all right, "yes", yeah, yep, yup, sure, hello, hi, hey, hiya, hello there, hi there,
             "good (morning|afternoon|evening)", host, please, now, today, tonight, then, i think, i guess, let's see,
             let me see, let me think, can, could, "may (i|we)", add, let, include, bring in, count, deal, make,
             maybe, but, again, first, can you hear me]
    # These are never names, and are no sign of other talk.
    small: [what, huh, eh, pardon, why, who, how, where, when, which, thanks, thank you, nah, dunno, uh huh, mhm, wait,
            here, there, speaking, too, as well, to, of, for, in, "on", at, by, from, up, as, it, this, that, us, we, you,
            they, them, him, be, am, do, does, did, have, has, got, get, would, should, shall, "will (be|play|join|you)",
            "(want|wants|wanna|like|likes|love|need|needs)", "(i'd|we'd|i'll|we'll|she'd|he'd|she'll|he'll|i've|we've)",
            going, gonna, plays, playing, join, joins, joining, game, games, let's, go, turn, next, time,
            name, names, nobody, no one, none, neither, nothing, somebody, someone, anyone, else, another, other, one more,
            new, different, and a half, and a bit, and three quarters, still, really, very, quite, any, more, anymore,
            any more, back, later, instead, always, never, if, or, not sure, don't, can't, know, say, said, spelt, spelled,
            ready, own, together, come, came, coming, arrived, youngest, oldest, eldest, younger, last, week, what's,
            i don't know, same, correct, fine, good, great, cool]
    # These are names only after such words as "call me".
    ordinary: [about, after, afraid, ago, air, already, angry, animal, answer, anything, anyway, around, ask, asleep,
               away, awful, bad, bag, ball, bath, because, bed, bedtime, been, before, begin, best, better, biscuit, bit,
               blind, blue, board, book, bored, box, bread, break, breakfast, bring, broken, brush, busy, buy, cake,
               car, careful, cat, chair, cheese, choose, clean, clever, close, coat, coffee, cold, confused, cup, cute,
               dark, darling, day, dear, dice, didn't, die, difficult, dinner, doesn't, dog, done, door, down, drink,
               easy, eat, enough, even, ever, every, everything, excited, fair, family, fast, feel, few, find, finish,
               finished, floor, food, found, free, fun, funny, give, glad, gone, green, had, half, hand, hands, happen,
               happened, happy, hard, hate, head, hear, heard, help, hold, home, hot, hour, house, hungry, hurry, idea,
               into, juice, keep, kind, kitchen, late, learn, leave, left, light, listen, long, look, lost, lot, lots,
               loud, lovely, lunch, made, many, mean, meant, microphone, might, milk, mind, mine, minute, minutes, mistake,
               moment, money, morning, most, move, much, must, nervous, nice, night, noise, number, "off", old, once, open,
               out, outside, over, pass, phone, pick, pizza, put, question, quick, quiet, rain, read, red, remember, roll,
               room, rules, sad, saw, scared, scary, school, second, see, set, shoes, short, show, shut, sick, silly, sit,
               sleep, sleepy, slow, snack, sofa, some, something, soon, sound, speak, start, stay, stop, story, stuck,
               stupid, supper, sweetheart, sweetie, table, take, talk, tea, team, teeth, tell, test, than, these, thing,
               things, think, thirsty, those, though, thought, through, tired, toilet, told, tomorrow, toy, toys, "true",
               try, tv, under, understand, until, use, usual, voice, wash, watch, water, way, weather, weird, went, while,
               whatever, win, window, without, won, won't, word, work, works, worried, wow, yay, yellow, yesterday, yet,
               you're, yours]
  # `generation` is 0 for a child, 1 for a parent and 2 for a grandparent. `size: null` is a plural.
  relations:
    son: {words: [son, boy, lad, grandson, nephew], generation: 0}
    daughter: {words: [daughter, girl, granddaughter, niece], generation: 0}
    child: {words: [child, kid, toddler, baby, grandchild, preschooler, my little one], generation: 0}
    children: {words: [children, kids, sons, daughters, boys, girls, grandchildren, grandkids], generation: 0, size: null}
    twins: {words: [twins], generation: 0, size: 2}
    brother: {words: [brother]}
    sister: {words: [sister]}
    friend: {words: ["[best] friend", cousin, neighbour, neighbor, babysitter]}
    friends: {words: [friends, brothers, sisters, cousins], size: null}
    adults: {words: [adults, grown ups, grownups, parents], generation: 1, size: null}
    partner: {words: [wife, husband, partner], generation: 1}
    mother: {words: [mum, mummy, mom, mommy, mama, mamma, mam, mammy, mother], generation: 1, is-a-name: true}
    father: {words: [dad, daddy, papa, dada, father], generation: 1, is-a-name: true}
    grandmother: {words: [grandma, granny, gran, nana, nanna, nanny, nan, nonna, grandmother], generation: 2, is-a-name: true}
    grandfather: {words: [grandpa, grampa, grandad, granddad, gramps, nonno, grandfather], generation: 2, is-a-name: true}
  # One person, even where no commas show it.
  double-names: [mary jane, mary ann, mary anne, mary kate, mary lou, anna maria, anne marie, ann marie, sarah jane,
                 john paul, jean paul, jean luc, billy bob, billy joe, lily rose, lily mae, ella mae, ellie mae,
                 daisy mae, juan carlos, jose luis, maria jose]
