"""The home page's cards: one for each family of games, leading to the player's last choice."""

from typing import NamedTuple

from webgame.services.games.catalogue import GAMES
from webgame.services.games.registration import Registration
from webgame.services.parlour import Parlour
from webgame.store import last_played


class Family(NamedTuple):
    head: Registration  # the game whose card it is
    chosen: Registration


def of_player(parlour: Parlour, player_id: str | None) -> list[Family]:
    """A choice is a solo game begun, so a look at another page changes nothing."""
    played = []
    if player_id:
        with parlour.database.read() as transaction:
            played = last_played.latest_first(transaction, player_id, list(GAMES))
    members = [GAMES[name] for name in played if GAMES[name].family]
    return [
        Family(head, next((each for each in members if each.family == head.family), head))
        for head in GAMES.values()
        if head.card
    ]
