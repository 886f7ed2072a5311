"""The review of a finished game of Jotto."""

from math import log2

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue

from webgame.services.games import jotto_reviews as reviews
from webgame.web.context import parlour, whole_number
from webgame.web.identity import player_id

pages = Blueprint("jotto", __name__, url_prefix="/jotto")


@pages.get("/review/<game>")
def review(game: str) -> ResponseReturnValue:
    player, game_id = player_id(), whole_number(game)
    found = reviews.review(parlour(), player, game_id) if player and game_id else None
    if found is None:
        abort(404, "A review is for the player of a game of Jotto, once that game is over.")
    return render_template("games/jotto/review.html", **found._asdict(), bar_percent=_bar_percent)


def _bar_percent(words: int, of: int) -> float:
    """On a scale of halvings, since thousands fall to a handful within a few guesses."""
    return round(100 * (1 + log2(words)) / (1 + log2(of)), 1) if words else 0
