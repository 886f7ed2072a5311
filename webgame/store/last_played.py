"""Which of some games a player began last."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from sqlalchemy import Select, bindparam, func, select

from webgame.store.database import Transaction
from webgame.store.games import SOLO, games


def latest_first(transaction: Transaction, player_id: str, names: Sequence[str]) -> list[str]:
    """Those that the player has played solo."""
    ids = transaction.execute(_latest_ids(tuple(names)), {"player_id": player_id}).one()
    played = [(game_id, name) for game_id, name in zip(ids, names, strict=True) if game_id]
    return [name for _, name in sorted(played, reverse=True)]


@cache
def _latest_ids(names: tuple[str, ...]) -> Select[*tuple[Any, ...]]:
    """A seek for each game, where GROUP BY would walk the player's whole history."""
    latest = select(func.max(games.c.id)).where(
        games.c.player_id == bindparam("player_id"), games.c.slot == SOLO
    )
    return select(*(latest.where(games.c.game == name).scalar_subquery() for name in names))
