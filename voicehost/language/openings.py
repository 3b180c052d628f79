"""The sentences worth rendering before the first launch, since a player would wait for them."""

import re
from itertools import product

from voicehost.language import Language
from voicehost.language.lines import Lines

_GREETINGS = (
    "hello",
    "hello-again",
    "who-plays",
    "say-hello",
)  # said while the voice is still loading
_UNKNOWN = "\ufffd"
_SENTENCE = re.compile(r"\S.*?[.!?](?= |$)")


def opening_lines(language: Language) -> list[str]:
    """The greetings, the doubts about numbers, and each host line's first sentence if it is fixed.

    Later sentences are rendered while the first is heard.
    """
    source = "\n".join(
        path.read_text(encoding="utf-8") for path in sorted(language.folder.glob("host/*.ftl"))
    )
    lines = Lines(language.identity.locale, source)
    facts = dict.fromkeys(re.findall(r"\$(\w+)", source), _UNKNOWN)
    found = []
    for message in lines.ids:
        wordings = (*lines.wordings(message), *lines.wordings(message, brief=True))
        for wording, to_one in product(wordings, (False, True)):
            sentences = _SENTENCE.findall(lines.render(message, facts, None, wording, to_one))
            found += sentences if message in _GREETINGS else sentences[:1]
    found += [lines.render("did-you-say", {"answer": language.spell(n)}) for n in range(1, 11)]
    return [sentence for sentence in dict.fromkeys(found) if _UNKNOWN not in sentence]
