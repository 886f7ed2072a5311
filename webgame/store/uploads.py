"""Uploaded files that wait for the host's yes. They are here so that any server can finish one."""

from base64 import b64decode, b64encode
from typing import NamedTuple

from sqlalchemy import Column, Double, Table, Text, func, select

from webgame.store.database import Transaction
from webgame.store.schema import metadata

uploads = Table(
    "uploads",
    metadata,
    Column("token", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("uploaded_at", Double, nullable=False),
    Column("content", Text, nullable=False),  # base 64
)


class Upload(NamedTuple):
    name: str
    data: bytes


def add(transaction: Transaction, token: str, upload: Upload, now: float) -> None:
    row = {"token": token, "name": upload.name, "content": b64encode(upload.data).decode()}
    transaction.execute(uploads.insert(), {**row, "uploaded_at": now})


def get(transaction: Transaction, token: str) -> Upload | None:
    row = transaction.execute(select(uploads).where(uploads.c.token == token)).first()
    return Upload(row.name, b64decode(row.content)) if row else None


def name(transaction: Transaction, token: str) -> str | None:
    return transaction.execute(select(uploads.c.name).where(uploads.c.token == token)).scalar()


def size(transaction: Transaction, token: str) -> int:
    """About how many bytes the file has."""
    query = select(func.length(uploads.c.content)).where(uploads.c.token == token)
    return (transaction.execute(query).scalar() or 0) * 3 // 4


def remove(transaction: Transaction, token: str) -> None:
    transaction.execute(uploads.delete().where(uploads.c.token == token))


def remove_older(transaction: Transaction, than: float) -> None:
    transaction.execute(uploads.delete().where(uploads.c.uploaded_at < than))


def keep_newest(transaction: Transaction, most: int) -> None:
    newest = select(uploads.c.token).order_by(uploads.c.uploaded_at.desc()).limit(most)
    transaction.execute(uploads.delete().where(uploads.c.token.not_in(newest.correlate(None))))
