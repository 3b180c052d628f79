import errno
import subprocess
import sys

import pytest

from voicehost.errors import UserError
from voicehost.speech.models.installing import installing


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, input="")


def test_a_download_tells_its_progress_in_plain_lines_and_happens_once(server, empty_cache):
    server.files["/some/voice/resolve/main/model"] = bytes(6_000_000)
    script = (
        "from voicehost.speech.models.installing import fetch\n"
        "print(fetch('some/voice', 'model').stat().st_size)"
    )
    first = python("-c", script)
    assert first.stdout == "6000000\n"
    assert first.stderr.startswith("Downloading some/voice, 6 MB.\n")
    assert first.stderr.endswith("100% of some/voice.\n")
    server.requests.clear()
    second = python("-c", script)
    assert (second.stdout, second.stderr, server.requests) == ("6000000\n", "", [])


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
