"""Taking in what was played of a pack, which its page leaves in a cookie.

A cookie comes with whichever page is opened first, so that page is already up to date, and no
other page needs a script. No other site can set it, so it needs no CSRF token, which a cached page
could not keep fresh.
"""

import re
from contextlib import suppress

from flask import Response, after_this_request, flash, request

from webgame.engine.game import count_of
from webgame.services.games import vowels_packs as packs
from webgame.services.hosting.health import Unavailable
from webgame.services.household import players
from webgame.web.context import parlour, wants_fragment
from webgame.web.hosting.password import admitted
from webgame.web.identity import player_id

COOKIE = "word_parlour_pack_"  # and the pack's token; its value is the marks

_REPORT = re.compile(rf"\b{COOKIE}([0-9a-f]+)=(\w*)", re.ASCII)


def collect() -> None:
    reports = _REPORT.findall(request.environ.get("HTTP_COOKIE", ""))
    # A pack's own page is cached, so it must not carry the order to drop a cookie.
    if not reports or wants_fragment() or request.endpoint == "packs.play" or not admitted():
        return
    with suppress(Unavailable):  # the cookie stays, and the page may need only to read
        for token, marks in reports:
            if (added := packs.count(parlour(), token, marks)) and _is_for_a_reader():
                _announce(token, added)
            _drop_cookie(COOKIE + token)


def _is_for_a_reader() -> bool:
    return request.method == "GET" and "text/html" in request.headers.get("Accept", "")


def _announce(token: str, added: int) -> None:
    if pack := packs.find(parlour(), token):
        (owner,) = players.on_device(parlour(), [pack.player_id])
        whose = "your" if owner.id == player_id() else f"{owner.name or 'a guest'}’s"
        flash(f"{count_of(added, 'clue')} from a pack joined {whose} history.", "done")


def _drop_cookie(name: str) -> None:
    @after_this_request
    def drop(response: Response) -> Response:
        response.delete_cookie(name, path=f"{request.script_root}/")
        return response
