# Leaving a question that the host can do without.
commands:
  never-mind: [vergiss es, schon gut, lass gut sein, abbrechen]
questions:
  decline:
    nobody: [niemand, keiner, "keiner von (uns|beiden)", "[ist] egal", doch nicht, "lass [es|mal]"]
    "no": [nein, nee, nö, nichts]

# Two things in one sentence.
one-breath:
  joins: [und, dann, und dann, danach, und danach]
  # These are answers alone, but before an "und" they only lead up to something.
  preludes: [okay, ok, los, komm, fertig, bereit, halt, stopp, ja, nein, klar, genau]
