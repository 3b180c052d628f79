# Leaving a question that the host can do without.
commands:
  never-mind: [never mind, nevermind, cancel]
questions:
  decline:
    nobody: [nobody, no one, "(neither|none) [of (them|us)]", forget it, "[it] doesn't matter"]
    "no": ["no", nope, no thanks, nothing]

# Two things in one sentence.
one-breath:
  joins: [and, then, and then, and also, and after that, after that]
  # These are answers alone, but before an "and" they only lead up to something.
  preludes: [okay, ok, go, go on, go ahead, come on, ready, try, stop, "yes", yeah, "no", sure, one]
