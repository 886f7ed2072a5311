"""The host's list of players."""

from typing import Any, NamedTuple

from sqlalchemy import Row, bindparam, func, select, union_all

from webgame.store.database import Transaction
from webgame.store.evenings import placings
from webgame.store.games import games
from webgame.store.players import Player, players
from webgame.store.tallies import tallies


class RosterLine(NamedTuple):
    id: str
    name: str | None
    games: int
    active_at: float
    animal: str | None = None


_GAMES = select(func.sum(tallies.c.total)).where(
    tallies.c.player_id == players.c.id, tallies.c.name == "games"
)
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
_MEMBERS = select(
    players.c.id, players.c.name, _GAMES.scalar_subquery(), _ACTIVE_AT, players.c.animal
)
_NAMED = _MEMBERS.where(_HAS_NAME).order_by(_BY_NAME)
_GUESTS = _MEMBERS.where(~_HAS_NAME).order_by(_ACTIVE_AT.desc()).limit(bindparam("most"))
_MEMBER = _MEMBERS.where(players.c.id == bindparam("id"))
_BY_ACTIVITY = (
    select(*players.c[Player._fields]).where(_HAS_NAME).order_by(_ACTIVE_AT.desc(), _BY_NAME)
)


def named(transaction: Transaction) -> list[RosterLine]:
    return list(map(_line, transaction.execute(_NAMED)))


def latest_guests(transaction: Transaction, most: int) -> list[RosterLine]:
    return list(map(_line, transaction.execute(_GUESTS, {"most": most})))


def member(transaction: Transaction, player_id: str) -> RosterLine | None:
    row = transaction.execute(_MEMBER, {"id": player_id}).first()
    return _line(row) if row else None


def named_by_activity(transaction: Transaction) -> list[Player]:
    """The most lately active first."""
    return [Player(*row) for row in transaction.execute(_BY_ACTIVITY)]


def _line(row: Row[*tuple[Any, ...]]) -> RosterLine:
    line = RosterLine(*row)
    return line._replace(games=int(line.games or 0))
