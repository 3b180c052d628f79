"""`voicehost doctor`: says what works, and how to mend what does not."""

import argparse
from collections.abc import Iterable
from contextlib import ExitStack

from voicehost.cli.doctor.checks import Checkup
from voicehost.cli.doctor.comparison import compare_recognisers
from voicehost.cli.doctor.findings import Finding
from voicehost.cli.doctor.room import TrialRoom
from voicehost.language import Language


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--quiet", action="store_true", help="neither speak nor listen")


def run(arguments: argparse.Namespace, language: Language) -> int:
    """The status is 1 if there is a fault."""
    faults: list[Finding] = []

    def show(findings: Iterable[Finding]) -> None:
        for finding in findings:
            print(finding.printed(language.lines), flush=True)
            if finding.fault:
                faults.append(finding)

    checkup = Checkup(language)
    show(checkup.findings())
    with ExitStack() as cleanup:
        room = TrialRoom(checkup, cleanup, arguments.quiet)
        if room.audible:
            room.say("doctor-speaker")
            show(room.try_devices())
            for fault in faults:
                room.speak(fault.spoken(language.lines))
            if len(checkup.recognisers) > 1 and room.microphone:
                compare_recognisers(room, checkup)
        room.say("doctor-faults" if faults else "doctor-well", count=len(faults))
    return 1 if faults else 0
