### The words on the page, for phones and for the board. They are shown, never spoken.

page-title = Game table
page-turn = { $name }'s turn
page-listening = Listening
page-speaking = Speaking
page-asleep = Paused
page-seats = Who are you?
page-claiming = One moment. The host is finding your seat.
page-say-word = Say this word aloud:
page-type-word = Type this word on the computer:
page-no-word = Listen to the host.
page-hear-word = Hear my word
page-wake = Earbuds in? Tap to hear the host, { $name }
page-answers = Your answers
page-commands = Ask the host
page-repeat = Repeat
page-help = Help
page-pause = Pause
page-blank = Blank screen
page-contrast = High contrast
page-qr = A code for joining with a phone's camera
page-connecting = Looking for the host…
page-over = The host has finished. Thank you for playing!
page-full = Too many pages are open here. Close one, and I'll try again.
page-replaced = This seat is now open on another page. Reload to bring it back here.
