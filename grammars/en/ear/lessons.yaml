# What `python -m fitting` teaches the ears. After a change here, fit them again.
ear:
  # Said in nearly every game, so taught by the most voices.
  common: [one, two, three, four, five, six, seven, eight, nine, ten, "yes", "no", yeah, okay, roll,
           go, stop, red, green, yellow, stay, dare, hide, knock, ready, shake, swap, black, white]
  occasional: [zero, none, yep, nope, sure, hello, hi, me, more, next, again, play, start, throw,
               toss, pull, raven, choice, both, first, second, third, shoot, fire, now, done, wait,
               nothing, help, repeat, undo, pause, skip, quit, louder, quieter, slower, faster,
               continue, jungle, antarctic, ravine, volcanoes, fox, rabbit, bunny, lion, panda,
               elephant, dolphin, zebra, tiger, apple, rocket, window, pizza, dragon, flower,
               pencil, dinosaur, umbrella, tomato, castle, guitar, pirate, kangaroo, spaghetti,
               butterfly, yup, nah, alright, ice, bridge, volcano]
  # The recordings' other words. Synthetic voices say them too, or the ear would take any real
  # voice for one of them.
  recorded: [left, right, up, down, "on", "off", tree, bed, bird, cat, dog, happy, house, marvin,
             sheila, wow, forward, backward, follow, learn, visual]
  # Recorded German words that are too like ours to be taught as none of them.
  false-friends: [sechs, sieben, neun, "null"]
  # Each sounds like a word above, and is none of them.
  near-misses: [eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen,
                twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred, fourth, fifth,
                sixth, seventh, once, what, when, why, who, where, how, run, fun, gone, want, do,
                you, shoe, through, tea, see, he, she, we, door, floor, fall, before, fine, fly, drive,
                sick, sit, socks, fix, heaven, kevin, eat, late, hate, it, mine, line, night, time,
                name, then, pen, ben, tim, tell, guess, this, less, yet, not, don't, nose, snow, so,
                oh, um, uh, er, hmm, and, but, well, all, ball, hole, road, rock, stuck, top, shop,
                bread, head, said, grey, clean, queen, pillow, blue, day, say, stairs, dad, daddy,
                mum, mummy, mama, hair, bear, high, side, clock, look, really, already, teddy, cake,
                back, like, please, thanks, sorry, good, cool, ouch, oops, yay, hooray, water, juice,
                dinner, toilet, little, maybe, never, silly, table, sarah, lily, peter, michael, emma,
                oliver, anna, sam, tom, jack, mia, noah, leo, grandma, banana, basket, monkey, robot]
  # The ear must leave these to the decoder, with any common word in the gap.
  around-a-word: ["not {}", "don't {}", "no, {}", "{}, no", "{} and", "{} more", "{} of them",
                  "is it {}", "you said {}", "twenty {}", "{} what", "never {}", "red and {}",
                  "{} Peter", "my {}"]
  phrases: [me too, not all right, "yeah, no", no way, no one, go back, go on, come on, oh no,
            your turn, my turn, look out, well done, thank you, over there, sit down, stop it,
            stop playing, all gone, uh huh, uh oh, I know, good night, be careful, what's that]
