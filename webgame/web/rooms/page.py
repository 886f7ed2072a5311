"""Drawing a whole page of a room. `?screen=1` marks one that was reached from the big screen."""

from flask import current_app, render_template, request, url_for

from webgame.engine.room import outline, seen_by, settled, view
from webgame.services.hosting.public_address import is_this_device
from webgame.services.rooms import StoredRoom
from webgame.web.context import parlour, public_url
from webgame.web.identity import player_id
from webgame.web.rooms.frames import Painter


def painter() -> Painter:
    running: Painter = current_app.extensions["room_painter"]
    return running


def draw(template: str, stored: StoredRoom, *, with_scores: bool = False, **context: object) -> str:
    now = parlour().clock()
    room = settled(stored.room, now)
    common = view(room, None, now, parlour().catalogue.kinds) if with_scores else outline(room, now)
    link = public_url(url_for(".phone", code=stored.code, key=stored.invitation))
    return render_template(
        f"rooms/{template}.html",
        code=stored.code,
        view=seen_by(common, room, player_id(), screen=from_screen()),
        **painter().fixtures,
        teams=room.settings.team_names,
        link=link,
        out_of_reach=is_this_device(link),
        entrance=public_url(url_for("rooms.index")).partition("://")[2],
        own_place=own_place(stored.code),
        address=address,
        **context,
    )


def from_screen() -> bool:
    return "screen" in request.args


def own_place(code: str) -> str:
    """Where to go back to: the screen for a link that came from it, and otherwise the phone."""
    return url_for(".screen" if from_screen() else ".phone", code=code)


def address(endpoint: str, code: str) -> str:
    """Of another of the room's pages, which will know where to lead back to."""
    return url_for(endpoint, code=code, screen=1 if from_screen() else None)
