"""Quiz night: a room of people, who play an evening of rounds. The room itself knows no game.

A `Room` is an immutable value that survives a trip through JSON. It has no timer: `settled`
works out what the clock has done, and `next_deadline` says when to ask again. `play` settles
too, so record a settled room's `results` and `cards_shown` before playing an event that may
replace its evening.
"""

from webgame.engine.room import events
from webgame.engine.room.records import cards_shown, results
from webgame.engine.room.round import Kinds, Round
from webgame.engine.room.rules import interrupted, next_deadline, play, settled, succeeded
from webgame.engine.room.state import MOST_MEMBERS, PlayerId, Room, RoomSettings
from webgame.engine.room.table import the_team
from webgame.engine.room.views import RoomView, outline, seen_by, view

__all__ = [
    "MOST_MEMBERS",
    "Kinds",
    "PlayerId",
    "Room",
    "RoomSettings",
    "RoomView",
    "Round",
    "cards_shown",
    "events",
    "interrupted",
    "next_deadline",
    "outline",
    "play",
    "results",
    "seen_by",
    "settled",
    "succeeded",
    "the_team",
    "view",
]
