"""What static/js/games/hecklers.js fetches."""

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from webgame.engine.anagrams.racks import LONGEST
from webgame.engine.letters import as_word
from webgame.services.games import anagrams_heckling as heckling
from webgame.services.games.anagrams import GAME
from webgame.web.assets import asset_url
from webgame.web.context import parlour
from webgame.web.identity import player_id

pages = Blueprint("hecklers", __name__, url_prefix=GAME.path)


@pages.get("/hecklers")
def script() -> ResponseReturnValue:
    characters, lines = heckling.load_script()
    player, game = player_id(), request.args.get("game", GAME.name)
    return {
        "characters": [
            {"id": speaker, "name": name, "face": asset_url(f"icons/hecklers/{speaker}.svg")}
            for speaker, name in characters.items()
        ],
        "lines": lines,
        "suggestions": heckling.suggestions(parlour(), player, game) if player else [],
        "vetting": url_for(".vet"),
    }


@pages.get("/hecklers/vet")
def vet() -> ResponseReturnValue:
    """Asked before a player's word is quoted, so that no list of rude words goes to a browser."""
    word = as_word(request.args.get("word", ""))
    return {"fit": 0 < len(word) <= LONGEST and heckling.may_repeat(parlour(), word)}
