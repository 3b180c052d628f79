"""What a check found, in print with its details, and aloud with none that need a screen."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field

from voicehost.engine import Who
from voicehost.language.lines import Lines


@dataclass(frozen=True)
class Finding:
    subject: str  # the id of its heading, whose `aloud` is what a fault sounds like
    message: str
    details: Mapping[str, object] = field(default_factory=dict)
    fault: bool = False
    line: int = 0  # where a file is at fault, if one line is

    def printed(self, lines: Lines) -> str:
        return verbatim(
            lines,
            "doctor-fault" if self.fault else "doctor-ok",
            subject=verbatim(lines, self.subject, **self.details),
            text=verbatim(lines, self.message, **self.details),
        )

    def spoken(self, lines: Lines) -> str:
        facts: dict[str, int | str] = {"line": self.line, "system": sys.platform}
        return lines.render(self.subject, facts, attribute="aloud")


def verbatim(lines: Lines, message: str, /, **details: object) -> str:
    """The details travel as names do, so that no digit of a path is spelt out."""
    facts = {key: Who(place) for place, key in enumerate(details)}
    names = dict(enumerate(map(str, details.values())))
    return lines.render(message, {**facts, "system": sys.platform}, names)
