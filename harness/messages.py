"""Knows the host's lines by their ids, so that rewording one breaks no test."""

import re
from functools import cache

from fluent.syntax import ast, parse

from voicehost.language import load_language

ENDINGS = ("winner-plain", "winner-close", "winner-comeback", "winners-together")
ANYTHING = ".*"


def is_worded(text, *messages):
    """Whether a line is one of these, whatever its facts. Each is `id` or `id.attribute`."""
    patterns = [pattern_of(message) for message in messages]
    return any(pattern.fullmatch(" ".join(text.split())) for pattern in patterns)


@cache
def pattern_of(message, code=None):
    """Fits all of a message's wordings. An id that does not exist is an error."""
    name, _, attribute = message.partition(".")
    entry, lines = _entries(code)[name], load_language(code).lines
    parts = {None: entry.value, **{each.id.name: each.value for each in entry.attributes}}
    wanted = [attribute] if attribute else {*lines.wordings(name), *lines.wordings(name, True)}
    return re.compile("|".join(_expression(parts[each], code) for each in wanted), re.IGNORECASE)


@cache
def _entries(code):
    sources = (path.read_text("utf-8") for path in load_language(code).folder.rglob("*.ftl"))
    entries = (entry for source in sources for entry in parse(source).body)
    return {entry.id.name: entry for entry in entries if isinstance(entry, ast.Message)}


def _expression(node, code):
    match node:
        case ast.Pattern():
            return "".join(_expression(element, code) for element in node.elements)
        case ast.Placeable():
            return _expression(node.expression, code)
        case ast.SelectExpression():
            return f"(?:{'|'.join(_expression(each.value, code) for each in node.variants)})"
        case ast.TextElement() | ast.StringLiteral():
            # Digits are spelt out, and the space beside an empty part is dropped.
            return re.sub(r"\d+", ANYTHING, " ?".join(map(re.escape, re.split(r"\s+", node.value))))
        case ast.MessageReference():
            attribute = f".{node.attribute.name}" if node.attribute else ""
            return f"(?:{pattern_of(node.id.name + attribute, code).pattern})"
    return ANYTHING
