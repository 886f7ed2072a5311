"""Drawing the parts of a room's page that change. It needs no request, so streams can use it."""

import threading
from dataclasses import replace
from typing import NamedTuple

from flask import Flask

from webgame.engine.clock import Seconds
from webgame.engine.room import TEAMS, Room, View, next_deadline, seen_by, settled, view
from webgame.services.parlour import Parlour
from webgame.services.rooms import StoredRoom

_CLOCKS_STAY_TRUE: Seconds = 0.1


class Device(NamedTuple):
    player_id: str | None
    is_screen: bool
    room_url: str


class Frame(NamedTuple):
    version: int
    due_in: Seconds | None  # when the room will next change by itself
    parts: dict[str, str]  # HTML, by the id of the element that holds it
    scene: str  # classes for the page's body

    def for_script(self, message: str | None = None) -> dict[str, object]:
        return {
            "version": self.version,
            "dueIn": self.due_in,
            "parts": self.parts,
            "scene": self.scene,
            "message": message,
        }


class _Common(NamedTuple):
    """What every device in a room is shown."""

    of: tuple[str, int]
    drawn_at: Seconds
    room: Room
    view: View
    html: str


class Painter:
    """Draws the common part once for each change, so thirty phones cost little more than one."""

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._parlour: Parlour = app.extensions["parlour"]
        self._lock = threading.Lock()
        self._last: _Common | None = None

    def frame(self, stored: StoredRoom, device: Device) -> Frame:
        common = self._common(stored)
        own = seen_by(common.view, common.room, device.player_id)
        if device.is_screen:  # it may share a browser with the quizmaster, but not the answer
            own = replace(common.view, hosting=own.hosting)
        waiting = own.phase == "lobby" or own.obstacle
        parts = {
            "show": common.html,
            "setup": self._draw("setup", view=own, device=device) if waiting else "",
            "controls": self._draw("controls", view=own, device=device),
        }
        deadline = next_deadline(common.room)
        due_in = deadline and deadline - common.drawn_at
        return Frame(stored.version, due_in, parts, _scene(common.view))

    def _common(self, stored: StoredRoom) -> _Common:
        of = stored.invitation, stored.version
        with self._lock:
            last, now = self._last, self._parlour.clock()
            if not (last and last.of == of and 0 <= now - last.drawn_at < _CLOCKS_STAY_TRUE):
                room = settled(stored.room, now)
                common = view(room, None, now)
                last = self._last = _Common(of, now, room, common, self._draw("show", view=common))
            return last

    def _draw(self, part: str, **context: object) -> str:
        return self._app.jinja_env.get_template(f"rooms/_{part}.html").render(context, teams=TEAMS)


def _scene(view: View) -> str:
    """What is going on, for the styles of the page around the parts. Each class starts `now-`."""
    if view.phase in ("lobby", "over"):
        return f"now-{view.phase}"
    scene = ["now-round", "now-sudden"] if view.sudden_death else ["now-round"]
    verdict = view.clue.attempts[-1].verdict if view.clue and view.clue.attempts else None
    if view.floor:
        scene.append(f"now-buzzed-{view.floor.team or 0}")
    elif verdict not in (None, "skipped"):
        scene.append("now-right" if verdict == "right" else "now-wrong")
    return " ".join(scene)
