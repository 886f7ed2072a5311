"""Games, in progress and finished: a row each, holding the puzzle and the play so far."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import (
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    false,
    func,
    select,
)

from webgame.engine.game import Result
from webgame.store.database import Transaction
from webgame.store.prepared import Prepared
from webgame.store.schema import matching, metadata, player_column

SOLO = "solo"

games = Table(
    "games",
    metadata,
    Column("id", Integer, primary_key=True),
    player_column(),
    Column("game", Text, nullable=False),
    Column("slot", Text, nullable=False),
    Column("started_at", Double, nullable=False),
    # The result, empty until the game is over. It comes before the state, so that SQLite can
    # list results without reading past a long state.
    Column("finished_at", Double),
    Column("variant", Text),
    Column("score", Integer),
    Column("won", Boolean),
    Column("helped", Boolean),
    Column("summary", Text),  # JSON
    Column("state", Text, nullable=False),  # JSON, which may be `packed`
    Column("clock_on_phone", Boolean, nullable=False, server_default=false()),
    Index("games_by_seat", "player_id", "game", "slot", "id"),  # by key; the name is stored
    Index("games_by_score", "player_id", "game", "variant", "score"),
    Index("games_by_finish", "player_id", "finished_at", "id"),
    Index("games_by_variant", "player_id", "game", "variant", "finished_at"),
    Index("games_by_slot", "slot", "game"),
    sqlite_autoincrement=True,  # an old tab must never name a new game by a reused id
)


class GameKey(NamedTuple):
    """A player has one game at a time for each key. The slot is solo, a day or a challenge."""

    player_id: str
    game: str
    slot: str = SOLO


class GameRow(NamedTuple):
    id: int
    key: GameKey
    state: str
    clock_on_phone: bool


_STORED = select(*games.c["id", "player_id", "game", "slot", "state", "clock_on_phone"])
_NEWEST = _STORED.where(*matching(games, *GameKey._fields)).order_by(games.c.id.desc()).limit(1)
_LATEST, _LATEST_LOCKED = Prepared(_NEWEST), Prepared(_NEWEST.with_for_update())
_BY_ID = _STORED.where(games.c.id == bindparam("id"))
_AMONG = _STORED.where(games.c.id.in_(bindparam("ids")))
_ADD = games.insert()
_UPDATE = Prepared(games.update().where(games.c.id == bindparam("game_id")))
_BEST_SCORES = Prepared(
    select(games.c.score)
    .where(*matching(games, "player_id", "game", "variant"))
    .order_by(games.c.score.desc())
    .limit(2)
)
_LAST_FINISHED = Prepared(
    select(games.c.finished_at, games.c.state)
    .where(*matching(games, "player_id", "game", "variant"))
    .order_by(games.c.finished_at.desc())
    .limit(bindparam("most"))
)


def latest(transaction: Transaction, key: GameKey, *, lock: bool = False) -> GameRow | None:
    rows = (_LATEST_LOCKED if lock else _LATEST).rows(transaction, **key._asdict())
    return _row(rows[0]) if rows else None


def before(transaction: Transaction, key: GameKey, game_id: int) -> GameRow | None:
    row = transaction.execute(_NEWEST.where(games.c.id < game_id), key._asdict()).first()
    return _row(row) if row else None


def by_id(transaction: Transaction, game_id: int) -> GameRow | None:
    row = transaction.execute(_BY_ID, {"id": game_id}).first()
    return _row(row) if row else None


def among(transaction: Transaction, game_ids: Collection[int]) -> list[GameRow]:
    return [_row(row) for row in transaction.execute(_AMONG, {"ids": list(game_ids)})]


def add(transaction: Transaction, key: GameKey, state: str, now: float) -> int:
    row = {**key._asdict(), "state": state, "started_at": now}
    made: Any = transaction.execute(_ADD, row).inserted_primary_key
    return int(made[0])


def save(transaction: Transaction, game_id: int, state: str) -> None:
    _UPDATE.rows(transaction, game_id=game_id, state=state)


def packed(state: str) -> str:
    """Deflated and in base64, if that is shorter. Finished games are most of a database."""
    return min(state, b64encode(zlib.compress(state.encode())).decode(), key=len)


def _unpacked(stored: str) -> str:
    return stored if stored.startswith("{") else zlib.decompress(b64decode(stored)).decode()


def place_clock(transaction: Transaction, game_id: int, *, on_phone: bool) -> None:
    _UPDATE.rows(transaction, game_id=game_id, clock_on_phone=on_phone)


def save_result(
    transaction: Transaction, game_id: int, result: Result, finished_at: float | None
) -> None:
    """Record a result; `finished_at` is None when an earlier one is only being amended."""
    values = {name: getattr(result, name) for name in ("variant", "score", "won", "helped")}
    values["summary"] = msgspec.json.encode(result.summary).decode()
    finish = {} if finished_at is None else {"finished_at": finished_at}
    _UPDATE.rows(transaction, game_id=game_id, **values, **finish)


def save_finish(transaction: Transaction, game_id: int, finished_at: float) -> None:
    """A game that is finished with no result is void, and is in no list."""
    _UPDATE.rows(transaction, game_id=game_id, finished_at=finished_at)


def remove_if_void(transaction: Transaction, game_id: int) -> None:
    """The game must be over."""
    transaction.execute(games.delete().where(games.c.id == game_id, games.c.summary.is_(None)))


def best_scores(transaction: Transaction, player_id: str, game: str, variant: str) -> list[int]:
    """The best and the next best, as far as there are any."""
    rows = _BEST_SCORES.rows(transaction, player_id=player_id, game=game, variant=variant)
    return [score for (score,) in rows]


def last_finished(
    transaction: Transaction, player_id: str, game: str, variant: str, most: int
) -> list[tuple[float, str]]:
    """A player's latest games of one variant, each with the time that it finished."""
    rows = _LAST_FINISHED.rows(
        transaction, player_id=player_id, game=game, variant=variant, most=most
    )
    return [(finished_at, _unpacked(state)) for finished_at, state in rows]


def move_to_slot(transaction: Transaction, game_id: int, slot: str) -> None:
    _UPDATE.rows(transaction, game_id=game_id, slot=slot)


def remove(transaction: Transaction, game_id: int) -> None:
    transaction.execute(games.delete().where(games.c.id == game_id))


def _row(row: Sequence[Any]) -> GameRow:
    game_id, player_id, name, slot, state, clock_on_phone = row
    return GameRow(game_id, GameKey(player_id, name, slot), _unpacked(state), bool(clock_on_phone))


def number(transaction: Transaction) -> int:
    return transaction.scalar(select(func.count()).select_from(games)) or 0
