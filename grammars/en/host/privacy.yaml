# Answers to the questions about secrets and about forgetting.
questions:
  forget:
    erase: [wipe your memory, yes wipe your memory]
  privacy-check:
    silent: [nothing, "i (heard|hear) nothing", i didn't hear anything]
