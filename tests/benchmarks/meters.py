"""Time and memory, on every system."""

import ctypes
import os
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median

import pygame

# CPU time ignores other programs, but Windows counts it in steps as long as a whole frame.
clock = time.perf_counter if sys.platform == "win32" else time.process_time


class BlitMeter:
    """Measures the unit of the frames' aims: an opaque full-screen blit, made after every twentieth frame."""

    def __init__(self, size):
        self.picture = pygame.Surface(size)
        self.picture.fill("darkgreen")
        self.screen, self.frames, self.costs = self.picture.copy(), 0, []

    def after_frame(self):
        self.frames += 1
        if self.frames % 20 == 0:
            start = clock()
            self.screen.blit(self.picture)
            self.costs.append(clock() - start)

    @property
    def seconds(self):
        return median(self.costs)


def afresh(part, *arguments):
    """In a process of its own, so that no part finds the caches that another has filled."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(part, *arguments).result()


def resident_megabytes():
    if sys.platform == "win32":
        return _working_set() / 1e6
    if (pages := Path("/proc/self/statm")).exists():
        return int(pages.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) * 1024 / 1e6


def _working_set():
    class Counters(ctypes.Structure):
        """PROCESS_MEMORY_COUNTERS. Its second size is the working set."""

        _fields_ = (("length", ctypes.c_uint32), ("faults", ctypes.c_uint32), ("sizes", ctypes.c_size_t * 8))

    counters, this_process = Counters(), ctypes.c_void_p(-1)
    read = ctypes.windll.psapi.GetProcessMemoryInfo
    if not read(this_process, ctypes.byref(counters), ctypes.sizeof(counters)):
        raise ctypes.WinError()
    return counters.sizes[1]
