"""The names of the slots that games are played in, besides solo."""

from datetime import date

from webgame.store.games import SOLO

_DAILY = "daily:"
_CHALLENGE = "challenge:"
_PACK = "pack:"
_REPEAT = "repeat:"


def daily(day: date) -> str:
    return _DAILY + day.isoformat()


def challenge(token: str) -> str:
    return _CHALLENGE + token


def pack(token: str) -> str:
    return _PACK + token


def set_aside(slot: str, game_id: int) -> str:
    """After a merge, the second of two games in one slot: kept, but in no leaderboard."""
    return f"{_REPEAT}{original(slot)}#{game_id}"


def is_set_aside(slot: str) -> bool:
    return slot.startswith(_REPEAT)


def original(slot: str) -> str:
    return slot.removeprefix(_REPEAT).partition("#")[0]


def is_contest(slot: str) -> bool:
    return original(slot).startswith((_DAILY, _CHALLENGE))


def day_of(slot: str) -> date | None:
    return date.fromisoformat(slot.removeprefix(_DAILY)) if slot.startswith(_DAILY) else None


def token_of(slot: str) -> str | None:
    return slot.removeprefix(_CHALLENGE) if slot.startswith(_CHALLENGE) else None


def kind_of(slot: str) -> str:
    """The slot without its date or token."""
    return SOLO if original(slot) == SOLO else slot.partition(":")[0]
