"""The sounds in `audio/`, which `audio/make_sounds.py` synthesises."""

from functools import cache

from voicehost.paths import data_folder
from voicehost.sound.clip import Clip


@cache
def effect_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in data_folder("audio").glob("*.flac")))


@cache
def load_effect(name: str) -> Clip:
    """Raises KeyError for an unknown name. The samples are shared, and so read-only."""
    import soundfile

    if name not in effect_names():
        raise KeyError(name)
    samples, rate = soundfile.read(data_folder("audio") / f"{name}.flac", dtype="float32")
    samples.setflags(write=False)
    return Clip(samples, rate)


def load_world(name: str) -> Clip | None:
    """A loop to play behind speech, if that world has one."""
    import soundfile

    path = data_folder("audio") / "worlds" / f"{name}.flac"
    return Clip(*soundfile.read(path, dtype="float32")) if path.is_file() else None
