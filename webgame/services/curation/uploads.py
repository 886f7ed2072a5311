"""Uploading a category file: hold it, preview it, and store it once the host agrees."""

import re
import secrets
import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from webgame.content.category_files import FileChoices, FileReading, Unreadable, read_categories
from webgame.content.text import printable
from webgame.engine.game import Refusal
from webgame.engine.vowels.asides import without_asides
from webgame.engine.vowels.category import Category
from webgame.engine.vowels.clues import is_dealable, make_clue
from webgame.services.curation import imports
from webgame.services.curation.imports import Change, Decisions
from webgame.services.parlour import Parlour
from webgame.store import uploads
from webgame.store.database import Database
from webgame.store.uploads import Upload

_MOST_HELD = 5
_ABANDONED_SECONDS = 3600
_LONGEST_NAME = 255
_SAMPLES = 3
_QUICK_BYTES = 200_000  # a larger file is read only in the way that is asked for
_MOST_UNUSUAL = 1_000
_UNUSUAL = re.compile(r"[^ -~‘’“”–—…]")

_reading = threading.Lock()  # a reload must wait for the first reading, not start a second


class Gone(Exception):
    """The upload has been stored or cancelled, or has made way for later ones."""


class Preview(NamedTuple):
    reading: FileReading
    changes: list[Change]  # those that meet a stored category come first
    stamp: str


class Sketch(NamedTuple):
    """One way to read a file, and what it gives if that is quick to find."""

    choices: FileChoices
    categories: tuple[Category, ...] = ()


class Unusual(NamedTuple):
    """What a wrong encoding would spoil."""

    letters: list[str]
    texts: list[str]
    total: int


def hold(parlour: Parlour, name: str, data: bytes) -> str:
    """Keep a file, and give the token by which to ask for it."""
    token = secrets.token_hex(12)
    upload = Upload(printable(name)[-_LONGEST_NAME:], data)
    with parlour.database.write(exclusive=True) as transaction:
        uploads.keep_newest(transaction, _MOST_HELD - 1)
        uploads.add(transaction, token, upload, parlour.clock())
    return token


def preview(parlour: Parlour, token: str, choices: FileChoices) -> Preview:
    """What storing the file would do. Raises Unreadable or Gone."""
    reading = _read(parlour, token, choices)
    with parlour.database.read() as transaction:
        changes = imports.plan(transaction, reading.categories, {}, reading.blanks)
    in_order = sorted(changes, key=lambda each: (not each.clash, each.effect == "unchanged"))
    return Preview(reading, in_order, imports.stamp(changes))


def sketches(
    parlour: Parlour, token: str, likely: Sequence[FileChoices], besides: Sequence[Category] = ()
) -> list[Sketch]:
    """The likely readings, without those that fail or only repeat another."""
    with parlour.database.read() as transaction:
        if likely and uploads.size(transaction, printable(token)) > _QUICK_BYTES:
            return list(map(Sketch, likely))
    found, seen = [], [_outline(besides)]
    for choices in likely:
        with suppress(Unreadable):
            categories = _read(parlour, token, choices).categories
            if (outline := _outline(categories)) not in seen:
                seen.append(outline)
                found.append(Sketch(choices, categories))
    return found


def _outline(categories: Sequence[Category]) -> list[tuple[str, tuple[str, ...]]]:
    return [(each.display, each.answers) for each in categories]


def sample_clues(parlour: Parlour, category: Category) -> list[tuple[str, str]]:
    """A few clues with their answers. The first is among them, to show up a stray heading."""
    answers = list(filter(is_dealable, category.answers[:500]))
    spread = answers[:: max(1, len(answers) // _SAMPLES)][:_SAMPLES]
    return [(make_clue(without_asides(answer), parlour.rng, "tv"), answer) for answer in spread]


def unusual(categories: Iterable[Category]) -> Unusual:
    """Every title and answer with an unusual letter; past a thousand, those with a new one."""
    letters: set[str] = set()
    texts, total = [], 0
    for text in (text for each in categories for text in (each.display, *each.answers)):
        if own := set(_UNUSUAL.findall(text)):
            total += 1
            if total <= _MOST_UNUSUAL or not own <= letters:
                texts.append(text)
            letters |= own
    return Unusual(sorted(letters), texts, total)


def store(
    parlour: Parlour, token: str, choices: FileChoices, stamp: str, decisions: Decisions
) -> tuple[list[Change], str | None]:
    """Do what the preview with this stamp showed, or nothing. Gives the token that undoes it."""
    reading = _read(parlour, token, choices)
    with parlour.database.write(exclusive=True) as transaction:
        if (name := uploads.name(transaction, printable(token))) is None:
            raise Gone
        changes = imports.plan(transaction, reading.categories, decisions, reading.blanks)
        if imports.stamp(changes) != stamp and any(e.effect != "unchanged" for e in changes):
            raise Refusal(
                "One of these categories changed after the preview, so nothing was stored. "
                "This is what the file would do now."
            )
        undo = imports.carry_out(transaction, changes, name, parlour.clock())
        uploads.remove(transaction, printable(token))
    _outcome.cache_clear()
    return changes, undo


def discard(parlour: Parlour, token: str) -> None:
    with parlour.database.write() as transaction:
        uploads.remove(transaction, printable(token))
    _outcome.cache_clear()


def discard_abandoned(parlour: Parlour) -> None:
    """A file that was refused, or never agreed to, would otherwise swell every backup."""
    with parlour.database.write() as transaction:
        uploads.remove_older(transaction, than=parlour.clock() - _ABANDONED_SECONDS)
    _outcome.cache_clear()


def _read(parlour: Parlour, token: str, choices: FileChoices) -> FileReading:
    with parlour.database.read() as transaction:
        if uploads.name(transaction, printable(token)) is None:
            raise Gone  # another server may have stored it
    with _reading:
        outcome = _outcome(parlour.database, token, choices)
    if isinstance(outcome, Unreadable):
        raise replace(outcome)
    return outcome


@lru_cache(maxsize=1)
def _outcome(database: Database, token: str, choices: FileChoices) -> FileReading | Unreadable:
    """The latest is kept, as a large file's preview, reloads and storing all need it."""
    with database.read() as transaction:
        upload = uploads.get(transaction, printable(token))
    if upload is None:
        raise Gone
    try:
        return read_categories(upload.name, upload.data, choices)
    except Unreadable as refusal:
        return replace(refusal)  # without its traceback, which holds all that was read
