"""Each piece of a conversation's state is changed in one module."""

import ast
from pathlib import Path

import voicehost.dialogue


def test_nothing_assigns_to_another_objects_field():
    written = [
        (path.name, node.lineno, ast.unparse(node))
        for path in Path(voicehost.dialogue.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)
    ]
    assert len(written) > 30
    assert [each for each in written if each[2].rpartition(".")[0] != "self"] == []
