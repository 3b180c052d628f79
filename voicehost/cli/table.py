"""What `play` and `resume` share: their flags, and opening the end that those ask for."""

import argparse
import io
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace

from voicehost.cli.options import add_recogniser_argument
from voicehost.dialogue.launch import Launch
from voicehost.dialogue.memory import Family
from voicehost.dialogue.protocol import Equipment
from voicehost.host.end import End, Screen
from voicehost.host.screen import JsonScreen, PlainScreen
from voicehost.host.settings import Settings, load_settings
from voicehost.host.storage import Storage
from voicehost.host.typed import TypedEnd


def add_table_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--typed", action="store_true", help="type instead of speaking; needs no devices")
    add("--json", action="store_true", help="print JSON lines, secrets included")
    add("--mic", metavar="DEV[,DEV]", type=listed, default=[], help="one, or one for each person")
    add("--speaker", metavar="DEV", help="the room's output, or none")
    add("--ears", metavar="DEV,DEV", type=listed, default=[], help="each person's headphones")
    add_recogniser_argument(parser)
    add("--screen-reader", action="store_true", help="print the room's lines instead of speaking")


def listed(text: str) -> list[str]:
    items = [item.strip() for item in text.split(",")]
    if not all(items):
        raise argparse.ArgumentTypeError(f"{text!r} has an empty name between its commas")
    return items


def host(arguments: argparse.Namespace, launch_for: Callable[[Storage, Equipment], Launch]) -> int:
    settings = load_settings()
    settings = replace(
        settings,
        recogniser=arguments.recogniser or settings.recogniser,
        screen_reader=arguments.screen_reader or settings.screen_reader,
    )
    _prepare_terminal()
    screen = JsonScreen(sys.stdout) if arguments.json else PlainScreen(sys.stdout)
    with ExitStack() as opened:
        storage = opened.enter_context(closing(Storage()))
        end = _open_end(arguments, settings, screen, opened)
        # These load while the speaker plays its opening silence.
        from voicehost.dialogue.conversation import Dialogue
        from voicehost.host import loop

        launch = launch_for(storage, end.equipment)
        launch = replace(launch, one_game=arguments.json, clockless=settings.screen_reader)
        # A script's game must not depend on what earlier games have taught.
        scripted = launch.repeatable and arguments.json and not end.equipment.spoken
        family = Family() if scripted else storage.load_family()
        outcome = loop.run(Dialogue(launch, end.equipment, family), end, storage, not scripted)
    if outcome.forgotten:
        from voicehost.speech.narrator import forget_cached_lines

        forget_cached_lines()
    if outcome.ended:
        screen.show(outcome.ended)
    return 0


def _open_end(
    arguments: argparse.Namespace, settings: Settings, screen: Screen, opened: ExitStack
) -> End:
    if not arguments.typed:
        from voicehost.cli.setup import ensure_models
        from voicehost.host.live import open_live_end
        from voicehost.sound.devices import NoDevices, NoPortAudio, require_devices

        try:
            require_devices()
        except (NoDevices, NoPortAudio) as error:
            if arguments.mic or arguments.speaker or arguments.ears:
                raise
            print(f"{error} We'll play typed instead.", file=sys.stderr)
        else:
            ensure_models(settings)
            return opened.enter_context(
                open_live_end(
                    mic=arguments.mic,
                    speaker=arguments.speaker,
                    ears=arguments.ears,
                    settings=settings,
                    recogniser=settings.recogniser,
                    screen=screen,
                    front_end=arguments.json,
                )
            )
    return TypedEnd(sys.stdin or io.StringIO(), screen, arguments.json)


def _prepare_terminal() -> None:
    """Stray bytes and names that the terminal cannot show must not end a game."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, signal.default_int_handler)
