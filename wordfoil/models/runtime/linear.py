"""Fast linear layers in each precision. They are nine tenths of a transformer's time on a CPU.

They call oneDNN, which ships inside torch, through the operators that torch's own compiler uses.
torch's default, MKL, runs at half the speed on AMD processors. Those operators are private, so
each layer is tried once on known numbers, and torch's own stands in where it fails.
"""

from collections.abc import Callable
from functools import cache, partial
from itertools import chain
from typing import Any, TypeAlias

import torch
from torch import Tensor, nn
from transformers.pytorch_utils import Conv1D

from wordfoil.models.runtime.device import twin_of
from wordfoil.models.runtime.precedence import give_way
from wordfoil.models.victims.victim import Precision

#: float32 in and out, and no gradient.
Linear: TypeAlias = Callable[[Tensor], Tensor]

_NO_ACTIVATION: tuple[str, list[float], str] = ("none", [], "")
# oneDNN chooses the layout of packed weights for about this many rows.
_TYPICAL_ROWS = 256
_BF16_ROWS = 64
# A classifier's last layer is too small to gain anything, and its errors count in full.
_FEWEST_OUTPUTS = 32
# Other architectures may read a layer's weights without calling the layer.
_CALL_THEIR_LAYERS = ("bert", "distilbert", "gpt2", "llama", "roberta")


def fast_linear(
    weight: Tensor, bias: Tensor | None, precision: Precision, copy: bool = True
) -> Linear:
    """A fast linear layer with these weights, in this precision or else in fp32.

    Without ``copy``, fp32 reads the weights where they lie: a little slower, in half the memory.
    """
    precision = precision if supported(precision) else "fp32"
    if len(weight) < _FEWEST_OUTPUTS or not supported(precision):
        return lambda x: nn.functional.linear(x, weight, bias)
    bias = weight.new_zeros(len(weight)) if bias is None else bias.clone()
    build = _float_layer if precision == "fp32" and not copy else _BUILDERS[precision]
    return partial(_after_urgent_work, build(weight, bias))


def _after_urgent_work(layer: Linear, x: Tensor) -> Tensor:
    give_way()
    return layer(x)


def accelerated(model: Any, precision: Precision) -> Any:
    """A twin of the model with fast linear layers. It shares the model's own tensors."""
    twin = twin_of(model)
    for layer in twin.modules():
        if type(layer) is nn.Linear:
            forward = fast_linear(layer.weight, layer.bias, precision, copy=False)
        elif type(layer) is Conv1D:  # GPT-2's linear layer, with its weights transposed
            forward = fast_linear(layer.weight.T.contiguous(), layer.bias, precision)
        else:
            continue
        vars(layer)["forward"] = forward
    return twin


def free_copied_weights(twin: Any, precision: Precision) -> None:
    """Free the original weights of the layers that ``accelerated`` has given a faster copy."""
    if twin.config.model_type not in _CALL_THEIR_LAYERS or not supported(precision):
        return
    # GPT-2's layers are copied in any precision.
    kinds = (Conv1D,) if precision == "fp32" else (Conv1D, nn.Linear)
    copied = [m for m in twin.modules() if type(m) in kinds and len(m.weight) >= _FEWEST_OUTPUTS]
    for layer in copied:
        layer.weight = None
    if copied:
        # The file stays mapped, and in memory, for as long as one tensor lies in it.
        for tensor in chain(twin.parameters(), twin.buffers()):
            tensor.data = tensor.data.clone()


@cache
def supported(precision: Precision) -> bool:
    """Whether this processor and this torch have a working fast layer in that precision."""
    if torch.backends.cpu.get_cpu_capability() not in ("AVX2", "AVX512"):
        return False
    numbers = torch.Generator().manual_seed(0)
    x, weight = torch.randn(2, 64, 64, generator=numbers)
    try:
        error = _BUILDERS[precision](weight, x[0])(x) - nn.functional.linear(x, weight, x[0])
    except (AttributeError, RuntimeError, TypeError):
        return False
    return bool(error.abs().max() < (1e-3 if precision == "fp32" else 1))


