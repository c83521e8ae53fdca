"""Running on a GPU where there is one. Callers keep their own tensors on the CPU."""

import os
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeVar

from wordfoil.errors import WordfoilError

if TYPE_CHECKING:
    import torch

T = TypeVar("T")
R = TypeVar("R")

_FULL = "The GPU has too little free memory for {}. Free some, or set WORDFOIL_DEVICE=cpu."


def gpu() -> "torch.device | None":
    """The GPU to use, CUDA or MPS, or None if there is none or ``WORDFOIL_DEVICE`` is ``cpu``."""
    import torch

    wanted = os.environ.get("WORDFOIL_DEVICE", "").strip().lower()
    if wanted not in ("", "cpu"):
        raise WordfoilError(
            f"WORDFOIL_DEVICE is {wanted!r}, but can only be cpu. Unset it to use a GPU, and "
            "choose among several with CUDA_VISIBLE_DEVICES."
        )
    if not wanted and torch.cuda.is_available():
        return torch.device("cuda")
    return torch.device("mps") if not wanted and torch.backends.mps.is_available() else None


def twin_of(model: Any) -> Any:
    """A copy of the model that shares its tensors."""
    shared = {id(tensor): tensor for tensor in chain(model.parameters(), model.buffers())}
    return deepcopy(model, shared)


def placed(model: Any, device: "torch.device", half: bool) -> Any:
    """A copy of the model that runs on the device, but takes and gives fp32 CPU tensors."""
    import torch

    try:
        twin = twin_of(model.to(device))
    except RuntimeError as error:
        if not _out_of_memory(error):
            raise
        raise WordfoilError(_FULL.format("the models")) from error

    def moved(value: Any) -> Any:
        return value.to(device) if torch.is_tensor(value) else value

    def forward(*inputs: Any, **options: Any) -> Any:
        options = {name: moved(value) for name, value in options.items()}
        with torch.autocast(device.type, torch.float16, enabled=half):
            output = type(twin).forward(twin, *map(moved, inputs), **options)
        tensors = {name: value for name, value in output.items() if torch.is_tensor(value)}
        return type(output)(**{name: value.float().cpu() for name, value in tensors.items()})

    twin.forward = forward
    return twin


def halving(compute: Callable[[Sequence[T]], Iterable[R]], batch: Sequence[T]) -> list[R]:
    """The results of ``compute`` for the batch, which is halved whenever GPU memory runs out."""
    try:
        return list(compute(batch))
    except RuntimeError as error:
        if not _out_of_memory(error):
            raise
        if len(batch) == 1:
            raise WordfoilError(_FULL.format("even one text")) from error
    # Not in the handler, where the traceback would keep the failed batch's tensors alive.
    middle = len(batch) // 2
    return halving(compute, batch[:middle]) + halving(compute, batch[middle:])


def in_batches(
    compute: Callable[[Sequence[T]], Iterable[R]], items: Sequence[T], size: int
) -> list[R]:
    """The results of ``compute`` for all items, in batches of at most ``size``."""
    batches = (items[start : start + size] for start in range(0, len(items), size))
    return [result for batch in batches for result in halving(compute, batch)]


def _out_of_memory(error: RuntimeError) -> bool:
    # CUDA has a type of its own for it, but MPS only says so.
    return "out of memory" in str(error).lower()
