"""The host's list of players."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Row, bindparam, func, select, union_all

from webgame.store import tallies
from webgame.store.database import Transaction
from webgame.store.evenings import placings
from webgame.store.games import games
from webgame.store.players import Player, players


class RosterLine(NamedTuple):
    id: str
    name: str | None
    games: int
    active_at: float
    animal: str | None = None


_FINISHES = union_all(
    *(
        select(func.max(table.c.finished_at).label("at"))
        .where(table.c.player_id == players.c.id)
        .correlate(players)
        for table in (games, placings)
    )
).subquery()
_LAST_FINISH = select(func.max(_FINISHES.c.at))
_ACTIVE_AT = func.coalesce(_LAST_FINISH.scalar_subquery(), players.c.created_at).label("active_at")
_HAS_NAME, _BY_NAME = players.c.name.is_not(None), func.lower(players.c.name)
_MEMBERS = select(players.c.id, players.c.name, _ACTIVE_AT, players.c.animal)
_NAMED = _MEMBERS.where(_HAS_NAME).order_by(_BY_NAME)
_GUESTS = _MEMBERS.where(~_HAS_NAME).order_by(_ACTIVE_AT.desc()).limit(bindparam("most"))
_MEMBER = _MEMBERS.where(players.c.id == bindparam("id"))
_BY_ACTIVITY = (
    select(*players.c[Player._fields]).where(_HAS_NAME).order_by(_ACTIVE_AT.desc(), _BY_NAME)
)


def members(transaction: Transaction, most_guests: int) -> list[RosterLine]:
    """Everyone with a name, then the latest guests."""
    named = transaction.execute(_NAMED).all()
    return _lines(transaction, [*named, *transaction.execute(_GUESTS, {"most": most_guests})])


def member(transaction: Transaction, player_id: str) -> RosterLine | None:
    row = transaction.execute(_MEMBER, {"id": player_id}).first()
    return _lines(transaction, [row])[0] if row else None


def named_by_activity(transaction: Transaction) -> list[Player]:
    """The most lately active first."""
    return [Player(*row) for row in transaction.execute(_BY_ACTIVITY)]


def _lines(transaction: Transaction, rows: Sequence[Row[*tuple[Any, ...]]]) -> list[RosterLine]:
    played = tallies.games_played(transaction, [row.id for row in rows])
    return [RosterLine(id_, name, played[id_], at, animal) for id_, name, at, animal in rows]
