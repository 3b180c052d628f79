"""Which recogniser hears this player better."""

from contextlib import ExitStack

from voicehost.cli.doctor.checks import Checkup
from voicehost.cli.doctor.findings import verbatim
from voicehost.cli.doctor.room import TrialRoom
from voicehost.language.vocabulary import Vocabulary
from voicehost.sound.clip import Samples
from voicehost.speech.recognition.listener import Listener
from voicehost.speech.recognition.supervised import open_recogniser
from voicehost.speech.worker import WorkerFailed
from voicehost.storage.settings import settings_path

TRIAL_NUMBERS = (3, 6, 9, 2, 5)


def compare_recognisers(room: TrialRoom, checkup: Checkup) -> None:
    """Both recognisers get the very same sound, down the path that a game uses."""
    vocabulary = checkup.language.grammar.vocabulary("number")
    scores = dict.fromkeys(checkup.recognisers, 0)
    with ExitStack() as cleanup:
        listeners = {}
        for name in scores:
            recogniser = open_recogniser(checkup.language, name, checkup.vosk_model)
            cleanup.callback(recogniser.close)
            listeners[name] = Listener(recogniser, checkup.language.understand)
        room.say("doctor-compare")
        for number in TRIAL_NUMBERS:
            word = checkup.language.spell(number)
            room.say("doctor-word", word=word)
            samples = room.record()
            for name, listener in listeners.items():
                scores[name] += _understands(listener, vocabulary, samples, word)
    for name, right in scores.items():
        room.say("doctor-score", recogniser=name, right=right, count=len(TRIAL_NUMBERS))
    best = max(scores, key=scores.__getitem__)
    if min(scores.values()) == scores[best]:
        room.say("doctor-equal" if scores[best] else "doctor-neither")
    else:
        room.say("doctor-better", recogniser=best)
        if best != checkup.settings.recogniser:
            lines = checkup.language.lines
            print(verbatim(lines, "doctor-switch", recogniser=best, path=settings_path()))


def _understands(listener: Listener, vocabulary: Vocabulary, samples: Samples, word: str) -> bool:
    listener.reset()
    listener.expect(vocabulary)
    try:
        hearings = listener.feed(samples) + listener.flush()
    except WorkerFailed:
        return False
    meant = vocabulary.understand(word)
    return any(heard.verdict == "accept" and heard.meaning == meant for heard in hearings)
