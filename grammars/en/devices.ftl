## Faults of the microphone that play goes on through

trouble-input-is-speaker = This computer is set to listen to its own speaker. Please choose a microphone in its sound settings.
trouble-microphone-muted = I can hear nothing at all. The microphone is muted. Please unmute it, or use the keys.
trouble-microphone-unmuted = The microphone is on again.
trouble-microphone-silent = I can hear nothing at all. Is the microphone muted or switched off? The keys still work.
trouble-microphone-denied-macos = I can hear nothing at all. Is the microphone muted? If not, open System Settings, then Privacy and Security, then Microphone. Allow Terminal there, and start me again. The keys still work.
trouble-microphone-denied-windows = I can hear nothing at all. Is the microphone muted? If not, open Settings, then Privacy, then Microphone. Allow desktop apps there. The keys still work.
trouble-too-loud = It's a bit noisy for me. Come closer, or press the tab key and then talk.
trouble-too-loud-without-keys = It's a bit noisy for me. Please come closer when you answer.
