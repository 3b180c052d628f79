# Written by `python -m benchmarks.sentences FOLDER --fit`. A meaning scores from about 0 to 1.
thresholds:
  open-question: 1.2  # multiplies the score of an answer to the open question
  mentioned: 0.05  # added where one of the meaning's own phrases is in the sentence
  rival: 0.75  # how much of the next best score, or talk's, is taken off to give the lead
  move: 0.2  # the lead from which an answer is acted on
  command: 0.2  # the same for a command
  ask: 0.05  # the lead over talk alone from which the host asks "did you mean"
  # Leads over talk alone, for a sentence that is spoken when no question has just been asked.
  unprompted-move: 0.38
  unprompted-command: 0.32
  unprompted-ask: 0.2
