"""Players' names, and the host's list of them."""

import re
import unicodedata
from collections.abc import Sequence

from webgame.engine import names
from webgame.engine.game import Refusal
from webgame.services.parlour import Parlour
from webgame.store import devices, players, roster
from webgame.store.database import Transaction
from webgame.store.players import Player as Player
from webgame.store.roster import RosterLine as RosterLine

MOST_GUESTS_LISTED = 50

_RESERVED = ("you", "guest")  # what tables call the reader, and anyone without a name
_MAKES_A_NAME = ("L", "N", "S", "Cn")  # a letter, a digit, a symbol or a very new emoji
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


def on_device(parlour: Parlour, player_ids: Sequence[str]) -> list[Player]:
    if not player_ids:
        return []
    with parlour.database.read() as transaction:
        known = players.among(transaction, player_ids)
    return [known.get(each, Player(each)) for each in player_ids]


def rename(parlour: Parlour, player_id: str, text: str) -> str:
    """Name a player, new or old. A name is only a label: giving one never reaches its owner."""
    with parlour.database.write(exclusive=True) as transaction:
        name = free_name(transaction, player_id, text)
        players.claim(transaction, player_id, parlour.clock())
        players.change(transaction, player_id, name=name)
    return name


def free_name(transaction: Transaction, player_id: str, text: str) -> str:
    """The name as it will be kept, if this player may have it."""
    name = names.read(text)
    if not any(unicodedata.category(each).startswith(_MAKES_A_NAME) for each in name):
        raise Refusal("Type a name.")
    if names.key(name) in _RESERVED:
        raise Refusal(f"“{name}” would be confusing in a table of results. Choose another name.")
    for other in players.named(transaction):
        if other.id != player_id and names.key(other.name or "") == names.key(name):
            raise Refusal(f"Someone here is already called {other.name}.", "taken")
    return name


def members(parlour: Parlour) -> list[RosterLine]:
    with parlour.database.read() as transaction:
        return [*roster.named(transaction), *roster.latest_guests(transaction, MOST_GUESTS_LISTED)]


def heirs(parlour: Parlour, player_id: str) -> list[Player | RosterLine]:
    """Whom a player could be merged into. Only a guest needs their games counted, to be known."""
    with parlour.database.read() as transaction:
        named = sorted(players.named(transaction), key=lambda each: str(each.name).casefold())
        guests = roster.latest_guests(transaction, MOST_GUESTS_LISTED)
    everyone: list[Player | RosterLine] = [*named, *guests]
    return [each for each in everyone if each.id != player_id]


def member(parlour: Parlour, player_id: str) -> RosterLine | None:
    with parlour.database.read() as transaction:
        return roster.member(transaction, player_id) if _ID.fullmatch(player_id) else None


def lone_guest(parlour: Parlour, player_id: str, room_name: str = "") -> RosterLine | None:
    """The player, if they have only one device, and no name but one that a room asked for.

    Only such a guest may be claimed: a merge would make their other devices the claimant's too.
    """
    with parlour.database.read() as transaction:
        # One who has only joined a room has no row yet.
        found = roster.member(transaction, player_id) or RosterLine(player_id, None, 0, 0)
        if not player_id or (found.name and (found.animal or found.name != room_name)):
            return None
        return found if devices.count(transaction, player_id) <= 1 else None
