"""Where the `webgame` command starts."""

import os
import sys
from contextlib import suppress

# glibc gives each of the server's threads a heap and a cache of freed blocks, and they keep
# whatever they once needed. docs/performance.md has what this is worth.
_TUNABLES = "glibc.malloc.arena_max=1:glibc.malloc.tcache_count=0"
_IS_TUNED = "WORD_PARLOUR_TUNED"  # glibc hides its own variable from a privileged program


def run() -> None:
    if sys.argv[1:2] == ["serve"] and sys.platform == "linux" and _IS_TUNED not in os.environ:
        _start_again_tuned()
    from webgame.cli import main  # only now, or starting again would import it twice

    main(prog_name="webgame")


def _start_again_tuned() -> None:
    """glibc reads its settings only as a program starts. The host's own come last, and win."""
    tunables = ":".join(filter(None, [_TUNABLES, os.environ.get("GLIBC_TUNABLES")]))
    environment = {**os.environ, "GLIBC_TUNABLES": tunables, _IS_TUNED: "1"}
    with suppress(OSError):
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], environment)


if __name__ == "__main__":
    run()
