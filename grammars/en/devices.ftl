## Faults of the microphone that play goes on through

trouble-input-is-speaker = This computer is set to listen to its own speaker. Please choose a microphone in its sound settings.
trouble-microphone-muted = I can hear nothing at all. The microphone is muted. Please unmute it, or use the keys.
trouble-microphone-unmuted = The microphone is on again.
trouble-microphone-silent = I can hear nothing at all. Is the microphone muted or switched off? The keys still work.
