"""Running totals for each player, so that statistics never have to read the whole history."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from sqlalchemy import BigInteger, Column, Table, Text, select

from webgame.store.database import Transaction
from webgame.store.prepared import Prepared
from webgame.store.schema import matching, metadata, player_column, upsert

tallies = Table(
    "tallies",
    metadata,
    player_column(primary_key=True),
    Column("game", Text, primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("total", BigInteger, nullable=False),
)

Totals = dict[str, dict[str, Counter[str]]]  # by game, variant and name

_ADD = Prepared(upsert(tallies, lambda new: {"total": tallies.c.total + new.total}))
_OF_GAME = Prepared(
    select(tallies.c.variant, tallies.c.name, tallies.c.total).where(
        *matching(tallies, "player_id", "game")
    )
)
_OF_PLAYER = Prepared(
    select(*tallies.c["game", "variant", "name", "total"]).where(*matching(tallies, "player_id"))
)


def add(
    transaction: Transaction, player_id: str, game: str, variant: str, amounts: Mapping[str, int]
) -> None:
    key = {"player_id": player_id, "game": game, "variant": variant}
    for name in sorted(amounts):
        _ADD.rows(transaction, **key, name=name, total=amounts[name])


def of_game(transaction: Transaction, player_id: str, game: str) -> dict[str, Counter[str]]:
    """By variant."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for variant, name, total in _OF_GAME.rows(transaction, player_id=player_id, game=game):
        totals[variant][name] = total
    return totals


def of_player(transaction: Transaction, player_id: str) -> Totals:
    totals: Totals = defaultdict(lambda: defaultdict(Counter))
    for game, variant, name, total in _OF_PLAYER.rows(transaction, player_id=player_id):
        totals[game][variant][name] = total
    return totals
