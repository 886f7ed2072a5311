"""The host's say over players: their profiles and locks; re-link, merge and delete."""

from collections.abc import Callable

from flask import abort, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from webgame.engine.game import Refusal
from webgame.services import profiles
from webgame.services.household import devices, link_codes, merges, players
from webgame.services.household.players import RosterLine
from webgame.web.admin import gate
from webgame.web.context import parlour
from webgame.web.household.players import posted_profile, posted_switch

pages = gate.host_only("admin_players", __name__)


@pages.get("/players")
def index() -> str:
    return render_template(
        "players/admin_players.html",
        members=players.members(parlour()),
        most_guests=players.MOST_GUESTS_LISTED,
    )


@pages.route("/players/<player_id>", methods=["GET", "POST"])
def player(player_id: str) -> ResponseReturnValue:
    member, problem = _member(player_id), ""
    if request.method == "POST":
        action = _ACTIONS.get(request.form.get("action", "")) or abort(400)
        try:
            return redirect(action(member), 303)
        except Refusal as refusal:
            problem = str(refusal)
    profile = profiles.of(parlour(), member.id)
    return render_template(
        "players/admin_player.html",
        member=member,
        others=players.heirs(parlour(), member.id),
        link=link_codes.live_code(parlour(), member.id),
        now=parlour().clock(),
        profile=profile,
        shown=posted_profile().over(profile)._replace(locked=False),
        problem=problem,
    )


def _member(player_id: str) -> RosterLine:
    return players.member(parlour(), player_id) or abort(404, "That player is no longer here.")


def _save(member: RosterLine) -> str:
    profiles.impose(parlour(), member.id, posted_profile(), locked=bool(posted_switch("locked")))
    flash("Saved. A new level applies from their next game.", "done")
    return url_for(".player", player_id=member.id)


def _relink(member: RosterLine) -> str:
    sign_out = "sign_out" in request.form
    link_codes.make_code(parlour(), member.id, sign_out=sign_out)
    if sign_out:
        _replace_here(member, None)
        flash("They are signed out on every device.", "done")
    return url_for(".player", player_id=member.id)


def _merge(member: RosterLine) -> str:
    heir = players.member(parlour(), request.form.get("heir", ""))
    if heir is None:
        raise Refusal("Choose the player to merge them into.")
    merges.merge(parlour(), member.id, heir.id)
    _replace_here(member, heir.id)
    locked = " Their level is locked at Child." if profiles.of(parlour(), heir.id).locked else ""
    flash(f"The two are now one player.{locked}", "done")
    return url_for(".player", player_id=heir.id)


def _delete(member: RosterLine) -> str:
    merges.delete(parlour(), member.id)
    _replace_here(member, None)
    flash(f"{member.name or 'The guest'} was deleted.", "done")
    return url_for(".index")


def _replace_here(member: RosterLine, heir_id: str | None) -> None:
    """The host's own session is already loaded, and saving it would undo the change to it."""
    devices.replace(parlour(), session, member.id, heir_id)


_ACTIONS: dict[str, Callable[[RosterLine], str]] = {
    "save": _save,
    "relink": _relink,
    "merge": _merge,
    "delete": _delete,
}
