"""A player's own games: those to carry on with, and those that are over."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from webgame.services import play
from webgame.services.household import days
from webgame.services.parlour import Parlour
from webgame.store import results
from webgame.store.results import GameRecord

PAGE = 25
_BATCH = 1000


class Page(NamedTuple):
    """A page is named by the game just before it, and the first by none."""

    records: list[GameRecord]
    is_first: bool = True
    newer: int | None = None
    older: int | None = None  # None if this is the last


def settled(
    parlour: Parlour, records: Iterable[GameRecord], grace: float = 0
) -> Iterator[GameRecord]:
    """The records as they are once any round whose time is up has been ended."""
    for record in records:
        stored = None if record.over else play.current(parlour, record.key, grace)
        if stored and stored.game.result():
            with parlour.database.read() as transaction:
                record = results.by_id(transaction, record.id) or record
        yield record


def to_resume(parlour: Parlour, player_id: str | None) -> list[GameRecord]:
    if not player_id:
        return []
    with parlour.database.read() as transaction:
        records = results.unfinished(transaction, player_id)
    return [
        record
        for record in settled(parlour, records)
        if not record.over and not days.is_yet_to_come(parlour, record.slot)
    ]


def catch_up(parlour: Parlour, player_id: str | None) -> None:
    """End the rounds that ran out while the player was away, so that they are counted."""
    to_resume(parlour, player_id)


def own(parlour: Parlour, player_id: str | None, game_id: int | None) -> GameRecord | None:
    with parlour.database.read() as transaction:
        record = results.by_id(transaction, game_id) if game_id else None
    return record if record and record.player_id == player_id else None


def finished(parlour: Parlour, player_id: str | None, game_id: int | None) -> GameRecord | None:
    record = own(parlour, player_id, game_id)
    return record if record and record.over else None


def page(parlour: Parlour, player_id: str | None, before: int | None) -> Page:
    if not player_id:
        return Page([])
    catch_up(parlour, player_id)
    mark = finished(parlour, player_id, before)
    with parlour.database.read() as transaction:
        records = results.finished_before(transaction, player_id, mark, PAGE + 1)
        later = results.finished_after(transaction, mark, PAGE) if mark else []
    return Page(
        records[:PAGE],
        is_first=mark is None,
        newer=later[-1].id if len(later) == PAGE else None,
        older=records[PAGE - 1].id if len(records) > PAGE else None,
    )


def everything(parlour: Parlour, player_id: str) -> Iterator[GameRecord]:
    """Newest first, in batches, so that a slow download holds neither memory nor a connection."""
    catch_up(parlour, player_id)
    mark = None
    while True:
        with parlour.database.read() as transaction:
            batch = results.finished_before(transaction, player_id, mark, _BATCH)
        if not batch:
            return
        yield from batch
        mark = batch[-1]
