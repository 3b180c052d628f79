"""The real Windows build under Wine, started through play.cmd."""

import asyncio
import json
import os
import time

import aiohttp
import pytest

from harness.clients import Client
from harness.virtual_table.server import wait_until
from tests.product.spoken import positions
from tests.product.spoken.hosting import NAMES, code_words
from tests.product.spoken.senses import is_silent
from tests.product.spoken.test_raven_wall import SHORT_GAME
from voicehost.language import load_language

pytestmark = [pytest.mark.windows, pytest.mark.timeout(1800)]

NO_GRAPHICS = "Failed to create DXGI factory."  # from onnxruntime, since Wine has no display here
DEVICES = "--mic mic --speaker room --ears ears1,ears2"
TYPED = ("play", "ravens", "--players", "Zoë,bot", "--seed", "1", "--typed", "--json")


def launcher_lines(*names):
    return [load_language().lines.render(f"launcher-{name}") for name in names]


def test_play_cmd_installs_everything_and_speaks_its_progress(installation):
    if os.environ.get("VOICEHOST_KEEP_WINDOWS"):
        pytest.skip("NOT TESTED: the last run's installation was kept")
    windows, first, spoken = installation
    assert "Ready to play." in first.stderr, first.stderr
    steps = [line for line in spoken if line not in launcher_lines("busy")]
    assert steps == launcher_lines("packages", "models", "ready")
    assert not list(windows.profile.glob("AppData/Local/voicehost/**/*.safetensors"))


def test_a_failed_download_is_spoken(windows, server):
    stamp = windows.checkout / ".venv" / ".done-models"
    models = windows.profile / "AppData" / "Local" / "voicehost" / "Cache" / "models"
    kept, aside = stamp.read_text(), models.rename(models.with_name("aside"))
    stamp.unlink()
    try:
        failed = windows.play("resume", HF_ENDPOINT=server.url, no_proxy="127.0.0.1")
    finally:
        aside.replace(models)
        stamp.write_text(kept)
    assert failed.returncode == 2
    assert windows.take_spoken()[-1:] == launcher_lines("no-network")


def test_every_model_works_under_a_name_that_is_not_ascii(windows):
    report = windows.play("doctor", "--quiet").stdout
    for part in ("Visual C++ runtime", "Piper", "Whisper", "Sentence model", "Listening libraries"):
        assert f"OK: {part}. It works." in report
    assert "apt" not in report and "espeak" not in report


def test_a_missing_runtime_is_named(windows):
    overrides = windows.environment()["WINEDLLOVERRIDES"] + ";msvcp140_1=d"
    report = windows.play("doctor", "--quiet", WINEDLLOVERRIDES=overrides).stdout
    assert "Fault: Visual C++ runtime. Microsoft's Visual C++ runtime is missing" in report


def test_piped_names_keep_their_letters(windows):
    assert "Zoë" in windows.play(*TYPED[:-1]).stdout
    asked = windows.play("play", "ravens", "--typed", "--json", typed="My name is Zoë\n").stdout
    assert "Zoë" in " ".join(json.loads(line).get("text", "") for line in asked.splitlines())


@pytest.mark.usefixtures("table")
def test_a_stream_starts_on_any_thread(windows):
    script = (
        "from concurrent.futures import ThreadPoolExecutor\n"
        "from voicehost.sound.devices.listing import list_devices, open_output, start_stream\n"
        "room = list_devices().default_output\n"
        "def start():\n"
        "    start_stream(stream := open_output(room, callback=lambda block, *_: block.fill(0)))\n"
        "    print(stream.active); stream.close()\n"
        "ThreadPoolExecutor().submit(start).result()"
    )
    done = windows.run("wine", windows.environment_python, "-c", script)
    assert done.stdout == "True\n", done.stderr


def test_pairing_by_ear_puts_a_secret_in_its_headset_alone(
    launch_on_windows, table, ears, last_raven_told_clearly
):
    room, mias, bens = map(table.record, ("room", "ears2", "ears1"))
    players = launch_on_windows("resume --json")
    players.hearing = {1: [mias], 2: [bens]}

    players.play_until(lambda ask: any(line.private for line in players.host.lines))

    assert [player.ears for player in positions.saved_family().players] == ["ears2", "ears1"]
    told = next(line.at for line in players.host.lines if line.private)
    assert code_words(ears.words(mias.catch_up(), told))
    assert not code_words(ears.words(room, told))
    assert is_silent(bens, told)


def test_unplugging_in_mid_secret_pauses_and_leaks_nothing(
    launch_on_windows, table, ears, last_raven_told_clearly
):
    room, mias, bens = map(table.record, ("room", "ears1", "ears2"))
    host = launch_on_windows(f"resume --json {DEVICES}").host
    wait_until(lambda: not is_silent(mias, time.monotonic() - 0.2), 240)
    mias.stop()

    pulled_at = time.monotonic()
    table.unplug("ears1")

    assert NAMES[1] in host.await_saying("headphones-lost").text
    assert not code_words(ears.words(room.catch_up(), pulled_at - 0.1))
    assert is_silent(bens)


def test_a_key_plays_a_move_and_linux_resumes_the_save(launch_on_windows, launch, windows):
    positions.remember_family(positions.FASTEST)
    players = launch_on_windows(f"play ravens --players Mia,Ben --seed 1 --json {DEVICES}")
    players.play_until(lambda ask: ask.answers == ["roll"])
    players.host.press(" ")
    moves = wait_until(positions.saved_actions, 120)
    windows.shut_down()

    resumed = launch(f"resume --json {DEVICES}")
    assert resumed.question().seat == positions.saved_match().step.seat
    assert positions.saved_actions()[: len(moves)] == moves


def test_a_phone_joins_and_plays_a_move(launch_on_windows):
    command = "play ravens --players Mia,Ben --seed 1 --typed --json --phones --port 0"
    host = launch_on_windows(command, VOICEHOST_ADDRESS="127.0.0.1").host
    url = host.await_line(bool).url

    async def join_and_roll():
        async with aiohttp.ClientSession() as session:
            assert "<html" in await (await session.get(url)).text()
            mia = await Client(session, url).connect()
            await mia.send("presence", ready=True)
            await mia.until(lambda: mia.state.get("seats"))
            await mia.send("seatwanted", seat=1)
            await mia.until(lambda: "roll" in json.dumps(mia.state.get("answers")))
            await mia.tap("roll")
            await mia.until(positions.saved_actions)

    asyncio.run(join_and_roll())
    assert host.await_line(lambda line: "rolls" in line.text)


def test_a_whole_spoken_game(launch_on_windows):
    positions.remember_family(positions.FASTEST)
    command = f"play ravens --players Mia,Ben --seed {SHORT_GAME} --json {DEVICES}"
    players = launch_on_windows(command)
    players.wishes = {"hide"}
    assert players.finish(most=200) in ([1], [2])
    assert players.host.wait() == 0
    assert set(players.host.complaints.splitlines()) <= {NO_GRAPHICS}
