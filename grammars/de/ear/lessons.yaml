# What `python -m fitting FOLDER --language de` teaches the ears. After a change here, fit them again.
ear:
  taught: [eins, zwei, zwo, drei, vier, fünf, sechs, sieben, acht, neun, zehn, "null"]
  # Recorded English words that are too like those to be taught as none of them.
  false-friends: [six, seven]
  # Said all the time, and left to the decoder, since nobody has recorded them.
  other-answers: [nein, ja, nee]
  near-misses: [nö, doch, elf, zwölf, dreizehn, vierzehn, fünfzehn, sechzehn, siebzehn,
                achtzehn, neunzehn, zwanzig, vierzig, sechzig, meins, deins, keins, einmal, zwar, zwerg,
                weiß, brei, frei, drauf, vorbei, hier, wir, mir, tier, bier, viel, strumpf, schimpf, klecks,
                hexe, jetzt, lieben, schieben, siegen, nacht, macht, ach, auch, neu, neues, freund, sehen,
                gehen, zahn, wen, was, wie, wo, warum, äh, hm, oh, aua, und, aber, na, so, gut, mama, papa,
                oma, bitte, danke, hilfe, nochmal, weiter, stopp, pause, lauter, leiser, zurück, warte,
                würfeln, rot, grün, gelb, los, fertig, mehr, nicht eins, nicht zwei, nicht drei,
                nicht vier, nicht fünf, nicht sechs, nicht sieben, nicht acht, nicht neun, nicht zehn]
