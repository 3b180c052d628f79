"""Installs the sentence model, and keeps it in a process of its own."""

import contextlib
import shutil
import threading
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from voicehost.language import Language
from voicehost.paths import models_folder
from voicehost.speech.models.installing import fetch, installing, tell
from voicehost.speech.worker import Worker, WorkerFailed

if TYPE_CHECKING:
    from voicehost.language.understanding.likeness import Vectors


def sentence_model_folder(language: Language) -> Path:
    return models_folder() / f"sentences-{language.models.sentence_model_revision[:12]}"


def ensure_sentence_model(language: Language) -> None:
    """Fetches the model if it is missing, and caches the vectors of any new examples."""
    folder, models = sentence_model_folder(language), language.models
    if not folder.is_dir():
        from voicehost.speech.meaning.embedder import PIECES, convert

        tell("Fetching the model that understands sentences. This happens once.")
        model, pieces = (
            fetch(models.sentence_model, name, models.sentence_model_revision)
            for name in ("onnx/model_quantized.onnx", PIECES)
        )
        with installing(folder) as new:
            convert(model, new)
            shutil.copyfile(pieces, new / PIECES)
    with with_sentence_model(language) as understanding:
        understanding.interpreter.likeness()


@contextlib.contextmanager
def with_sentence_model(language: Language, delay: float = 0.0) -> Iterator[Language]:
    """The language with its model, if that is installed. It loads after `delay`, or when needed."""
    folder = sentence_model_folder(language)
    if not folder.is_dir():
        yield language
        return
    model = _SupervisedModel(folder, folder / f"examples-{language.code}.npz")
    understanding = language.with_model(model)

    def load() -> None:
        model.start()
        understanding.interpreter.likeness()

    loading = threading.Timer(delay, load)
    loading.daemon = True
    loading.start()
    try:
        yield understanding
    finally:
        loading.cancel()
        model.close()


class _SupervisedModel:
    """If the child fails and so does its replacement, that sentence is left to the rules."""

    def __init__(self, folder: Path, cache: Path) -> None:
        self._folder, self._cache = folder, cache
        self._worker: Worker | None = None
        self._closed = False
        self._starting = threading.Lock()

    def start(self) -> Worker | None:
        with self._starting:
            if not self._worker and not self._closed:
                from voicehost.speech.meaning.embedder import Embedder

                self._worker = Worker(Embedder, self._folder)
            return self._worker

    def embed(self, text: str) -> "Vectors | None":
        with contextlib.suppress(WorkerFailed):
            if worker := self.start():
                vector: Vectors = worker.call("embed", text)
                return vector
        return None

    def embed_examples(self, texts: Sequence[str]) -> "Vectors | None":
        from voicehost.speech.meaning.vector_cache import cached_vectors

        with contextlib.suppress(WorkerFailed):
            if worker := self.start():
                return cached_vectors(self._cache, texts, partial(worker.call, "embed"))
        return None

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if self._worker:
                self._worker.close()
