"""Answers and refused words that players have asked the host to look at."""

from typing import Literal, NamedTuple

from sqlalchemy import JSON, Column, Double, Integer, Table, Text, func, select

from webgame.store.database import Transaction
from webgame.store.schema import matching, metadata, upsert

Kind = Literal["answer", "word"]

flags = Table(
    "flags",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("category_id", Text, primary_key=True),  # empty for a word
    Column("text", Text, primary_key=True),
    Column("times", Integer, nullable=False),
    Column("flagged_at", Double, nullable=False),
    Column("typed", JSON),
)


class Subject(NamedTuple):
    kind: Kind
    category_id: str
    text: str


class Flag(NamedTuple):
    subject: Subject
    times: int
    flagged_at: float
    typed: tuple[str, ...] = ()  # what players gave for this answer, and were told was wrong


_PUT = upsert(flags, lambda new: {name: new[name] for name in ("times", "flagged_at", "typed")})
_FIND = select(flags).where(*matching(flags, *Subject._fields))
_REMOVE = flags.delete().where(*matching(flags, *Subject._fields))


def find(transaction: Transaction, subject: Subject) -> Flag | None:
    row = transaction.execute(_FIND, subject._asdict()).first()
    return _flag(*row) if row else None


def put(transaction: Transaction, flag: Flag) -> None:
    row = {"times": flag.times, "flagged_at": flag.flagged_at, "typed": flag.typed}
    transaction.execute(_PUT(transaction), flag.subject._asdict() | row)


def count(transaction: Transaction, subject: Subject, now: float) -> None:
    flag = find(transaction, subject) or Flag(subject, 0, now)
    put(transaction, flag._replace(times=flag.times + 1, flagged_at=now))


def keep_newest(transaction: Transaction, most: int) -> None:
    dates = select(flags.c.flagged_at).order_by(flags.c.flagged_at.desc())
    too_old = dates.offset(most).limit(1).correlate(None).scalar_subquery()
    transaction.execute(flags.delete().where(flags.c.flagged_at <= too_old))


def waiting(transaction: Transaction) -> list[Flag]:
    """The most often flagged first."""
    query = select(flags).order_by(flags.c.times.desc(), flags.c.flagged_at.desc())
    return [_flag(*row) for row in transaction.execute(query)]


def number_waiting(transaction: Transaction) -> int:
    return transaction.scalar(select(func.count()).select_from(flags)) or 0


def remove(transaction: Transaction, subjects: list[Subject]) -> None:
    if subjects:
        transaction.execute(_REMOVE, [subject._asdict() for subject in subjects])


def _flag(
    kind: Kind, category_id: str, text: str, times: int, flagged_at: float, typed: list[str] | None
) -> Flag:
    return Flag(Subject(kind, category_id, text), times, flagged_at, tuple(typed or ()))
