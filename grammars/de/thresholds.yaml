# Taken over from the default language, whose file explains them: there are no German sentences to fit on.
thresholds:
  open-question: 1.2
  mentioned: 0.05
  rival: 0.75
  move: 0.2
  command: 0.2
  ask: 0.05
  unprompted-move: 0.38
  unprompted-command: 0.33
  unprompted-ask: 0.22
