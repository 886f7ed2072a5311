"""What the server asks of the operating system. docs/performance.md has what it is worth."""

import os
from contextlib import suppress


def keep_to_one_core() -> None:
    """Python runs one thread at a time, and passing that turn from core to core is slow."""
    with suppress(AttributeError, OSError):  # only Linux offers this
        # The last, because a NAS with cores of two sizes numbers the larger ones last.
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
