# What players may say at any question. Templates use (this|that) and [optional words].
commands:
  repeat: [repeat, "repeat (that|it)", "say (that|it) again", what did you say, pardon,
           one more time, come again, "i didn't (hear|catch) (that|you)"]
  help: [help, help me, i need help, "what (can|do|should) i (say|do)", i don't know,
         what are my choices, i'm stuck, i don't understand]
  where-am-i: [where am i, where are we, where is everyone, "how far [is it] to go",
               what's on the board, "what does the (board|wall) look like"]
  whose-turn: [whose turn, "whose (turn|go) is it", who's next, who is next, is it my turn,
               who's turn is it]
  who-is-winning: [who is winning, who's winning, am i winning, "(who is|who's) (ahead|in front)",
                   "(what's|what is) the score", score]
  what-happened: [what just happened, what happened, what did i miss, what was the last move]
  how-to-play: [how do we play, "how do (i|you) play", how to play, what are the rules,
                "(tell me|explain) the rules", "how do (i|you) win"]
  fact: [tell me a fact, tell us a fact, "(another|fun) fact", did you know, tell me something]
  my-secrets: [where are my ravens, where are my birds, "where did i (hide|put) (them|my ravens)",
               "tell me my (secret|secrets)", my ravens]
  what-sound: [what was that sound, what was that noise, "what's that (sound|noise)"]
  undo: [undo, undo that, "take (that|it) back", i made a mistake, i didn't mean that, go back]
  pause: [pause, pause the game, "wait a (minute|moment|second)", hold on, hang on, take a break]
  continue: [continue, carry on, keep going, resume, wake up, "(we're|i'm) back"]
  stop: [stop, "stop (talking|rolling|it)", be quiet]
  skip: [skip, "skip (it|that|this)", "(i|we) know that"]
  slower: [slower, slow down, "(talk|speak|go) slower", "[speak] more slowly", too fast]
  faster: [faster, speed up, "(talk|speak|go) faster", quicker, too slow]
  louder: [louder, speak up, "(talk|speak) louder", turn it up, volume up, i can't hear you]
  quieter: [quieter, softer, "(talk|speak) (quieter|softer)", turn it down, volume down, too loud]
  shorter: [shorter, "(talk|say) less", keep it short, fewer words]
  longer: [tell me more, longer, say more, explain more]
  facts-off: [no more facts, facts off, stop the facts, "turn off the facts"]
  facts-on: [facts on, "turn on the facts", bring back the facts]
  calm: [calm mode, play calm, no clock, no timer, no rush]
  timed: [timed mode, race mode, use the clock]
  offers: [one at a time, ask me yes or no, i'm little]
  code-words: [code words, use code words, i'm big]
  headphones: [headphones, "(check|pair|use) [the] headphones"]
  change-rules: [change the rules, variations, different rules, other rules]
  another-game: [another game, new game, different game, "play (another|a different) game",
                 start again, start over, play something else]
  new-players: [new players, different players, change players, other players]
  quit: [quit, "(quit|end|stop) the game", stop playing, goodbye, exit, "(we're|i'm) done"]
  forget-us: [forget us, forget me, forget our names, erase everything]

# The same by key. Space or enter gives the obvious answer, or else offers the answers in turn.
keys:
  answers: {"y": "yes", "n": "no", "m": more}
  commands:
    {"r": repeat, "h": help, "?": help, "w": where-am-i, "t": whose-turn, "s": who-is-winning,
     "j": what-happened, "i": how-to-play, "f": fact, "v": my-secrets, "u": undo, "p": pause,
     "c": continue, "x": stop, ",": slower, ".": faster, "+": louder, "=": louder, "-": quieter,
     "b": shorter, "g": another-game, "q": quit, "o": menu}
  # What a single switch is offered under "something else".
  menu: [continue, repeat, help, where-am-i, who-is-winning, what-happened, my-secrets, undo, pause,
         how-to-play, fact, slower, faster, louder, quieter, shorter, calm, change-rules,
         another-game, new-players, quit]
  # In a race each person, in the table's order, has three neighbouring keys.
  race: [asd, jkl, zxc, bnm]
