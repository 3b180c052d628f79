"""./play with the real pips that Pythons bundle, the real lock, and a project of one function."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LOCK = ROOT / "scripts" / "versions.txt"
OLDEST = "pip==21.2.3"  # of Python 3.10.0
# srt stands for the real dependencies: it is pinned, and the only one built from source.
PROJECT = """
[project]
name = "voicehost"
version = "1"
dependencies = ["srt"]
optional-dependencies.piper = []
scripts.voicehost = "voicehost:main"
"""
PROGRAM = "def main(): import platform, srt; print(platform.release())"
KERNEL = "6.17.0-5-generic"


def test_no_pin_depends_on_what_the_kernel_is_called():
    assert "sys_platform" in (lock := LOCK.read_text())
    assert "platform_release" not in lock and "platform_version" not in lock


@pytest.mark.long
@pytest.mark.parametrize("pip", [OLDEST, "pip==24.2", "pip==25.3", "pip"])
def test_play_installs_with_any_pip_on_a_kernel_whose_name_is_no_version(
    pip, tmp_path, monkeypatch
):
    if pip == OLDEST and sys.version_info >= (3, 12):
        pytest.skip("NO OLDEST PIP: it runs only on Python 3.10 and 3.11")
    monkeypatch.delenv("PYTHONPATH", raising=False)
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    shutil.copy(ROOT / "play", tmp_path)
    build_system, _, _ = (ROOT / "pyproject.toml").read_text().partition("[project]")
    (tmp_path / "pyproject.toml").write_text(build_system + PROJECT)
    (tmp_path / "voicehost").mkdir()
    (tmp_path / "voicehost" / "__init__.py").write_text(PROGRAM)
    venv.create(tmp_path / ".venv", symlinks=True)
    (packages,) = tmp_path.glob(".venv/lib/*/site-packages")
    (packages / "kernel.pth").write_text(f"import platform; platform.release = lambda: {KERNEL!r}")
    subprocess.run([sys.executable, "-m", "pip", "install", "--target", packages, pip], check=True)

    played = subprocess.run([tmp_path / "play", "--version"], capture_output=True, text=True)
    assert played.stdout == f"{KERNEL}\n", (tmp_path / ".set-up.log").read_text()
