"""Giving the memory of large pictures back to the system."""

import ctypes
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from malloc.h
_LEAST, _MOST = 1 << 20, 32 << 20  # bytes


def keep_large_pictures_off_the_heap(screen: tuple[int, int]) -> None:
    """In glibc's heap they would leave some 40 MB of holes at full HD.

    Large is a sixth of the screen. What an animation makes in every frame is smaller, and reuses the heap.
    """
    if platform.libc_ver()[0] == "glibc":
        libc, large = ctypes.CDLL(None), min(max(4 * screen[0] * screen[1] // 6, _LEAST), _MOST)
        libc.mallopt(_M_MMAP_THRESHOLD, large)
        libc.mallopt(_M_TRIM_THRESHOLD, 2 * large)
