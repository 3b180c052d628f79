"""A Windows computer made of Wine and conda-forge's Python, for a user whose name is not ASCII."""

import os
import shutil
import subprocess
from pathlib import Path

import platformdirs

ROOT = Path(__file__).parents[3]
USER = "Zoë Łuk"  # the second name has a letter that Windows's western code page lacks
PYTHON = "3.11"  # 3.12 crashes in WMI on Wine 8
NATIVE = ("ucrtbase", "msvcp140", "vcomp140", "vcruntime140", "vcruntime140_1")
CERTIFICATES = ("PIP_CERT", "SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE")
# Wine has no PowerShell and no voice, so this notes what would have been spoken.
POWERSHELL = '@>>"%~dp0spoken.txt" echo %VOICEHOST_LINE%\r\n'
# Wheels written in Rust ask this library for random bytes, and Wine 8 lacks it.
RANDOM_BYTES = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


class NoWine(Exception):
    pass


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


class Windows:
    def __init__(self):
        self.folder = platformdirs.user_cache_path("voicehost-check")
        self.python = self.folder / "python"
        self.tools = self.folder / "tools"
        self.profile = self.folder / "prefix" / "drive_c" / "users" / USER
        self.checkout = self.profile / "my games"
        self.launcher = ["wine", "cmd", "/c", "play.cmd"]
        self.environment_python = rf"C:\users\{USER}\my games\.venv\Scripts\python.exe"

    def build(self):
        """Raises NoWine. What it makes is kept for the next run."""
        for program in ("wine", "wineserver", "micromamba", "ld"):
            if not shutil.which(program):
                raise NoWine(f"{program} is not installed")
        self.tools.mkdir(parents=True, exist_ok=True)
        (self.tools / "powershell.cmd").write_text(POWERSHELL)
        (definition := self.tools / "bcryptprimitives.def").write_text(RANDOM_BYTES)
        link = ("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", definition.with_suffix(".dll"))
        if (done := self.run(*link, definition, cwd=self.folder)).returncode:
            raise NoWine(f"ld cannot make a DLL: {done.stderr[-500:]}")
        if (ready := self.folder / "ready").exists():
            return
        channel = ("--override-channels", "--channel=conda-forge", "--platform=win-64")
        for command in (
            ["micromamba", "create", "--yes", "-p", self.python, *channel, f"python={PYTHON}"],
            ["wine", "winecfg", "-v", "win10"],
        ):
            if (done := self.run(*command, cwd=self.folder)).returncode:
                raise NoWine(f"{command[0]} failed: {done.stderr[-500:]}")
        ready.touch()

    def add_missing_library(self):
        system = self.folder / "prefix" / "drive_c" / "windows" / "system32"
        if not (system / "bcryptprimitives.dll").exists():
            shutil.copy(self.tools / "bcryptprimitives.dll", system)

    def copy_checkout(self, afresh):
        if afresh:
            for folder in (self.checkout, self.profile / "AppData" / "Local" / "voicehost"):
                shutil.rmtree(folder, ignore_errors=True)
        unwanted = shutil.ignore_patterns(".*", "__pycache__", "*-demo", "tests")
        shutil.copytree(ROOT, self.checkout, ignore=unwanted, dirs_exist_ok=True)

    def environment(self, **more):
        variables = {
            name: on_windows(value) if name in (*CERTIFICATES, "VOICEHOST_HOME") else value
            for name, value in os.environ.items()
            if not name.startswith(("PYTHON", "XDG_")) and name != "PIP_FIND_LINKS"
        }
        path = (self.tools, self.python, self.python / "Library" / "bin")
        overrides = ["mscoree=", "mshtml=", "winedbg.exe=d", "winemenubuilder.exe=d"]
        return variables | {
            "USER": USER,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self.folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEPATH": ";".join(map(on_windows, path)),
            "WINEDLLOVERRIDES": ";".join([*overrides, *(f"{name}=n,b" for name in NATIVE)]),
            "KMP_AFFINITY": "disabled",  # OpenMP asks about processors in a way that Wine lacks
            "HF_HUB_ETAG_TIMEOUT": "300",  # a developer's may be more than Windows's sockets hold
            **more,
        }

    def run(self, *command, typed="", cwd=None, **variables):
        return subprocess.run(
            command,
            env=self.environment(**variables),
            cwd=cwd or self.checkout,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )

    def play(self, *arguments, **how):
        return self.run(*self.launcher, *arguments, **how)

    def take_spoken(self):
        notes = self.tools / "spoken.txt"
        lines = notes.read_text().splitlines() if notes.exists() else []
        notes.unlink(missing_ok=True)
        return lines

    def shut_down(self):
        """Ends the programs of this prefix alone."""
        for option in ("--kill", "--wait"):
            self.run("wineserver", option, cwd=self.folder)