def _float_layer(weight: Tensor, bias: Tensor) -> Linear:
    def layer(x: Tensor) -> Tensor:
        rows = x.reshape(-1, x.shape[-1])
        y = _product(padded_rows(rows, torch.float32), weight, bias)
        return y[: len(rows)].view(*x.shape[:-1], -1)

    return layer


def _fp32(weight: Tensor, bias: Tensor) -> Linear:
    return _float_layer(torch.ops.mkldnn._reorder_linear_weight(weight, _TYPICAL_ROWS), bias)


def _bf16(weight: Tensor, bias: Tensor) -> Linear:
    """A linear layer in bf16. Rows go in blocks of one size, so a score is not tied to its batch.

    The order of the sums changes with the number of rows, and coarse rounding magnifies that.
    """
    packed = torch.ops.mkldnn._reorder_linear_weight(weight.bfloat16(), _BF16_ROWS)
    bias = bias.bfloat16()

    def layer(x: Tensor) -> Tensor:
        rows = x.reshape(-1, x.shape[-1]).bfloat16()
        blocks = nn.functional.pad(rows, (0, 0, 0, -len(rows) % _BF16_ROWS)).split(_BF16_ROWS)
        y = torch.cat([_product(block, packed, bias) for block in blocks])
        return y[: len(rows)].float().view(*x.shape[:-1], -1)

    return layer


def _product(rows: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    y: Tensor = torch.ops.mkldnn._linear_pointwise(rows, weight, bias, *_NO_ACTIVATION)
    return y


def _int8(weight: Tensor, bias: Tensor) -> Linear:
    """A linear layer in int8, with a scale for each output and a range for each token's input.

    One range for the whole batch would be coarser, and would tie a text's score to its batch.
    """
    multiply = _integer_product(weight, _weight_levels())
    # Of the rounded weights: with the true ones, a large ``low`` would magnify their errors.
    [sums] = multiply(torch.ones(1, weight.shape[1], dtype=torch.uint8))

    def layer(x: Tensor) -> Tensor:
        rows = x.reshape(-1, x.shape[-1])
        # Made for embedding tables, this rounds in one pass. Each row ends in its step and its low.
        packed = torch.ops.quantized.embedding_bag_byte_prepack(rows)
        step, low = packed[:, -8:].clone().view(torch.float32).split(1, 1)
        y = multiply(padded_rows(packed[:, :-8], torch.uint8))[: rows.shape[0]]
        return torch.addcmul(bias, y, step, out=y).addcmul_(low, sums).view(*x.shape[:-1], -1)

    return layer


def padded_rows(rows: Tensor, dtype: torch.dtype) -> Tensor:
    """The rows, padded with zeros to one of a few sizes: oneDNN keeps a kernel for each size."""
    count, width = rows.shape
    extra = -count % max(4, 1 << count.bit_length() >> 4)
    if not extra:
        return rows.to(dtype).contiguous()
    padded = torch.empty(count + extra, width, dtype=dtype)
    padded[:count] = rows
    padded[count:] = 0
    return padded


def _integer_product(weight: Tensor, levels: int) -> Callable[[Tensor], Tensor]:
    scales = (weight.abs().amax(1) / levels).clamp(min=1e-12)
    whole = (weight / scales[:, None]).round_().to(torch.int8)
    packed = torch.ops.onednn.qlinear_prepack(whole, [_TYPICAL_ROWS, weight.shape[1]])
    zeros = torch.zeros(len(weight), dtype=torch.long)
    return lambda x: torch.ops.onednn.qlinear_pointwise.default(
        x, 1.0, 0, packed, scales, zeros, None, 1.0, 0, torch.float32, *_NO_ACTIVATION
    )


@cache
def _weight_levels() -> int:
    """The largest integer weight: 127, or 63 on a processor without VNNI, where 127 overflows."""
    largest = torch.full((64, 64), 255, dtype=torch.uint8)
    total = _integer_product(torch.ones(64, 64), 127)(largest)
    return 127 if total.min() > 0.99 * 64 * 255 else 63


_BUILDERS: dict[Precision, Callable[[Tensor, Tensor], Linear]] = {
    "fp32": _fp32,
    "bf16": _bf16,
    "int8": _int8,
}
