"""Reads `grammars/<language>/sentences/lessons.txt`, and draws sentences from it.

`== NAME...` begins a section, whose templates are parted by `;` or a new line. A template has
(this|that), [optional words], `$name` for one of that section, and `%` for a player.
`#` is any answer, and `@` the same one again. A mark before an answer gives its stance:
`+` chosen, `-` refused, `~` taken back, `=` reported, `?` asked about. With none it is talk.
A section is named after questions or a command, or is `talk`, `unclear` or a kind of answer:
`choice` (any number or word), `number`, `place` ("ninth", "biggest") or `verb`.
"""

import re
from random import Random

from voicehost.language import Language

_INNERMOST = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_LIST = re.compile(r"\$\w+")


class Templates:
    def __init__(self, language: Language) -> None:
        self.sections: dict[str, list[str]] = {}
        self._lists: dict[str, list[str]] = {}
        text = (language.folder / "sentences" / "lessons.txt").read_text(encoding="utf-8")
        for section in text.split("\n== ")[1:]:
            name, _, body = section.strip().partition("\n")
            templates = [each.strip() for each in re.split("[;\n]", body)]
            (self._lists if name.startswith("$") else self.sections)[name] = templates

    def draw(self, template: str, random: Random) -> str:
        def one_of(group: re.Match[str]) -> str:
            is_left_out = group[2] is not None and random.random() < 0.5
            return "" if is_left_out else random.choice(group[0][1:-1].split("|"))

        count = 1
        while count:
            template, lists = _LIST.subn(lambda name: random.choice(self._lists[name[0]]), template)
            template, groups = _INNERMOST.subn(one_of, template)
            count = lists + groups
        return " ".join(template.split()).replace(" '", "'")
