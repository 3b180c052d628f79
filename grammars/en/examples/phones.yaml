sentences:
  phones:
    - can we play with our phones
    - I want to join on my phone
    - let's use the tablet
    - how do I connect my mobile
    - what do I type into my phone
    - tell me the web address again
    - we have got smartphones
    - can you whisper to my phone
    - show the game on my phone
    - I'd like buttons on my phone
    - give us the link
    - can I use my iPhone as a buzzer
