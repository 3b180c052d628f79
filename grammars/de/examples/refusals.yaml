# Everyday ways to say no without the word.
sentences:
  yes-no/no: [ich habe keine Lust, dazu hab ich jetzt keine Lust, heute lieber nicht, das mag ich nicht,
    das brauchen wir nicht, vielleicht ein andermal, muss nicht sein]
