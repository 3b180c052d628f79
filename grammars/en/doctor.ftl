# What `voicehost doctor` says aloud, and prints too.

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

## What is checked. The value is a printed heading. A fault is spoken as `aloud`, which needs no
## screen: no path, no code and no error's own words. $line is 0 where no one line is at fault.
## Any line below may ask for $system, which is linux, darwin (macOS) or win32 (Windows).

doctor-settings = Settings
    .aloud = { $line ->
        [0] I can't read the settings file. Mend it, or move it away.
       *[other] The settings file has a mistake on line { $line }. Mend that line, or delete it.
    }
doctor-house-rules = House rules
    .aloud = { $line ->
        [0] I can't use the house rules file. Mend it, or move it away.
       *[other] The house rules file has a mistake on line { $line }. Mend that line, or delete it.
    }
doctor-saves = Saves
    .aloud = I can't save games. Make room on the disk, or unlock the folder for saves.
doctor-cpp-runtime = Visual C++ runtime
    .aloud = A part of Windows that I need is missing. Please run the set-up again.
doctor-outputs = Outputs
    .aloud = I can't find a speaker. Please plug one in.
doctor-microphones = Microphones
    .aloud = I can't find a microphone. Plug one in, or play with the keys.
doctor-system-voice = System voice
    .aloud = My spare voice doesn't work. Please install the computer's own voice again.
doctor-piper = Piper
    .aloud = My warmer voice, Piper, doesn't work. Please run the set-up again.
doctor-whisper = Whisper
    .aloud = I can't listen with Whisper. Please run the set-up again.
doctor-vosk = Vosk
    .aloud = I can't listen with Vosk. Please fetch its model again.
doctor-sentences = Sentence model
    .aloud = I can understand only plain answers. Please run the set-up again.
doctor-libraries = Listening libraries
    .aloud = A part that I need for listening is broken. Please install me again.
doctor-room-speaker = Room speaker
    .aloud = The speaker won't play. Close other sound programs, or choose another speaker.
doctor-room-microphone = Microphone { $name }
    .aloud = The microphone hears nothing. Unmute it. { doctor-allow }
doctor-allow = { $system ->
        [darwin] In System Settings, open Privacy and Security, then Microphone, and allow Terminal.
        [win32] In Settings, open Privacy, then Microphone, and allow desktop apps.
       *[other] Turn it up in the sound settings.
    }

## What is only printed.

doctor-ok = OK: { $subject }. { $text }
doctor-fault = Fault: { $subject }. { $text }
doctor-refusal = { $cause }
doctor-none = none
doctor-works = It works.
doctor-settings-are =
    The recogniser is { $recogniser }, the voice { $voice } and the volume cap { $cap }%.
    Change them in { $path }.
doctor-house-rules-are = Changed values: { $changed }. Change them in { $path }.
doctor-saves-are = They are kept in { $path }.
doctor-saves-unwritable =
    Cannot write to { $path } ({ $cause }).
    Make it writable, or set VOICEHOST_HOME to another folder.
doctor-disk-full = The disk that holds { $path } is full; free some space.
doctor-outputs-are = The room speaker is { $name }. Others: { $others }.
doctor-no-output = There is none; plug in a speaker or headphones, or play with --typed.
doctor-will-not-play = It will not play; close other sound programs, or choose another default.
doctor-microphones-are = { $names }.
doctor-no-microphone = There is none; plug one in, or play with the keys or --typed.
doctor-deaf = It hears nothing; unmute it. { doctor-allow }
doctor-voice-fails = It does not work ({ $cause }). { $remedy }
doctor-voice-silent = It makes no sound. { $remedy }
doctor-system-voice-remedy = { $system ->
        [darwin] Choose a voice in System Settings, under Accessibility, then Spoken Content.
        [win32] Add a voice in Settings, under Time and language, then Speech.
       *[other] Reinstall espeak-ng and pyttsx3.
    }
doctor-piper-remedy = Delete { $path }, then run `voicehost setup`.
doctor-not-asked-for = The settings do not ask for it.
doctor-piper-not-installed = It is not installed. For a warmer voice, run `pip install piper-tts`.
doctor-not-set-up = It is not set up, and not needed. To try it, run `voicehost { $command }`.
doctor-model-fails =
    It does not work ({ $cause }); move { $path } away, then run `voicehost { $command }`.
doctor-library-fails = They do not work ({ $cause }); install voicehost again.
doctor-switch = To use it, write recogniser = { $recogniser } in { $path }.

## What each voice is tried on, unheard.

doctor-voice-trial = One, two, three.
