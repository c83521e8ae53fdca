"""The parts of each classifier of BERT's family, named once for the fast pass and the estimate."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Any, TypeAlias

import torch
from torch import Tensor

from wordfoil.models.runtime.attention import Attention, Disentangled, Rotary

#: Works on each token by itself.
Step: TypeAlias = Callable[[Tensor], Tensor]
#: A linear layer's weight and bias.
Weights: TypeAlias = tuple[Tensor, Tensor]


def unchanged(x: Tensor) -> Tensor:
    """The step that stands where an architecture has no norm."""
    return x


@dataclass(frozen=True)
class Layer:
    """One layer of a transformer. Its parts work together like this:

    x = after_attention(x + mix(attention(query, key and value of before_attention(x))))
    x = after_feeding(x + narrow(activate(widen(before_feeding(x)))))
    """

    query: Weights
    key: Weights
    value: Weights
    mix: Weights
    widen: Weights
    narrow: Weights
    activate: Step
    attention: Attention
    after_attention: Step = unchanged
    after_feeding: Step = unchanged
    before_attention: Step = unchanged
    before_feeding: Step = unchanged


@dataclass(frozen=True)
class Architecture:
    """A classifier as its embeddings, its layers, and a head that reads one vector of a text."""

    embeddings: Any
    layers: Sequence[Layer]
    #: From (text, 1, feature) to the logits.
    head: Step
    #: Whether the head reads the mean of all tokens, and not the first token.
    averages: bool = False
    final_norm: Step = unchanged
    #: What the embeddings take of the tokenizer's output.
    inputs: tuple[str, ...] = ("input_ids",)

    def embed_at(self, ids: Tensor, positions: Tensor, types: Tensor) -> Tensor:
        """The embeddings of tokens that stand at these positions, which need not be in a row."""
        if not hasattr(self.embeddings, "word_embeddings"):  # ModernBERT's know no positions
            return self.embeddings(ids)
        x = self.embeddings.word_embeddings(ids)
        if (table := getattr(self.embeddings, "position_embeddings", None)) is not None:
            # RoBERTa and its kin number positions from just after the padding token.
            first = 0 if table.padding_idx is None else table.padding_idx + 1
            x = x + table((positions + first).clamp(0, table.num_embeddings - 1))
        if (table := getattr(self.embeddings, "token_type_embeddings", None)) is not None:
            x = x + table(types)
        return self.embeddings.LayerNorm(x)


def architecture_of(model: Any) -> Architecture:
    """The parts of a model whose type is in ``FAMILY``. They share the model's tensors."""
    return FAMILY[model.config.model_type](model)


def joined(*parts: Weights) -> Weights:
    """One linear layer that gives the outputs of all these, side by side."""
    weights, biases = zip(*parts, strict=True)
    return torch.cat(weights), torch.cat(biases)


def _weights(linear: Any) -> Weights:
    weight, bias = linear.weight, linear.bias
    return weight, weight.new_zeros(len(weight)) if bias is None else bias


_PROJECTIONS = ("attention.self.query", "attention.self.key", "attention.self.value")
_REST = (
    *("attention.output.dense", "intermediate.dense", "output.dense"),
    *("intermediate.intermediate_act_fn", "attention.output.LayerNorm", "output.LayerNorm"),
)
_BERT_PARTS = attrgetter(*_PROJECTIONS, *_REST)
_DEBERTA_PARTS = attrgetter(*(f"{name}_proj" for name in _PROJECTIONS), *_REST)
_DISTILBERT_PARTS = attrgetter(
    *("attention.q_lin", "attention.k_lin", "attention.v_lin"),
    *("attention.out_lin", "ffn.lin1", "ffn.lin2"),
    *("ffn.activation", "sa_layer_norm", "output_layer_norm"),
)
_WITH_TYPES = ("input_ids", "token_type_ids")


def _with_norms_after(parts: Sequence[Any], attention: Attention) -> Layer:
    query, key, value, mix, widen, narrow = map(_weights, parts[:6])
    return Layer(query, key, value, mix, widen, narrow, parts[6], attention, *parts[7:])


def _bert(model: Any, pooled: bool = True) -> Architecture:
    base, attention = model.base_model, Attention(model.config.num_attention_heads)
    layers = [_with_norms_after(_BERT_PARTS(layer), attention) for layer in base.encoder.layer]
    head = (lambda x: model.classifier(base.pooler(x))) if pooled else model.classifier
    return Architecture(base.embeddings, layers, head, inputs=_WITH_TYPES)


def _distilbert(model: Any) -> Architecture:
    base, attention = model.base_model, Attention(model.config.num_attention_heads)
    return Architecture(
        base.embeddings,
        [_with_norms_after(_DISTILBERT_PARTS(one), attention) for one in base.transformer.layer],
        lambda x: model.classifier(model.pre_classifier(x[:, 0]).relu()),
    )


def _deberta(model: Any) -> Architecture:
    base, heads = model.base_model, model.config.num_attention_heads
    layers = [
        _with_norms_after(parts, Disentangled(heads, base.encoder, *parts[:2]))
        for parts in map(_DEBERTA_PARTS, base.encoder.layer)
    ]
    return Architecture(
        base.embeddings, layers, lambda x: model.classifier(model.pooler(x)), inputs=_WITH_TYPES
    )


def _modernbert(model: Any) -> Architecture:
    base, config = model.base_model, model.config
    like = base.final_norm.weight
    positions = torch.arange(config.max_position_embeddings, device=like.device)[None]
    attentions = {}
    for kind in set(config.layer_types):
        [cosines], [sines] = base.rotary_emb(like, positions, kind)
        reach = config.local_attention // 2 if kind == "sliding_attention" else None
        attentions[kind] = Rotary(config.num_attention_heads, cosines, sines, reach)

    def described(layer: Any) -> Layer:
        weights, biases = (part.chunk(3) for part in _weights(layer.attn.Wqkv))
        query, key, value = zip(weights, biases, strict=True)
        mix, widen, narrow = map(_weights, (layer.attn.Wo, layer.mlp.Wi, layer.mlp.Wo))
        return Layer(
            *(query, key, value, mix, widen, narrow),
            activate=partial(_gated, layer.mlp.act),
            attention=attentions[layer.attention_type],
            before_attention=layer.attn_norm,
            before_feeding=layer.mlp_norm,
        )

    return Architecture(
        base.embeddings,
        [described(layer) for layer in base.layers],
        lambda x: model.classifier(model.head(x[:, 0])),
        averages=config.classifier_pooling == "mean",
        final_norm=base.final_norm,
    )


def _gated(activate: Step, wide: Tensor) -> Tensor:
    signal, gate = wide.chunk(2, -1)
    return activate(signal) * gate


#: For each ``model_type`` that has a fast pass and an estimate, what finds its parts.
FAMILY: dict[str, Callable[[Any], Architecture]] = {
    "bert": _bert,
    "deberta-v2": _deberta,
    "distilbert": _distilbert,
    "modernbert": _modernbert,
    **dict.fromkeys(("camembert", "roberta", "xlm-roberta"), partial(_bert, pooled=False)),
}
