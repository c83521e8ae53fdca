"""Tuning glibc's allocator to the way in which models use memory. Elsewhere it does nothing."""

import ctypes
import os
import platform
from functools import cache
from time import monotonic

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
#: The largest block that glibc learns to reuse when it is left alone.
_REUSED_BYTES = 32 * 2**20
# What is handed back must be paged in again, which would cost a short text a few percent.
_SECONDS_BETWEEN_RETURNS = 3

_last_return = 0.0


def return_freed() -> None:
    """Give the system the memory that batches of varying sizes leave free in the heap."""
    global _last_return
    if (glibc := _glibc()) and monotonic() > _last_return + _SECONDS_BETWEEN_RETURNS:
        glibc.malloc_trim(0)
        _last_return = monotonic()


def reuse_freed() -> None:
    """Make malloc keep freed memory on a Dask worker, where each pass would page it in again."""
    if (glibc := _glibc()) and os.environ.get("MALLOC_TRIM_THRESHOLD_") == "65536":
        glibc.mallopt(_M_MMAP_THRESHOLD, _REUSED_BYTES)
        glibc.mallopt(_M_TRIM_THRESHOLD, 2 * _REUSED_BYTES)


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
