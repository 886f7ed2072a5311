"""Putting a finished file in its place, so that being killed leaves nothing half made there."""

import errno
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO


def place(finished: Path, file: Path, stand_in: str) -> None:
    """Move a file over another. On the way to another disk, its name may begin with `stand_in`."""
    try:
        finished.replace(file)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        # Only a rename can replace a file at a stroke, and it needs a name on the same disk.
        named = file.with_name(f"{stand_in}{secrets.token_hex(4)}{finished.suffix}")
        try:
            if not _copied_unnamed(finished, named):
                with open(named, "xb", opener=_private) as copy:
                    _copy(finished, copy)
            named.replace(file)
        finally:
            named.unlink(missing_ok=True)
    _sync_folder(file.parent)


def _copied_unnamed(source: Path, name: Path) -> bool:
    """Linux can write a file first and name it afterwards, though not on a network share."""
    if not hasattr(os, "O_TMPFILE"):
        return False
    try:
        descriptor = os.open(name.parent, os.O_TMPFILE | os.O_WRONLY, 0o600)
        with os.fdopen(descriptor, "wb") as copy:
            _copy(source, copy)
            # Giving a descriptor makes this linkat, which follows /proc's link to the file.
            os.link(f"/proc/self/fd/{descriptor}", name, src_dir_fd=descriptor)
    except OSError:
        return False
    return True


def _copy(source: Path, copy: BinaryIO) -> None:
    with source.open("rb") as original:
        shutil.copyfileobj(original, copy)
    copy.flush()
    os.fsync(copy)


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _sync_folder(folder: Path) -> None:
    """Make a rename outlive a power cut, where the system allows it."""
    with suppress(OSError):  # Windows, and some network shares
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
