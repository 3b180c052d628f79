"""How well whole sentences are understood: `python -m benchmarks.sentences FOLDER`.

docs/understanding.md says which files FOLDER may hold.
"""

import argparse
import math
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import cycle
from pathlib import Path

from benchmarks.sentence_cases import ANSWER, STILL, Case, Scene, read_cases
from voicehost.dialogue.decision import Decision, decide_at_once
from voicehost.dialogue.questions.asking import HUSHING
from voicehost.host.live.open_question import is_sure_command
from voicehost.language import Language, load_language
from voicehost.language.vocabulary import Vocabulary
from voicehost.protocol import Heard, Typed
from voicehost.speech.meaning.sentence_model import ensure_sentence_model, with_sentence_model

VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")
_BLOCK = 512  # samples

# Gives the line or the utterance, how it was read, and the milliseconds it took.
Deliver = Callable[[str, Vocabulary], tuple[Typed | Heard, Decision, float]]


def outcome_of(case: Case, reading: Decision, vocabulary: Vocabulary) -> str:
    meaning = reading.meaning
    if not meaning:
        return "left alone" if case.like == STILL else "missed"
    if case.like == ANSWER:
        right = meaning.command and meaning.name in (case.commands or [meaning.name])
    else:
        right = case.like != STILL and meaning == vocabulary.understand(case.like)
    if right:
        return "at once" if reading.do == "act" else "after asking"
    if reading.do != "act":
        return "wrong guess"
    return "wrong command" if meaning.command else "wrong move"


def play(case: Case, language: Language, deliver: Deliver, show: bool) -> tuple[str, float]:
    """The outcome, with every move checked against the one that the dialogue really makes."""
    scene = Scene(language, case.situation)
    before, vocabulary = scene.actions, scene.ask.vocabulary
    reply, reading, ms = deliver(case.said, vocabulary)
    if case.like not in (ANSWER, STILL) and not vocabulary.understand(case.like):
        raise SystemExit(f"{case.like!r} is no plain phrase at the question {case.situation!r}.")
    outcome = outcome_of(case, reading, vocabulary)
    said = ""
    if isinstance(reply, Typed) or reply.for_the_host:
        scene.reply(reply)
        said = scene.text
    if outcome == "after asking":
        # At a yes or no question, a doubt is put as "yes or no?".
        yes = language.grammar.phrases("yes-no", "yes")[0]
        scene.reply(Typed(yes if yes in scene.ask.answers else case.like))
    wanted = before if case.like in (ANSWER, STILL) else _moves_after(language, case)
    if scene.actions not in (before, wanted):
        outcome = "wrong move"
    elif outcome == "wrong move" and scene.actions == before:
        outcome = "wrong command"  # the answer was refused
    elif outcome in ("at once", "after asking") and scene.actions != wanted:
        outcome = "missed"
    unlabelled = case.like == ANSWER and not case.commands
    if show and (unlabelled or outcome not in ("at once", "left alone")):
        heard = f" (heard {reply.text!r})" if isinstance(reply, Heard) else ""
        meant = reading.meaning and reading.meaning.name
        print(f"{outcome}: {case.situation}: {case.said!r}{heard} -> {meant}: {said[:60]}")
    return outcome, ms


def _moves_after(language: Language, case: Case) -> object:
    scene = Scene(language, case.situation)
    scene.reply(Typed(case.like))
    return scene.actions


@contextmanager
def typing(language: Language) -> Iterator[Deliver]:
    def deliver(text: str, vocabulary: Vocabulary) -> tuple[Typed, Decision, float]:
        began = time.perf_counter()
        reading = decide_at_once(language.understand(text, vocabulary), vocabulary)
        return Typed(text), reading, 1000 * (time.perf_counter() - began)

    yield deliver


