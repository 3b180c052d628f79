"""Exports the graph of a sentence model that is published without one, leaving out its weights.

python -m fitting.sentence_graph de

It needs the `fit` extra. Setting up the language fills in the weights, in 8 bits.
"""

import io
import sys
from functools import partial
from pathlib import Path
from typing import Any

import onnx
import torch
from huggingface_hub import hf_hub_download
from transformers import BertConfig, BertModel

from voicehost.language import Language, load_language
from voicehost.speech.meaning.multilingual import ZERO, graph_path, published_pieces

INPUTS = ["input_ids", "attention_mask", "token_type_ids"]


class _Product(torch.autograd.Function):
    """Stands for onnxruntime's 8-bit product. Only the shape of its result matters here."""

    @staticmethod
    def forward(_: Any, states: Any, weight: Any, scale: Any, zero: Any) -> Any:
        return states @ weight.float()

    @staticmethod
    def symbolic(graph: Any, states: Any, *weights: Any) -> Any:
        product = graph.op("com.microsoft::DynamicQuantizeMatMul", states, *weights)
        return product.setType(states.type().with_sizes([1, None, None]))


class _Quantised(torch.nn.Module):
    """Takes the place of a linear layer or a table."""

    def __init__(self, layer: Any) -> None:
        super().__init__()
        self.bias = getattr(layer, "bias", None)
        weight = layer.weight if self.bias is None else layer.weight.T
        self.weight = torch.nn.Parameter(torch.zeros(weight.shape, dtype=torch.uint8), False)
        self.weight_scale = torch.nn.Parameter(torch.ones(len(layer.weight)))

    def forward(self, given: Any) -> Any:
        if self.bias is None:
            return (self.weight[given].float() - ZERO) * self.weight_scale[given].unsqueeze(-1)
        zero = torch.tensor(ZERO, dtype=torch.uint8)
        # Each piece fills the 8 bits by itself, or one large value would coarsen all the others.
        size = given.abs().amax(dim=-1, keepdim=True) + 1e-9
        return _Product.apply(given / size, self.weight, self.weight_scale, zero) * size + self.bias


class _LastLayer(BertModel):
    def forward(self, ids: Any, mask: Any, types: Any) -> Any:
        states = self.embeddings(input_ids=ids, token_type_ids=types)
        return self.encoder(states, (mask[:, None, None] - 1) * 1e4).last_hidden_state


def export(language: Language) -> None:
    models = language.models
    fetch = partial(hf_hub_download, models.sentence_model, revision=models.sentence_model_revision)
    config = BertConfig.from_pretrained(fetch("config.json"), attn_implementation="eager")
    config.vocab_size = len(published_pieces(language, Path(fetch("tokenizer.json"))))
    model = _LastLayer(config, add_pooling_layer=False).eval()
    for name, layer in list(model.named_modules()):
        if isinstance(layer, torch.nn.Linear | torch.nn.Embedding):
            model.set_submodule(name, _Quantised(layer))
    exported = io.BytesIO()
    torch.onnx.export(
        model,
        tuple(torch.ones((1, 5), dtype=torch.int64) for _ in INPUTS),
        exported,
        input_names=INPUTS,
        dynamic_axes={name: {1: "pieces"} for name in INPUTS},
        opset_version=17,
        dynamo=False,
        do_constant_folding=False,
        keep_initializers_as_inputs=True,  # or weights that are equal as yet would be merged
    )
    onnx.save(_without_weights(onnx.load_from_string(exported.getvalue())), graph_path(language))


def _without_weights(model: Any) -> Any:
    graph = model.graph
    del graph.input[len(INPUTS) :]
    for node in graph.node:
        node.ClearField("name")
    for tensor in graph.initializer:
        if tensor.name.endswith(("weight", "weight_scale", "bias")):
            onnx.external_data_helper.set_external_data(tensor, "unfilled")
            tensor.ClearField("raw_data")
    return model


if __name__ == "__main__":
    export(load_language(sys.argv[1]))
