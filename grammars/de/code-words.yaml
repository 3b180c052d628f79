# Words that stand for a secret choice, or test a pair of headphones. Their stressed vowels and
# first sounds differ, and none is like a command.
code-words: [Apfel, Rakete, Krokodil, Gitarre, Pirat, Schmetterling, Kartoffel, Flamingo, Nikolaus,
             Feuerwehr, Ananas, Kaktus, Eichhörnchen, Zahnbürste, Fenster, Zwiebel, Tiger]
# What `voicehost hear` prints for each.
code-word-meanings:
  {Apfel: apple, Rakete: rocket, Krokodil: crocodile, Gitarre: guitar, Pirat: pirate,
   Schmetterling: butterfly, Kartoffel: potato, Flamingo: flamingo, Nikolaus: saint nicholas,
   Feuerwehr: fire brigade, Ananas: pineapple, Kaktus: cactus, Eichhörnchen: squirrel,
   Zahnbürste: toothbrush, Fenster: window, Zwiebel: onion, Tiger: tiger}
