"""Running totals for each player, so that statistics never have to read the whole history."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

from sqlalchemy import CTE, BigInteger, Column, Table, Text, bindparam, func, select

from webgame.store.database import Transaction
from webgame.store.players import players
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


def _longer_keys(keys: CTE, column: Column[str]) -> CTE:
    """Each beginning of a key, with each value that follows it. It seeks from one to the next."""
    names = keys.c.keys()
    least = select(func.min(column))
    first = least.where(*(tallies.c[name] == keys.c[name] for name in names))
    found = select(keys, first.scalar_subquery().label(column.name)).cte(recursive=True)
    last = found.c[column.name]
    following = least.where(*(tallies.c[name] == found.c[name] for name in names), column > last)
    step = select(*(found.c[name] for name in names), following.scalar_subquery())
    return found.union_all(step.where(last.is_not(None)))


# A player has two totals for each category that they have met, which a plain SUM would walk.
_WANTED = select(players.c.id.label("player_id")).where(players.c.id.in_(bindparam("ids"))).cte()
_VARIANTS = _longer_keys(_longer_keys(_WANTED, tallies.c.game), tallies.c.variant)
_GAMES_IN_VARIANT = select(tallies.c.total).where(
    *(tallies.c[each.name] == each for each in _VARIANTS.c), tallies.c.name == "games"
)
_GAMES = select(_VARIANTS.c.player_id, func.sum(_GAMES_IN_VARIANT.scalar_subquery())).group_by(
    _VARIANTS.c.player_id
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


def games_played(transaction: Transaction, player_ids: Collection[str]) -> Counter[str]:
    """By player."""
    rows = transaction.execute(_GAMES, {"ids": list(player_ids)})
    return Counter({player_id: int(games or 0) for player_id, games in rows})


def of_player(transaction: Transaction, player_id: str) -> Totals:
    totals: Totals = defaultdict(lambda: defaultdict(Counter))
    for game, variant, name, total in _OF_PLAYER.rows(transaction, player_id=player_id):
        totals[game][variant][name] = total
    return totals
