"""What is known of every language without loading it: `grammars/<code>/language.yaml`."""

from functools import cache
from typing import Literal

import msgspec

from voicehost.paths import data_folder


class Identity(msgspec.Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    name: str
    locale: str
    asked_for: tuple[str, ...]
    misheard_as: tuple[str, ...] = ()
    letters: dict[str, str] = {}
    respelt_in_names: dict[str, str] = {}
    default: bool = False


class Models(msgspec.Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    whisper: str
    vosk_url: str
    piper_voice: str
    piper_revision: str
    sentence_model: str
    sentence_model_revision: str
    sentence_model_format: Literal["onnx", "multilingual"] = "onnx"
    piper_run_up: str = ""


class Profile(msgspec.Struct, frozen=True):
    """The default language's file explains each field."""

    language: Identity
    models: Models


@cache
def profiles() -> dict[str, Profile]:
    """By code, with the default language first."""
    found = {
        path.parent.name: msgspec.yaml.decode(path.read_bytes(), type=Profile)
        for path in sorted(data_folder("grammars").glob("*/language.yaml"))
    }
    return dict(sorted(found.items(), key=lambda item: not item[1].language.default))


def name_of_language(code: str, listener: str) -> str:
    """What one language calls another: by Unicode's locale data, so that no folder has to."""
    from babel import Locale

    own_name = profiles()[code].language.name
    if code == listener:
        return own_name
    return str(Locale.parse(profiles()[listener].language.locale).languages.get(code, own_name))
