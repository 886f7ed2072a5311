"""Categories, and the files that some of them came from."""

from collections.abc import Collection, Iterator
from dataclasses import fields
from typing import Literal, NamedTuple

import msgspec
from sqlalchemy import JSON, Column, Integer, Table, Text, bindparam, cast, func, select

from webgame.engine.room.state import Preset
from webgame.engine.vowels.category import LABELS, Category, Difficulty, Region
from webgame.engine.vowels.rotation import ANSWERS_DECK
from webgame.store.database import Transaction
from webgame.store.prepared import Prepared
from webgame.store.schema import metadata, upsert
from webgame.store.seen import seen

# An upgrade may change a category only while it is still "shipped".
Origin = Literal["shipped", "host"]
# A deleted category keeps its row: it can be restored, and no upgrade brings it back.
Status = Literal["listed", "hidden", "deleted"]

CHILDREN = "Children"  # a theme

categories = Table(
    "categories",
    metadata,
    Column("id", Text, primary_key=True),
    Column("display", Text, nullable=False),
    Column("theme", Text),
    Column("difficulty", Text),
    Column("size", Integer, nullable=False),  # answers that can be dealt
    Column("origin", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("content", Text, nullable=False),
    Column("kind", Text),
    Column("region", Text),
)

category_files = Table(
    "category_files",
    metadata,
    Column("origin", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("digest", Text, nullable=False),
    Column("problem", Text),
    Column("holds", JSON, nullable=False),  # a digest by category id, as last read without fault
    Column("warnings", Text),  # one to a line, until the host has seen them
)


class Listing(NamedTuple):
    """A category without its answers."""

    id: str
    display: str
    theme: str | None
    difficulty: Difficulty | None
    size: int
    origin: Origin
    status: Status
    version: int
    kind: str | None
    region: Region | None


class StoredCategory(NamedTuple):
    listing: Listing
    category: Category


class FileRecord(NamedTuple):
    origin: Origin
    name: str
    digest: str
    problem: str | None
    holds: dict[str, str]
    warnings: str | None = None


_LISTINGS = select(*(categories.c[name] for name in Listing._fields))
_EVERY_LISTING = Prepared(_LISTINGS)
_LISTING = Prepared(_LISTINGS.where(categories.c.id == bindparam("id")))
_FIND = _LISTINGS.add_columns(categories.c.content).where(categories.c.id == bindparam("id"))
_IS_PLAYABLE = (categories.c.status == "listed") & (categories.c.size > 0)
_PLAYABLE_IDS = select(categories.c.id).where(_IS_PLAYABLE)
_EVERY_PLAYABLE_ID = Prepared(_PLAYABLE_IDS)
_FOR_CHILDREN = categories.c.theme == CHILDREN
_PLAYABLE = Prepared(_LISTINGS.where(_IS_PLAYABLE))
_PLAYABLE_FOR_CHILDREN = Prepared(_LISTINGS.where(_IS_PLAYABLE, _FOR_CHILDREN))
_FOR_GROWN_UPS = categories.c.theme.is_distinct_from(CHILDREN)
_EASY, _MEDIUM, _HARD = (categories.c.difficulty == each for each in ("easy", "medium", "hard"))
_IN_PRESET = {
    preset: Prepared(_PLAYABLE_IDS.where(suits | categories.c.difficulty.is_(None)))
    for preset, suits in {
        "family": _FOR_CHILDREN | _EASY,
        "mixed": _FOR_GROWN_UPS & (_EASY | _MEDIUM),
        "expert": _FOR_GROWN_UPS & (_MEDIUM | _HARD),
    }.items()
}
_SHIPPED = Prepared(
    select(cast(category_files.c.holds, Text)).where(category_files.c.origin == "shipped")
)
_CONTENT = Prepared(select(categories.c.content).where(categories.c.id == bindparam("id")))
_REPLACED = ("display", *LABELS, "size", "origin", "status", "content")
_PUT = upsert(
    categories,
    lambda new: {"version": categories.c.version + 1} | {name: new[name] for name in _REPLACED},
)
_FILES = select(category_files).where(category_files.c.origin == bindparam("origin"))
_PUT_FILE = upsert(
    category_files,
    lambda new: {name: new[name] for name in ("digest", "problem", "holds", "warnings")},
)
_PUT_PROBLEM = upsert(
    category_files, lambda new: {name: new[name] for name in ("digest", "problem", "warnings")}
)
_DECODER = msgspec.json.Decoder(Category)


def encode(category: Category) -> str:
    content = {field.name: getattr(category, field.name) for field in fields(category)}
    return msgspec.json.encode(content).decode()


def decode(content: str) -> Category:
    return _DECODER.decode(content)


def listings(transaction: Transaction) -> list[Listing]:
    return list(map(Listing._make, _EVERY_LISTING.rows(transaction)))


def listing(transaction: Transaction, category_id: str) -> Listing | None:
    return next(map(Listing._make, _LISTING.rows(transaction, id=category_id)), None)


def labels(transaction: Transaction, name: str) -> list[str]:
    column = categories.c[name]
    return list(transaction.scalars(select(column).where(column.is_not(None)).distinct()))


def find(transaction: Transaction, category_id: str) -> StoredCategory | None:
    """Takes any text: no id has a NUL, which PostgreSQL would refuse to look for."""
    row = None if "\0" in category_id else transaction.execute(_FIND, {"id": category_id}).first()
    return StoredCategory(Listing(*row[:-1]), decode(row.content)) if row else None


def undeleted(transaction: Transaction) -> Iterator[Category]:
    query = select(categories.c.content).where(categories.c.status != "deleted")
    return map(decode, transaction.scalars(query.order_by(categories.c.id)))


def playable(transaction: Transaction, *, for_children: bool) -> list[Listing]:
    """In order of id."""
    rows = (_PLAYABLE_FOR_CHILDREN if for_children else _PLAYABLE).rows(transaction)
    return sorted(map(Listing._make, rows))


def playable_ids(transaction: Transaction) -> list[str]:
    return sorted(row[0] for row in _EVERY_PLAYABLE_ID.rows(transaction))


def childrens_ids(transaction: Transaction) -> list[str]:
    return sorted(transaction.scalars(_PLAYABLE_IDS.where(_FOR_CHILDREN)).all())


def shipped_ids(transaction: Transaction) -> set[str]:
    """Whether or not the host has edited them since."""
    return {id_ for row in _SHIPPED.rows(transaction) for id_ in msgspec.json.decode(row[0])}


def preset_ids(transaction: Transaction, preset: Preset) -> list[str]:
    """A category with no difficulty is the host's own, and so suits any table of theirs."""
    return sorted(row[0] for row in _IN_PRESET[preset].rows(transaction))


def used_up_ids(transaction: Transaction, player_ids: Collection[str]) -> list[str]:
    """The shipped categories of which these players, between them, have met every answer.

    It goes by the count, which says nothing of a host's category: all its answers may be new.
    """
    met = select(func.count(seen.c.face.distinct())).where(
        seen.c.player_id.in_(player_ids), seen.c.deck == ANSWERS_DECK + categories.c.id
    )
    is_used_up = categories.c.size <= met.scalar_subquery()
    query = select(categories.c.id).where(categories.c.origin == "shipped", is_used_up)
    return list(transaction.scalars(query).all())


def get(transaction: Transaction, category_id: str) -> Category:
    content = _CONTENT.value(transaction, id=category_id)
    if content is None:
        raise KeyError(category_id)
    return decode(content)


def put(transaction: Transaction, category: Category, origin: Origin, status: Status) -> None:
    row = {
        **{name: getattr(category, name) for name in ("id", "display", *LABELS)},
        "size": len(category.dealable),
        "origin": origin,
        "status": status,
        "version": 1,
        "content": encode(category),
    }
    transaction.execute(_PUT(transaction), row)


def set_standing(
    transaction: Transaction, category_id: str, origin: Origin, status: Status
) -> None:
    """The version stays as it is, since it counts changes to the content."""
    transaction.execute(
        categories.update()
        .where(categories.c.id == category_id)
        .values(origin=origin, status=status)
    )


def remove(transaction: Transaction, category_id: str) -> None:
    transaction.execute(categories.delete().where(categories.c.id == category_id))


def file_records(transaction: Transaction, origin: Origin) -> list[FileRecord]:
    return [FileRecord(*row) for row in transaction.execute(_FILES, {"origin": origin})]


def put_file(
    transaction: Transaction,
    origin: Origin,
    name: str,
    digest: str,
    holds: dict[str, str],
    warnings: str | None = None,
) -> None:
    record = FileRecord(origin, name, digest, None, holds, warnings)
    transaction.execute(_PUT_FILE(transaction), record._asdict())


def put_file_problem(
    transaction: Transaction, origin: Origin, name: str, digest: str, problem: str
) -> None:
    record = FileRecord(origin, name, digest, problem, {})
    transaction.execute(_PUT_PROBLEM(transaction), record._asdict())


def remove_file_record(transaction: Transaction, record: FileRecord) -> None:
    transaction.execute(
        category_files.delete().where(
            category_files.c.origin == record.origin, category_files.c.name == record.name
        )
    )
