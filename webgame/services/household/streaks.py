"""Streaks: games won in a row, and days in a row on which a daily puzzle was played."""

from datetime import date
from functools import reduce

from webgame.engine.clock import Seconds
from webgame.engine.game import Result
from webgame.services.catalogue import Catalogue
from webgame.services.household import slots
from webgame.services.household.days import DAY
from webgame.services.stored_games import StoredGame
from webgame.store import dailies, results, streaks
from webgame.store.database import Transaction
from webgame.store.streaks import Streak


def extend(transaction: Transaction, finished: StoredGame, result: Result) -> None:
    player_id, game, slot = finished.key
    if result.won is not None:
        wins = streaks.claim(transaction, player_id, game, "wins")
        streaks.put(transaction, player_id, game, "wins", _after_game(wins, result.won))
    if (day := slots.day_of(slot)) and dailies.was_on_time(transaction, finished.id):
        days = streaks.claim(transaction, player_id, game, "days")
        if day.toordinal() == days.last_day + 1:
            run = _after_day(days, day)
        elif len(_days_played(transaction, player_id, game, day - DAY, day + DAY)) == 1:
            run = _after_day(Streak(), day)
        else:  # it joins two runs, or the stored one dates from a wrong clock
            run = _count_days(transaction, player_id, game, until=day + DAY)
        streaks.put(
            transaction, player_id, game, "days", run._replace(best=max(run.best, days.best))
        )


def recount(transaction: Transaction, catalogue: Catalogue, player_id: str) -> None:
    """Work every streak out afresh from the whole history."""
    for game in catalogue.games:
        wins = reduce(_after_game, results.wins_and_losses(transaction, player_id, game), Streak())
        streaks.put(transaction, player_id, game, "wins", wins)
        streaks.put(transaction, player_id, game, "days", _count_days(transaction, player_id, game))


def of_wins(transaction: Transaction, player_id: str, game: str) -> Streak:
    return streaks.get(transaction, player_id, game, "wins")


def of_days(
    transaction: Transaction, player_id: str, today: date, now: Seconds
) -> dict[str, Streak]:
    """By game. A run stays alive until a whole day has been missed."""
    overnight = dailies.still_open(transaction, player_id, slots.daily(today - DAY), now)

    def alive(game: str, stored: Streak) -> int:
        if game in overnight:  # last night's game holds the run together, but is not yet in it
            played = _days_played(transaction, player_id, game, date.min, today)
            return reduce(_after_day, sorted([*played, today - DAY]), Streak()).length - 1
        if stored.last_day in (today.toordinal(), today.toordinal() - 1):
            return stored.length
        if not (stored.best and _days_played(transaction, player_id, game, today - DAY, today)):
            return 0
        # The stored run dates from a wrong clock.
        return _count_days(transaction, player_id, game, until=today).length

    stored = streaks.of_kind(transaction, player_id, "days")
    return {game: each._replace(length=alive(game, each)) for game, each in stored.items()}


def _count_days(
    transaction: Transaction, player_id: str, game: str, until: date = date.max
) -> Streak:
    played = _days_played(transaction, player_id, game, date.min, until)
    return reduce(_after_day, played, Streak())


def _days_played(
    transaction: Transaction, player_id: str, game: str, first: date, last: date
) -> list[date]:
    found = dailies.slots_on_time(transaction, player_id, game, *map(slots.daily, (first, last)))
    return sorted(filter(None, map(slots.day_of, found)))


def _after_game(streak: Streak, won: bool) -> Streak:
    length = streak.length + 1 if won else 0
    return Streak(length, max(length, streak.best))


def _after_day(streak: Streak, day: date) -> Streak:
    length = streak.length + 1 if day.toordinal() == streak.last_day + 1 else 1
    return Streak(length, max(length, streak.best), day.toordinal())
