"""The parts that a game runs in the host's own process. The doctor tries them in a child."""

import numpy as np

from voicehost.sound.clip import LISTENING_RATE, Clip


class ListeningTrial:
    """Loading is not enough, since a processor may lack an instruction that only work reaches."""

    def __init__(self) -> None:
        from pywebrtc_audio import EchoCanceller

        from voicehost.sound.analysis.activity import FRAME, VoiceActivity
        from voicehost.sound.echo.subtraction import BLOCK
        from voicehost.sound.playback.effects import effect_names, load_effect

        sound: Clip = load_effect(effect_names()[0]).at_rate(LISTENING_RATE)
        samples = np.resize(sound.samples, max(FRAME, BLOCK))
        VoiceActivity().chance(samples[:FRAME])
        EchoCanceller(LISTENING_RATE).process(samples[:BLOCK], samples[:BLOCK])
