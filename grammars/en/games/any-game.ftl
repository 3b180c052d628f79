### What every game shares

option-quick = Shall we play a quick one?
    .help = A quick game has a shorter way to go. Say yes or no.

## What a little one's perches and cards are called

word-drum = drum
word-clock = clock
word-kettle = kettle
word-trumpet = trumpet
word-door = door
word-train = train
word-hammer = hammer
word-piano = piano
word-balloon = balloon
word-phone = phone

# A short move, counted aloud. Other lines bring the number.
count-aloud = { $steps ->
        [1] One!
        [2] One, two!
        [3] One, two, three!
        [4] One, two, three, four!
        [5] One, two, three, four, five!
       *[6] One, two, three, four, five, six!
    }
