"""Returning to the operating system what a large job has finished with."""

import gc
from contextlib import suppress


def give_back() -> None:
    gc.collect()  # a drawn template is a cycle, and holds all that it was given
    with suppress(ImportError, OSError, AttributeError, TypeError):  # any C library but glibc
        import ctypes

        ctypes.CDLL(None).malloc_trim(0)
