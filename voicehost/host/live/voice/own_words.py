"""What the host has just said aloud, so that it does not obey an echo that cancelling missed."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from voicehost.protocol import Ask, AskRace, Heard
from voicehost.sound.playback.playback import Playback

KEPT_SENTENCES = 20  # the recogniser may be half a minute behind
SLACK_SECONDS = 0.5  # a word's moment is only estimated, from its place in the sentence


class _SpokenSentence(NamedTuple):
    text: str
    playback: Playback
    is_probe: bool  # the output may be a loudspeaker whose echo nothing cancels


class OwnWords:
    def __init__(self) -> None:
        self._sentences: deque[_SpokenSentence] = deque(maxlen=KEPT_SENTENCES)

    def add(self, text: str, playback: Playback, is_probe: bool = False) -> None:
        self._sentences.append(_SpokenSentence(text, playback, is_probe))

    def explain(self, heard: Heard, ask: Ask | AskRace, delay: float | None) -> bool:
        """Whether the host was saying these very words as the utterance began.

        `delay` is the echo's, or None where the microphones surely do not hear the speaker.
        """
        vocabulary = ask.vocabulary
        start, end = heard.start - (delay or 0), heard.end - (delay or 0)
        sentences = [each for each in self._sentences if each.is_probe or delay is not None]
        if not any(
            each.playback.started_at - SLACK_SECONDS < start < each.playback.ends_at
            for each in sentences
        ):
            return False
        nearby = " ".join(word for each in sentences for word in _words_between(each, start, end))
        said, words = vocabulary.small.words(nearby), vocabulary.small.words(heard.text)
        if 2 * sum(word in said for word in words) > len(words):
            return True
        if isinstance(ask, Ask) and ask.passing and not heard.sure:
            # It is a doubt about the very move that is being repeated.
            return False
        return any(
            f" {phrase} " in f" {' '.join(said)} "
            for phrase, meaning in vocabulary.phrases.items()
            if meaning == heard.meaning
        )


def _words_between(sentence: _SpokenSentence, start: float, end: float) -> Iterator[str]:
    playback = sentence.playback
    moment = playback.started_at
    for word in sentence.text.split():
        began, moment = moment, moment + playback.seconds * (len(word) + 1) / len(sentence.text)
        if began < min(end + SLACK_SECONDS, playback.ends_at) and moment > start - SLACK_SECONDS:
            yield word
