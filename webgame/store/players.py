"""Players and their preferences."""

from collections.abc import Collection, Set
from typing import Literal, NamedTuple

from sqlalchemy import Boolean, Column, Double, Table, Text, bindparam, false, func, select

from webgame.store.database import Transaction
from webgame.store.prepared import Prepared
from webgame.store.schema import matching, metadata, player_column, upsert

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("created_at", Double, nullable=False),
    Column("animal", Text),
    Column("level", Text, nullable=False, server_default="casual"),
    Column("locked", Boolean, nullable=False, server_default=false()),
    Column("large_print", Boolean, nullable=False, server_default=false()),
)

preferences = Table(
    "preferences",
    metadata,
    player_column(primary_key=True),
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)


Level = Literal["child", "casual", "quizzer"]


class Player(NamedTuple):
    id: str
    name: str | None = None  # None is a guest
    animal: str | None = None
    level: Level = "casual"
    locked: bool = False  # at Child, by the host
    large_print: bool = False

    @property
    def is_child(self) -> bool:
        return self.level == "child"


_PLAYERS = select(*players.c[Player._fields])
_CHOSEN = Player._fields[1:]
_GET = Prepared(_PLAYERS.where(*matching(players, "id")))
_UNNAMED = players.c.name.is_(None)
_NAMED = _PLAYERS.where(~_UNNAMED)
_AMONG = _PLAYERS.where(players.c.id.in_(bindparam("ids")))
_ADD = Prepared(upsert(players))
# A weak lock, so that it does not hold up rows that only refer to the player.
_LOCK = Prepared(
    select(players.c.id).where(*matching(players, "id")).with_for_update(key_share=True)
)
_GET_PREFERENCE = Prepared(
    select(preferences.c.value).where(*matching(preferences, "player_id", "name"))
)
_PUT_PREFERENCE = upsert(preferences, lambda new: {"value": new.value})


def claim(transaction: Transaction, player_id: str, now: float) -> None:
    """Add the player if they are new, and lock them until the transaction ends."""
    _ADD.rows(transaction, id=player_id, created_at=now)
    _LOCK.rows(transaction, id=player_id)


def get(transaction: Transaction, player_id: str | None) -> Player:
    """Someone who has no row yet has the defaults."""
    rows = _GET.rows(transaction, id=player_id) if player_id else ()
    return Player(*rows[0]) if rows else Player(player_id or "")


def among(transaction: Transaction, player_ids: Collection[str]) -> dict[str, Player]:
    rows = transaction.execute(_AMONG, {"ids": list(player_ids)})
    return {row.id: Player(*row) for row in rows}


def named(transaction: Transaction) -> list[Player]:
    return [Player(*row) for row in transaction.execute(_NAMED)]


def change(transaction: Transaction, player_id: str, **values: object) -> None:
    transaction.execute(players.update().where(players.c.id == player_id).values(**values))


def put(transaction: Transaction, player: Player) -> None:
    change(transaction, player.id, **{field: getattr(player, field) for field in _CHOSEN})


def remove(transaction: Transaction, player_id: str) -> None:
    transaction.execute(players.delete().where(players.c.id == player_id))


def guests(transaction: Transaction, made_before: float) -> set[str]:
    query = select(players.c.id).where(_UNNAMED, players.c.created_at < made_before)
    return set(transaction.scalars(query))


def remove_guests(transaction: Transaction, ids: Set[str]) -> None:
    """Their games go with them. One who has just been given a name is spared."""
    if ids:
        statement = players.delete().where(_UNNAMED, players.c.id == bindparam("player"))
        transaction.execute(statement, [{"player": each} for each in sorted(ids)])


def preference(transaction: Transaction, player_id: str, name: str) -> str | None:
    value: str | None = _GET_PREFERENCE.value(transaction, player_id=player_id, name=name)
    return value


def put_preference(transaction: Transaction, player_id: str, name: str, value: str) -> None:
    row = {"player_id": player_id, "name": name, "value": value}
    transaction.execute(_PUT_PREFERENCE(transaction), row)


def number(transaction: Transaction) -> int:
    return transaction.scalar(select(func.count()).select_from(players)) or 0
