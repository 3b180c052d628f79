import io
import zipfile

import pytest

from voicehost.cli import main
from voicehost.language import load_language
from voicehost.speech.models import archive
from voicehost.storage.settings import Settings, load_settings

MODEL_FILES = ("am/final.mdl", "conf/mfcc.conf", "graph/HCLr.fst", "graph/Gr.fst")

pytestmark = pytest.mark.usefixtures("empty_cache")


def zipped(*names):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in names:
            archive.writestr(name, bytes(1000))
    return content.getvalue()


MODEL = zipped(*(f"small-en/{name}" for name in MODEL_FILES))


def fetch(server, content):
    server.files["/model.zip"] = content
    return main(["vosk", "--url", f"{server.url}/model.zip"])


def chosen_files():
    settings = load_settings()
    assert settings.recogniser == "vosk"
    return {
        path.relative_to(settings.vosk_model).as_posix()
        for path in settings.vosk_model.rglob("*.*")
    }


def test_a_download_becomes_the_choice_and_other_settings_stay(server, home):
    (home / "settings.ini").write_text("volume cap = 30")
    assert fetch(server, MODEL) == 0
    assert chosen_files() == set(MODEL_FILES)
    assert load_settings().volume_cap == 30


@pytest.mark.parametrize("given", ["small-en", "model.zip"])
def test_a_folder_or_a_zip_file_becomes_the_choice(tmp_path, monkeypatch, given):
    (tmp_path / "model.zip").write_bytes(MODEL)
    zipfile.ZipFile(tmp_path / "model.zip").extractall(tmp_path)
    monkeypatch.chdir(tmp_path)
    assert main(["vosk", given]) == 0
    assert chosen_files() == set(MODEL_FILES)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "error 404"),
        (b"<html>Please log in</html>", "not a whole zip file"),
        (zipped("readme"), "no Vosk model in http"),
        (zipped(*MODEL_FILES, "graph/HCLG.fst"), "cannot follow a grammar"),
        (zipped(*MODEL_FILES, "../outside"), "outside its folder"),
    ],
    ids=["missing", "web page", "no model", "large model", "escaping"],
)
def test_a_bad_download_is_refused_and_leaves_nothing(server, empty_cache, capsys, content, cause):
    assert fetch(server, content) == 2
    assert cause in capsys.readouterr().err
    assert load_settings() == Settings()
    assert not [path for path in empty_cache.rglob("*") if path.is_file()]


def test_a_download_that_breaks_off_leaves_the_earlier_model(server, capsys):
    fetch(server, MODEL)
    server.break_off_at = 2000
    assert fetch(server, MODEL) == 2
    assert "broke off" in capsys.readouterr().err
    assert chosen_files() == set(MODEL_FILES)


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_FILES"])
def test_an_oversized_archive_is_refused(server, monkeypatch, capsys, limit):
    monkeypatch.setattr(archive, limit, 3)
    assert fetch(server, MODEL) == 2
    assert "choose a small model" in capsys.readouterr().err


def test_a_wrong_folder_or_address_is_refused_by_name(tmp_path, capsys):
    assert main(["vosk", str(tmp_path / "nowhere")]) == 2
    assert main(["vosk", "--url", "model.zip"]) == 2
    first, second = capsys.readouterr().err.splitlines()
    assert "nowhere" in first
    assert "'model.zip' is not a web address" in second


def test_each_language_keeps_its_own_model_and_whisper_hears_the_others(server, capsys):
    english, german = load_language("en"), load_language("de")
    server.files["/de.zip"] = MODEL
    assert main(["vosk", "--language", "de", "--url", f"{server.url}/de.zip"]) == 0
    recogniser, german_model = load_settings().listening_in(german)
    assert recogniser == "vosk" and german_model.is_dir()
    assert load_settings().listening_in(english) == ("whisper", None)
    assert main(["hear", "--recogniser", "vosk", "--question", "number", "x.wav"]) == 2
    assert "Vosk has no model for English" in capsys.readouterr().err

    assert fetch(server, MODEL) == 0
    assert load_settings().listening_in(german) == ("vosk", german_model)
    assert load_settings().listening_in(english)[1] not in (None, german_model)
