import errno
import re
import subprocess
import sys

import pytest

from voicehost.errors import UserError
from voicehost.speech.models.installing import installing

COMMIT = "b" * 40  # as the local server reports it


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, input="")


def fetching(then="pass"):
    return python(
        "-c",
        "import pathlib; from voicehost.speech.models.hub import originals_for\n"
        "with originals_for(pathlib.Path('voice')) as originals:\n"
        f"    print(originals.fetch('some/voice', 'model', {COMMIT!r}).stat().st_size); {then}",
    )


def large_files(folder):
    return [path for path in folder.rglob("*") if path.stat().st_size > 1_000_000]


def test_a_download_tells_its_progress_and_is_kept_only_until_it_is_used(
    server, empty_cache, tmp_path
):
    server.files[f"/some/voice/resolve/{COMMIT}/model"] = bytes(6_000_000)
    first = fetching(then="raise SystemExit")
    assert first.stdout == "6000000\n"
    assert first.stderr.startswith("Downloading some/voice, 6 MB.\n")
    assert first.stderr.endswith("100% of some/voice.\n")
    assert large_files(tmp_path)
    second = fetching()
    assert (second.stdout, second.stderr) == ("6000000\n", "")
    assert not large_files(tmp_path)


def test_an_original_that_the_user_had_is_used_and_left(server, empty_cache, tmp_path):
    theirs = tmp_path / "hub" / "models--some--voice" / "snapshots" / COMMIT / "model"
    theirs.parent.mkdir(parents=True)
    theirs.write_text("weights")
    assert (fetching().stdout, server.requests) == ("7\n", [])
    assert theirs.read_text() == "weights"


@pytest.mark.parametrize(
    ("module", "call"),
    [
        ("recognition.whisper.conversion", "ensure_whisper()"),
        ("synthesis.piper_voice", "ensure_piper(language.models.piper_voice)"),
        ("meaning.sentence_model", "ensure_sentence_model(language)"),
    ],
)
def test_every_model_is_asked_for_by_commit(server, empty_cache, module, call):
    python(
        "-c",
        f"from voicehost.speech.{module} import *; from voicehost.language import load_language\n"
        f"language = load_language(); {call}",
    )
    (request,) = [path for path in server.requests if "/resolve/" in path]
    assert re.search("/resolve/[0-9a-f]{40}/", request)


def test_no_network_is_one_sentence_and_leaves_nothing_behind(server, empty_cache):
    server.shutdown()
    server.server_close()
    done = python("-m", "voicehost", "setup")
    assert (done.returncode, done.stdout) == (2, "")
    _, failure = done.stderr.splitlines()
    assert "check the internet connection" in failure
    assert list((empty_cache / "voicehost" / "models").iterdir()) == []


@pytest.mark.parametrize(
    ("fault", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "full"), UserError)],
)
def test_an_interrupted_install_leaves_the_old_model(tmp_path, fault, raised):
    model = tmp_path / "model"
    for text in ("first", "second"):
        with installing(model) as folder:
            (folder / "weights").write_text(text)
    with pytest.raises(raised), installing(model) as folder:
        (folder / "weights").write_text("half")
        raise fault
    assert list(tmp_path.iterdir()) == [model]
    assert (model / "weights").read_text() == "second"
