"""The conversation as a state machine, with no device, file or clock."""

from voicehost.language.lines import load_lines


def opening_lines() -> list[str]:
    """What the host may say first, which is worth rendering before any launch."""
    lines = load_lines()
    return [
        lines.render(message, attribute=wording)
        for message in ("hello", "hello-again", "say-hello")
        for wording in lines.wordings(message)
    ]
