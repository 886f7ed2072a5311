"""Uploading a category file: hold it, preview it, and store it once the host agrees."""

import hashlib
import secrets
from typing import NamedTuple, get_args

from webgame.content.category_files import Choices, Reading, read_categories
from webgame.content.text import printable
from webgame.engine.game import Refusal
from webgame.engine.vowels.asides import without_asides
from webgame.engine.vowels.clues import make_clue
from webgame.services.curation import importing
from webgame.services.curation.importing import Change, Effect
from webgame.services.parlour import Parlour
from webgame.store import uploads
from webgame.store.uploads import Upload

_MOST_HELD = 5
_ABANDONED_SECONDS = 3600
_LONGEST_NAME = 255
_SAMPLES = 3


class Gone(Exception):
    """The upload has been stored or cancelled, or has made way for later ones."""


class Preview(NamedTuple):
    changes: list[Change]  # those that replace something come first
    warnings: tuple[str, ...]
    stamp: str


def hold(parlour: Parlour, name: str, data: bytes) -> str:
    """Keep a file, and give the token by which to ask for it."""
    token = secrets.token_hex(12)
    upload = Upload(printable(name)[-_LONGEST_NAME:], data)
    with parlour.database.write(exclusive=True) as transaction:
        uploads.keep_newest(transaction, _MOST_HELD - 1)
        uploads.add(transaction, token, upload, parlour.clock())
    return token


def preview(parlour: Parlour, token: str, choices: Choices) -> Preview:
    """What storing the file would do. Raises Unreadable or Gone."""
    reading = _read(parlour, token, choices)
    with parlour.database.read() as transaction:
        changes = [importing.foresee(transaction, each) for each in reading.categories]
    in_order = sorted(changes, key=lambda change: get_args(Effect).index(change.effect))
    return Preview(in_order, reading.warnings, _stamp(changes))


def sample_clues(parlour: Parlour, change: Change) -> list[tuple[str, str]]:
    """A few clues with their answers. The first is among them, to show up a stray heading."""
    answers = list(change.category.dealable.values())
    spread = answers[:: max(1, len(answers) // _SAMPLES)][:_SAMPLES]
    return [(make_clue(without_asides(answer), parlour.rng, "tv"), answer) for answer in spread]


def store(parlour: Parlour, token: str, choices: Choices, stamp: str) -> list[Change]:
    """Do exactly what the preview with this stamp showed, or nothing."""
    reading = _read(parlour, token, choices)
    with parlour.database.write(exclusive=True) as transaction:
        changes = [importing.store(transaction, each) for each in reading.categories]
        if _stamp(changes) != stamp and any(each.effect != "unchanged" for each in changes):
            raise Refusal(
                "One of these categories changed after the preview, so nothing was stored. "
                "This is what the file would do now."
            )
        uploads.remove(transaction, token)
    return changes


def discard(parlour: Parlour, token: str) -> None:
    with parlour.database.write() as transaction:
        uploads.remove(transaction, printable(token))


def discard_abandoned(parlour: Parlour) -> None:
    """A file that was refused, or never agreed to, would otherwise swell every backup."""
    with parlour.database.write() as transaction:
        uploads.remove_older(transaction, than=parlour.clock() - _ABANDONED_SECONDS)


def _read(parlour: Parlour, token: str, choices: Choices) -> Reading:
    with parlour.database.read() as transaction:
        upload = uploads.get(transaction, printable(token))
    if upload is None:
        raise Gone
    return read_categories(upload.name, upload.data, choices)


def _stamp(changes: list[Change]) -> str:
    versions = [(each.category.id, each.before and each.before.version) for each in changes]
    return hashlib.sha256(repr(versions).encode()).hexdigest()
