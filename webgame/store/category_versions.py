"""Each change to a category, with whatever it displaced."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import msgspec
from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text, exists, func, select

from webgame.engine.vowels.category import Category
from webgame.store import categories
from webgame.store.categories import Origin, Status
from webgame.store.database import Transaction
from webgame.store.flags import Flag
from webgame.store.schema import metadata

Action = Literal[
    "created",
    "edited",
    "renamed",
    "hidden",
    "unhidden",
    "deleted",
    "restored",
    "imported",
    "replaced",
    "extended",
    "accepted",
    "removed",
    "reverted",
    "reset",
    "undone",
    "set",
    "revised",
    "withdrawn",
]

versions = Table(
    "category_versions",
    metadata,
    Column("id", Integer, primary_key=True),  # gives their order, whatever the clock says
    Column("token", Text, nullable=False),  # shared by all that one file changed
    Column("category_id", Text, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("action", Text, nullable=False),
    Column("title", Text, nullable=False),  # as the change left it
    Column("detail", Text, nullable=False),  # a file or a setter, an answer or a former title
    Column("standing", Boolean, nullable=False),  # neither undone nor an undoing
    Column("unseen", Boolean, nullable=False),  # the host has yet to be told
    Column("origin", Text),
    Column("status", Text),
    Column("content", Text),
    Column("flags", Text, nullable=False),
    Index("category_versions_by_token", "token"),
    Index("category_versions_by_category", "category_id", "id"),
)


class Event(NamedTuple):
    token: str
    category_id: str
    made_at: float
    action: Action
    title: str
    detail: str
    standing: bool
    unseen: bool


class Displaced(NamedTuple):
    origin: Origin | None = None  # None, like the status, if there was no such category
    status: Status | None = None
    category: Category | None = None  # None if the change left its content alone
    flags: Sequence[Flag] = ()  # those that the change settled


class HistoryEntry(NamedTuple):
    event: Event
    is_latest: bool  # no later change to its category is standing

    @property
    def can_be_undone(self) -> bool:
        return self.event.standing and self.is_latest


_LATER = versions.alias()
_OVERTAKEN = exists().where(
    _LATER.c.category_id == versions.c.category_id, _LATER.c.id > versions.c.id, _LATER.c.standing
)
_ENTRIES = select(*(versions.c[name] for name in Event._fields), ~_OVERTAKEN)
_NEWEST_FIRST = versions.c.id.desc()


def add(transaction: Transaction, event: Event, displaced: Displaced) -> None:
    row = {
        "origin": displaced.origin,
        "status": displaced.status,
        "content": displaced.category and categories.encode(displaced.category),
        "flags": msgspec.json.encode(displaced.flags).decode(),
    }
    transaction.execute(versions.insert(), event._asdict() | row)


def entries(transaction: Transaction, token: str) -> list[HistoryEntry]:
    query = _ENTRIES.where(versions.c.token == token).order_by(versions.c.id)
    return [HistoryEntry(Event(*row[:-1]), bool(row[-1])) for row in transaction.execute(query)]


def entries_for(
    transaction: Transaction, category_id: str, skip: int, most: int
) -> list[tuple[HistoryEntry, Category | None]]:
    """Each with the content that it displaced, if any."""
    query = _ENTRIES.add_columns(versions.c.content).where(versions.c.category_id == category_id)
    rows = transaction.execute(query.order_by(_NEWEST_FIRST).offset(skip).limit(most))
    return [
        (HistoryEntry(Event(*event), bool(latest)), categories.decode(content) if content else None)
        for *event, latest, content in rows
    ]


def newest_tokens(transaction: Transaction, skip: int, most: int) -> list[str]:
    query = select(versions.c.token).where(versions.c.action != "undone").group_by(versions.c.token)
    newest_first = query.order_by(func.max(versions.c.id).desc())
    return list(transaction.scalars(newest_first.offset(skip).limit(most)))


def unseen_tokens(transaction: Transaction) -> list[str]:
    query = select(versions.c.token).where(versions.c.unseen).order_by(_NEWEST_FIRST)
    return list(dict.fromkeys(transaction.scalars(query)))


def displaced(transaction: Transaction, token: str, category_id: str) -> Displaced:
    query = select(versions).where(versions.c.token == token, versions.c.category_id == category_id)
    if (row := transaction.execute(query).first()) is None:
        return Displaced()
    category = categories.decode(row.content) if row.content else None
    settled = msgspec.json.decode(row.flags, type=list[Flag])
    return Displaced(row.origin, row.status, category, settled)


def status_before_deletion(transaction: Transaction, category_id: str) -> Status | None:
    query = select(versions.c.status).where(
        versions.c.category_id == category_id, versions.c.status != "deleted"
    )
    status: Status | None = transaction.scalar(query.order_by(_NEWEST_FIRST).limit(1))
    return status


def ids_with_earlier_content(transaction: Transaction) -> set[str]:
    query = select(versions.c.category_id).where(versions.c.content.is_not(None))
    return set(transaction.scalars(query))


def mark_undone(transaction: Transaction, token: str, category_id: str) -> None:
    its_row = (versions.c.token == token) & (versions.c.category_id == category_id)
    transaction.execute(versions.update().where(its_row).values(standing=False))


def mark_seen(transaction: Transaction, token: str) -> None:
    transaction.execute(versions.update().where(versions.c.token == token).values(unseen=False))
