"""Giving the memory of large pictures back to the system."""

import ctypes
import platform

_M_MMAP_THRESHOLD = -3  # from malloc.h
_LARGE = 1 << 20  # bytes


def keep_large_pictures_off_the_heap() -> None:
    """Windows and macOS do so by themselves. In glibc's heap they would leave some 50 MB of holes."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE)
