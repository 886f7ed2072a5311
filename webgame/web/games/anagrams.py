"""The settings of Anagrams, and what its templates need to know."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from webgame.engine.anagrams import ranks, rules
from webgame.engine.game import Refusal
from webgame.services.games.anagrams import GAME, SETTINGS
from webgame.services.juniors import JUNIOR
from webgame.web.context import parlour
from webgame.web.forms import save_posted
from webgame.web.identity import player_id

pages = Blueprint("anagrams", __name__, url_prefix=GAME.path)


@pages.record_once
def _tell_templates(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals.update(anagram_rules=rules, anagram_ranks=ranks.RANKS)


@pages.route("/settings", methods=["GET", "POST"])
def settings() -> ResponseReturnValue:
    problem = ""
    if request.method == "POST":
        try:
            save_posted(SETTINGS)
            return redirect(url_for("games.play", game=GAME.name), 303)
        except Refusal as refusal:
            problem = str(refusal)
    junior = JUNIOR.load(parlour(), player_id()).on
    chosen = SETTINGS.load(parlour(), player_id())
    return render_template(
        "games/anagrams/settings.html", problem=problem, settings=chosen, junior=junior
    )
