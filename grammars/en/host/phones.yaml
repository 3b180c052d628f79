commands:
  phones: [use our phones, "use (my phone|phones)", phones]
questions:
  hiding:
    phones: [phones, phone, our phones, "use [our] phones", use my phone]
  phone-aloud:
    screen: [screen, the screen, on the screen, read them]
  phones-wait:
    address: [address, the address, "what's the address"]
    without: [without, play without, "[play] without (it|them|phones)", no phone, no phones]
  whose-phone:
    board: [board, the board, television, the television, everyone]
    nobody: [nobody, no one, not ours]
  privacy-check:
    silent: [nothing came]
# What a new phone whispers and shows. None is a code word, an answer or a command.
pairing-words: [lemon, trumpet, ladder, button, cabbage, blanket, tractor, sandwich, bicycle, coconut]
