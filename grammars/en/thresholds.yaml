# Written by `python -m benchmarks.sentences FOLDER --fit`.
thresholds:
  floor: 0.5  # the likeness that a meaning must beat, as it must beat that of talk
  talk: 0.0  # added to the likeness of talk
  open-question: 0.04  # added to the likeness of an answer to the open question
  mentioned: 0.06  # added where one of the meaning's own phrases is in the sentence
  move: 0.75  # the chance from which an answer is acted on
  command: 0.55  # the same for a command
  ask: 0.35  # the chance from which the host asks "did you mean"
