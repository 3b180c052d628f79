# Words that stand for a secret choice, or test a pair of headphones. They should sound far
# apart, and unlike any command. Those that a player is called by are left out of a game.
code-words: [tiger, apple, rocket, window, pizza, dragon, flower, pencil, dinosaur,
             umbrella, tomato, castle, guitar, pirate, kangaroo, spaghetti, butterfly]
