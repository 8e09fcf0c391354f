"""Asks glibc to waste less memory. Other C libraries are left to their own ways."""

import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE = 2 * 2**20


def economise() -> None:
    # With a heap for each thread, the 4 MiB that the loading thread frees would lie unused.
    _call("mallopt", _M_ARENA_MAX, 1)
    # By itself it would learn to keep the room that a whole sprite sheet took while it was cut up.
    _call("mallopt", _M_MMAP_THRESHOLD, _LARGE)
    _call("mallopt", _M_TRIM_THRESHOLD, _LARGE)


def trim() -> None:
    """Hand back what has been freed."""
    _call("malloc_trim", 0)


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            getattr(ctypes.CDLL(None), name)(*arguments)
