"""Each day's puzzles, and the cards that they have used."""

from collections.abc import Collection, Iterable

from sqlalchemy import Column, Double, Integer, Table, Text, bindparam, func, select

from webgame.engine.deck import History
from webgame.engine.game import Card
from webgame.store.database import Transaction
from webgame.store.games import games
from webgame.store.schema import matching, metadata, upsert

OVERNIGHT_SECONDS = 3 * 3600  # a game begun on its day has this long after midnight to end

dailies = Table(
    "dailies",
    metadata,
    Column("slot", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("closes_at", Double, nullable=False),  # the end of its day
    Column("puzzle", Text, nullable=False),
)

daily_cards = Table(
    "daily_cards",
    metadata,
    Column("deck", Text, primary_key=True),
    Column("face", Text, primary_key=True),
    Column("times", Integer, nullable=False),
    Column("dealt_at", Double, nullable=False),
)

_ADD = upsert(dailies)
_MARK = upsert(
    daily_cards, lambda new: {"times": daily_cards.c.times + 1, "dealt_at": new.dealt_at}
)
_AT_A_DAILY = games.join(
    dailies, (dailies.c.slot == games.c.slot) & (dailies.c.game == games.c.game)
)
_IS_OVER = games.c.finished_at.is_not(None)
_IS_LATE = (games.c.started_at >= dailies.c.closes_at) | (
    _IS_OVER & (games.c.finished_at >= dailies.c.closes_at + OVERNIGHT_SECONDS)
)
_ON_TIME = select(games.c.slot).select_from(_AT_A_DAILY).where(_IS_OVER, ~_IS_LATE)
_ON_TIME_BETWEEN = _ON_TIME.where(
    *matching(games, "player_id", "game"),
    games.c.slot.between(bindparam("first"), bindparam("last")),
)
_LATE_IN = (
    select(games.c.id)
    .select_from(_AT_A_DAILY)
    .where(games.c.slot.in_(bindparam("slots")), _IS_LATE)
)
_STILL_OPEN = (
    select(games.c.game)
    .select_from(_AT_A_DAILY)
    .where(~_IS_OVER, ~_IS_LATE, *matching(games, "player_id", "slot"))
    .where(dailies.c.closes_at > bindparam("since"))
)


def puzzle(transaction: Transaction, slot: str, game: str) -> str | None:
    """None if nobody has played it yet."""
    query = select(dailies.c.puzzle).where(dailies.c.slot == slot, dailies.c.game == game)
    text: str | None = transaction.scalar(query)
    return text


def offer(transaction: Transaction, slot: str, game: str, dealt: str, closes_at: float) -> str:
    """Store a puzzle unless someone else has just done so, and return the one that stands."""
    row = {"slot": slot, "game": game, "closes_at": closes_at, "puzzle": dealt}
    transaction.execute(_ADD(transaction), row)
    return puzzle(transaction, slot, game) or dealt


def keep_open(transaction: Transaction, slot: str, until: float) -> None:
    sooner = dailies.update().where(dailies.c.slot == slot, dailies.c.closes_at < until)
    transaction.execute(sooner.values(closes_at=until))


def any_since(transaction: Transaction, slot: str) -> bool:
    query = select(dailies.c.slot).where(dailies.c.slot >= slot).limit(1)
    return transaction.scalar(query) is not None


def first_slot(transaction: Transaction) -> str | None:
    slot: str | None = transaction.scalar(select(func.min(dailies.c.slot)))
    return slot


def late_in(transaction: Transaction, slots: Collection[str]) -> set[int]:
    return set(transaction.scalars(_LATE_IN, {"slots": list(slots)}))


def was_on_time(transaction: Transaction, game_id: int) -> bool:
    return transaction.scalar(_ON_TIME.where(games.c.id == game_id)) is not None


def slots_on_time(
    transaction: Transaction, player_id: str, game: str, first: str, last: str
) -> list[str]:
    values = {"player_id": player_id, "game": game, "first": first, "last": last}
    return list(transaction.scalars(_ON_TIME_BETWEEN, values))


def still_open(transaction: Transaction, player_id: str, slot: str, now: float) -> set[str]:
    """The games of one day that a player has begun, and can yet finish on time."""
    values = {"player_id": player_id, "slot": slot, "since": now - OVERNIGHT_SECONDS}
    return set(transaction.scalars(_STILL_OPEN, values))


def history(transaction: Transaction, deck: str) -> History:
    query = select(daily_cards.c.face, daily_cards.c.times).where(daily_cards.c.deck == deck)
    return dict(transaction.execute(query.order_by(daily_cards.c.dealt_at)).all())


def latest_cards(transaction: Transaction, deck_prefix: str, most: int) -> list[Card]:
    query = select(daily_cards.c.deck, daily_cards.c.face).where(
        daily_cards.c.deck.startswith(deck_prefix, autoescape=True)
    )
    rows = transaction.execute(query.order_by(daily_cards.c.dealt_at.desc()).limit(most))
    return list(map(Card._make, rows.all()))


def mark(transaction: Transaction, cards: Iterable[Card], now: float) -> None:
    rows = [{**card._asdict(), "times": 1, "dealt_at": now} for card in sorted(set(cards))]
    if rows:
        transaction.execute(_MARK(transaction), rows)
