"""Lists of games without their states, so that none of them can give a puzzle away."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Select, bindparam, func, select, true

from webgame.engine.game import Summary
from webgame.store import cursors
from webgame.store.cursors import Cursor
from webgame.store.database import Transaction
from webgame.store.games import SOLO, GameKey, games
from webgame.store.players import players
from webgame.store.schema import matching


class GameRecord(NamedTuple):
    """A game's place and result. The result is empty until it is over."""

    id: int
    player_id: str
    game: str
    slot: str
    started_at: float
    finished_at: float
    variant: str
    score: int
    won: bool | None
    helped: bool
    summary: Summary | None

    @property
    def key(self) -> GameKey:
        return GameKey(self.player_id, self.game, self.slot)

    @property
    def over(self) -> bool:
        return self.finished_at is not None


_RECORDS = select(*(games.c[name] for name in GameRecord._fields))
_RECORDED = _RECORDS.where(games.c.summary.is_not(None))  # a void game ends with no result
_OWN = _RECORDS.where(*matching(games, "player_id"))
_UNFINISHED = _OWN.where(games.c.finished_at.is_(None)).order_by(games.c.id.desc())
_IN_SLOTS = games.c.slot.in_(bindparam("slots"))
_ALL_IN_SLOTS = _RECORDS.where(_IN_SLOTS)
# Naming every game lets the database seek each key, where it would walk the player's history.
_OWN_IN_SLOTS = _OWN.where(games.c.game.in_(bindparam("names")), _IN_SLOTS)
_SUMMARY = msgspec.json.Decoder(Summary)


def by_id(transaction: Transaction, game_id: int) -> GameRecord | None:
    return next(iter(_list(transaction, _RECORDS.where(games.c.id == game_id))), None)


def unfinished(transaction: Transaction, player_id: str) -> list[GameRecord]:
    """Newest first."""
    return _list(transaction, _UNFINISHED, player_id=player_id)


def finished_before(
    transaction: Transaction, player_id: str, cursor: Cursor | None, most: int
) -> list[GameRecord]:
    own = _RECORDED.where(games.c.player_id == player_id)
    return _list(transaction, cursors.before(own, games, cursor).limit(most))


def finished_after(
    transaction: Transaction, player_id: str, cursor: Cursor, most: int
) -> list[GameRecord]:
    own = _RECORDED.where(games.c.player_id == player_id)
    return _list(transaction, cursors.after(own, games, cursor).limit(most))


def in_slots(transaction: Transaction, slots: Collection[str]) -> list[GameRecord]:
    """Everyone's games at some daily puzzles or challenges."""
    return _list(transaction, _ALL_IN_SLOTS, slots=list(slots))


def at_puzzle(transaction: Transaction, slot: str, game: str) -> list[GameRecord]:
    return _list(transaction, _RECORDS.where(games.c.slot == slot, games.c.game == game))


def own_in_slots(
    transaction: Transaction, player_id: str, names: Collection[str], slots: Collection[str]
) -> list[GameRecord]:
    values = {"player_id": player_id, "names": list(names), "slots": list(slots)}
    return _list(transaction, _OWN_IN_SLOTS, **values)


def contests(transaction: Transaction, player_id: str) -> list[GameRecord]:
    """Every daily puzzle and challenge that a player has begun."""
    return _list(transaction, _RECORDS.where(games.c.player_id == player_id, games.c.slot != SOLO))


def highest(
    transaction: Transaction, game: str, variant: str, most: int, *, contests: bool = False
) -> list[GameRecord]:
    """Each player's best score above nothing. Of equal ones, the earlier is first."""
    return _list(transaction, _highest(contests), game=game, variant=variant, most=most)


def wins_and_losses(transaction: Transaction, player_id: str, game: str) -> list[bool]:
    """The whole history, oldest first."""
    query = select(games.c.won).where(
        games.c.player_id == player_id, games.c.game == game, games.c.won.is_not(None)
    )
    return list(transaction.scalars(query.order_by(games.c.finished_at, games.c.id)))


def played_solo(transaction: Transaction, player_id: str, names: Sequence[str]) -> set[str]:
    """Those of some games that the player has ever begun on their own."""
    ids = transaction.execute(_latest_ids(tuple(names)), {"player_id": player_id}).one()
    return {name for game_id, name in zip(ids, names, strict=True) if game_id}


def _list(
    transaction: Transaction, query: Select[*tuple[Any, ...]], **values: object
) -> list[GameRecord]:
    rows = transaction.execute(query, values).all()
    return [GameRecord._make((*fields, _summary(summary))) for *fields, summary in rows]


def _summary(stored: str | None) -> Summary | None:
    return _SUMMARY.decode(stored) if stored else None


@cache
def _highest(contests: bool) -> Select[*tuple[Any, ...]]:
    own = games.alias()
    # A window function would need a newer SQLite than anything else does.
    best = (
        select(own.c.id)
        .where(own.c.player_id == players.c.id)
        .where(own.c.game == bindparam("game"), own.c.variant == bindparam("variant"))
        .where(true() if contests else own.c.slot == SOLO, own.c.score > 0)
        .order_by(own.c.score.desc(), own.c.id)
        .limit(1)
    )
    query = _RECORDS.where(games.c.id.in_(select(best.scalar_subquery()).select_from(players)))
    return query.order_by(games.c.score.desc(), games.c.id).limit(bindparam("most"))


@cache
def _latest_ids(names: tuple[str, ...]) -> Select[*tuple[Any, ...]]:
    """A seek for each game, where GROUP BY would walk the player's whole history."""
    latest = select(func.max(games.c.id)).where(
        games.c.player_id == bindparam("player_id"), games.c.slot == SOLO
    )
    return select(*(latest.where(games.c.game == name).scalar_subquery() for name in names))
