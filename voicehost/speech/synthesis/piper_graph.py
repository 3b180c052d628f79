"""Makes a Piper voice tell how long each phoneme lasts.

Piper's own patch needs `onnx`, which is large and has paths too long for pip on Windows.
"""

from pathlib import Path

from voicehost.errors import UserError

# Field numbers in onnx.proto.
_MODEL_GRAPH = 7
_GRAPH_NODE, _GRAPH_OUTPUT = 1, 12
_NODE_OUTPUT, _NODE_OPERATOR = 2, 4
_VALUE_NAME = 1


def add_durations_output(model: Path, voice: str) -> None:
    """Exports name the lengths differently, but they are all that a voice rounds up."""
    rounded_up = [
        output
        for graph in _fields(model.read_bytes(), _MODEL_GRAPH)
        for node in _fields(graph, _GRAPH_NODE)
        if _fields(node, _NODE_OPERATOR) == [b"Ceil"]
        for output in _fields(node, _NODE_OUTPUT)
    ]
    if len(rounded_up) != 1:
        raise UserError(f"Piper's voice {voice} does not tell how long its sounds last.")
    (addition,) = rounded_up
    for field in (_VALUE_NAME, _GRAPH_OUTPUT, _MODEL_GRAPH):
        addition = bytes([field << 3 | 2, len(addition)]) + addition
    with model.open("ab") as file:
        file.write(addition)  # protobuf merges whatever is appended


def _fields(message: bytes, number: int) -> list[bytes]:
    from google.protobuf.empty_pb2 import Empty
    from google.protobuf.unknown_fields import UnknownFieldSet

    fields = UnknownFieldSet(Empty.FromString(message))
    return [field.data for field in fields if field.field_number == number]