@contextmanager
def speaking(language: Language, prompted: bool) -> Iterator[Deliver]:
    """The voices take turns. The time is the silence waited for, plus the computing in it."""
    import numpy as np  # after voicehost, which keeps it to one thread

    from voicehost.sound.clip import LISTENING_RATE
    from voicehost.speech.recognition.listener import Listener
    from voicehost.speech.recognition.supervised import open_recogniser
    from voicehost.speech.synthesis.piper_voice import PiperVoice, ensure_piper

    with ExitStack() as opened:
        names = VOICES if language.identity.default else (language.models.piper_voice,)
        for name in names:
            ensure_piper(name)
        run_up = language.models.piper_run_up
        voices = cycle([opened.enter_context(closing(PiperVoice(n, run_up, True))) for n in names])
        recogniser = opened.enter_context(closing(open_recogniser(language)))

        def deliver(text: str, vocabulary: Vocabulary) -> tuple[Heard, Decision, float]:
            speech = next(voices).render(f"{text}.").at_rate(LISTENING_RATE).samples
            listener = Listener(recogniser, language.understand)
            listener.expect(vocabulary)
            if prompted:
                listener.invite()
            sound = np.pad(speech, (LISTENING_RATE // 2, 3 * LISTENING_RATE))
            first = Heard(), Decision("ignore"), math.nan
            for end in range(_BLOCK, len(sound), _BLOCK):
                for heard in filter(
                    lambda h: h.for_the_host, listener.feed(sound[end - _BLOCK : end])
                ):
                    ms = 1000 * (end / LISTENING_RATE - heard.end) + heard.ms
                    found = heard, Decision("act" if heard.sure else "ask", heard.meaning), ms
                    if first[1] != Decision("ignore"):
                        return found if _takes_back(heard) else first
                    if not (vocabulary.final and _is_a_move(heard, vocabulary)):
                        return found
                    # As in play, a move that cannot be undone waits a moment for a change of mind.
                    first = found
                    listener.expect(vocabulary.for_second_thoughts(), True, passing=True)
            return first

        yield deliver


def _is_a_move(heard: Heard, vocabulary: Vocabulary) -> bool:
    return bool(heard.sure and heard.meaning and heard.meaning.name in vocabulary.answers)


def _takes_back(heard: Heard) -> bool:
    """Whether the host would heed this while it repeats a move."""
    if heard.meaning and heard.meaning.command:
        return is_sure_command(heard) and heard.meaning.name not in HUSHING
    return heard.meaning is not None


def report(cases: Sequence[Case], language: Language, deliver: Deliver, show: bool) -> None:
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    times = []
    for case in cases:
        outcome, ms = play(case, language, deliver, show)
        kind = "not for the host" if case.like == STILL else "for the host"
        tallies[f"{case.source}, {kind}"][outcome] += 1
        times += [ms] if outcome == "at once" else []
    columns = ("at once", "after asking", "wrong move", "wrong command", "wrong guess")
    print(f"| Sentences | Count | {' | '.join(columns)} |")
    for group, tally in sorted(tallies.items()):
        shares = " | ".join(f"{tally[column] / tally.total():.1%}" for column in columns)
        print(f"| {group} | {tally.total()} | {shares} |")
    if times:
        print(
            f"From the end of a sentence to its reading: median {statistics.median(times):.0f} ms."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language")
    parser.add_argument("--only", default="", help="the sets with this in their name")
    parser.add_argument("--half", choices=("other", "fitted", "both"), default="other")
    parser.add_argument("--spoken", action="store_true", help="by Piper, through the listener")
    parser.add_argument("--unprompted", action="store_true", help="spoken long after the question")
    parser.add_argument("--rules", action="store_true", help="without the sentence model")
    parser.add_argument("--every", type=int, default=1, help="take every Nth real sentence")
    parser.add_argument("--show", action="store_true", help="print what needs a look")
    arguments = parser.parse_args()
    language = load_language(arguments.language)
    cases = [
        case
        for number, case in enumerate(read_cases(arguments.folder, language, arguments.half))
        if arguments.only in case.source
        and (case.source.endswith(".tsv") or not number % arguments.every)
    ]
    if not cases:
        parser.error(f"{arguments.folder} has no such sentences")
    with ExitStack() as opened:
        if not arguments.rules:
            ensure_sentence_model(language)
            language = opened.enter_context(with_sentence_model(language, apart=False))
        is_spoken = arguments.spoken or arguments.unprompted
        way = speaking(language, not arguments.unprompted) if is_spoken else typing(language)
        deliver = opened.enter_context(way)
        report(cases, language, deliver, arguments.show)


if __name__ == "__main__":
    main()
