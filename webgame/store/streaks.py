"""Runs of wins and of days, kept up as games finish."""

from typing import Literal, NamedTuple

from sqlalchemy import Column, Integer, Table, Text, select

from webgame.store.database import Transaction
from webgame.store.prepared import Prepared
from webgame.store.schema import matching, metadata, player_column, upsert

Kind = Literal["wins", "days"]

streaks = Table(
    "streaks",
    metadata,
    player_column(primary_key=True),
    Column("game", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("length", Integer, nullable=False),
    Column("best", Integer, nullable=False),
    Column("last_day", Integer, nullable=False),
)


class Streak(NamedTuple):
    length: int = 0
    best: int = 0
    last_day: int = 0  # of a run of days, as an ordinal


_STREAKS = select(streaks.c.game, *(streaks.c[name] for name in Streak._fields))
_PUT = Prepared(upsert(streaks, lambda new: {name: new[name] for name in Streak._fields}))
_BEGIN = Prepared(upsert(streaks))
_OF_KIND = Prepared(_STREAKS.where(*matching(streaks, "player_id", "kind")))
_ONE = _STREAKS.where(*matching(streaks, "player_id", "game", "kind"))
_GET, _LOCK = Prepared(_ONE), Prepared(_ONE.with_for_update())


def of_kind(transaction: Transaction, player_id: str, kind: Kind) -> dict[str, Streak]:
    """By game."""
    rows = _OF_KIND.rows(transaction, player_id=player_id, kind=kind)
    return {game: Streak(*rest) for game, *rest in rows}


def get(transaction: Transaction, player_id: str, game: str, kind: Kind) -> Streak:
    rows = _GET.rows(transaction, player_id=player_id, game=game, kind=kind)
    return Streak(*rows[0][1:]) if rows else Streak()


def claim(transaction: Transaction, player_id: str, game: str, kind: Kind) -> Streak:
    """A streak as it stands, locked until the transaction ends."""
    key = {"player_id": player_id, "game": game, "kind": kind}
    _BEGIN.rows(transaction, **key, **Streak()._asdict())
    _, *rest = _LOCK.rows(transaction, **key)[0]
    return Streak(*rest)


def put(transaction: Transaction, player_id: str, game: str, kind: Kind, streak: Streak) -> None:
    key = {"player_id": player_id, "game": game, "kind": kind}
    _PUT.rows(transaction, **key, **streak._asdict())
