# What `voicehost doctor` says aloud. Its findings are read out as they are printed.

doctor-speaker = This is the host's voice, from the room speaker.
doctor-well = All is well. You are ready to play.
doctor-faults = { $count ->
        [one] There is one fault to mend.
       *[other] There are { $count } faults to mend.
    }
doctor-microphone = Let's try the microphone. Please say hello.
doctor-compare = Let's see which recogniser hears you better. Say each word after me.
# The word comes first, so that its echo is over before the listening begins.
doctor-word = The word is { $word }. Now you say it.
doctor-score = { $recogniser } understood { $right } of { $count }.
doctor-better = { $recogniser } suits you better.
doctor-equal = They suit you equally well.
doctor-neither = Neither heard you well. Come closer to the microphone, and try again.
