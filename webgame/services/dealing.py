"""What a dealer works from, whichever game it deals."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from webgame.engine import deck
from webgame.engine.game import World
from webgame.store.database import Transaction


class Dealing(NamedTuple):
    transaction: Transaction
    world: World
    history_of: Callable[[str], deck.History]  # by deck
    player_id: str | None  # None for a daily puzzle, which no one's settings may change
    junior: bool = False
    day: date | None = None  # of a daily puzzle, which may be dealt later from the archive


Dealer = Callable[[Dealing], object]  # gives a puzzle
