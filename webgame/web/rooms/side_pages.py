"""The pages around a room's live one: the host's choices, its people, and sending in answers."""

from flask import Blueprint, Response, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webgame.engine.game import count_of
from webgame.engine.room.evening import Evening
from webgame.engine.room.standings import HEAD_START
from webgame.services import checklist, rooms
from webgame.services.rooms import StoredRoom
from webgame.web import checklist as checklist_form
from webgame.web import forms
from webgame.web.context import parlour, wants_fragment
from webgame.web.identity import ensure_player_id
from webgame.web.rooms import actions
from webgame.web.rooms.guests import hub, known_as
from webgame.web.rooms.page import address, draw, from_screen, own_place

_LEAD_BACK = ("join", "end", "claim", "hand-back", "team-names")


def add_pages(room: Blueprint) -> None:
    room.add_url_rule("/news", view_func=news)
    room.add_url_rule("/invite", view_func=invite)
    for page in (order, options, totals, categories, people, about_us):
        path = page.__name__.replace("_", "-")
        room.add_url_rule(f"/{path}", view_func=page, methods=["GET", "POST"])


def order(code: str) -> ResponseReturnValue:
    return _serve("order", code)


def options(code: str) -> ResponseReturnValue:
    return _serve("options", code)


def totals(code: str) -> ResponseReturnValue:
    return _serve("totals", code, with_scores=True)


def categories(code: str) -> ResponseReturnValue:
    stored = rooms.current(hub(), code)
    if not _is_host(stored):
        return _for_the_host(stored)
    in_play = set(rooms.categories_in_play(parlour(), stored.room))
    offer = checklist.offer_to_table(parlour(), stored.room.settings.preset, in_play)
    form, refusal = checklist_form.read(offer, for_player=False), None
    if request.method == "POST" and form.submitted:
        refusal = rooms.choose_categories(hub(), code, ensure_player_id(), form.chosen).refusal
        if refusal is None:
            return redirect(own_place(code), 303)
    return draw("categories", stored, checklist=form, problem=str(refusal or ""))


def _serve(page: str, code: str, *, with_scores: bool = False) -> ResponseReturnValue:
    """A page whose every button is a change in itself."""
    stored = rooms.current(hub(), code)
    if not _is_host(stored):
        return _for_the_host(stored)
    if request.method != "POST":
        return draw(page, stored, with_scores=with_scores, problem="")
    stored, refusal = actions.do_posted(code)
    if refusal and str(refusal):
        return draw(page, stored, with_scores=with_scores, problem=str(refusal)), 422
    is_done = actions.posted().action in _LEAD_BACK
    return redirect(own_place(code) if is_done else address(f".{page}", code), 303)


def _is_host(stored: StoredRoom) -> bool:
    return stored.room.host is not None and stored.room.host == known_as(stored)


def _for_the_host(stored: StoredRoom) -> ResponseReturnValue:
    return draw("for_the_host", stored), 403


def invite(code: str) -> str:
    return draw("invite", rooms.current(hub(), code))


def people(code: str) -> ResponseReturnValue:
    if request.method != "POST":
        return _people_page(rooms.with_levels_read(hub(), code))
    if not forms.is_confirmed() and (page := _question(rooms.current(hub(), code))):
        return page
    stored, refusal = actions.do_posted(code)
    if refusal and str(refusal):
        return _people_page(stored, str(refusal)), 422
    managing = stored.room.host == known_as(stored) and actions.posted().action not in _LEAD_BACK
    return redirect(address(".people", code) if managing else own_place(code), 303)


def _people_page(stored: StoredRoom, problem: str = "") -> str:
    return draw("people", stored, problem=problem, head_start=HEAD_START)


def _question(stored: StoredRoom) -> str | None:
    """A page that asks first, if the host's button does something that cannot be undone."""
    room, asked = stored.room, request.form.get("move", "")
    if room.host != known_as(stored):
        return None
    if asked == f"end:{room.evening.number}" and room.evening.running:
        return _ask("End the evening?", _what_is_kept(room.evening), own_place(stored.code))
    back = address(".people", stored.code)
    for member in room.members:
        if asked == f"remove:{member.seat}":
            return _ask(f"Remove {member.name}?", "Only the host can let them back in.", back)
        for owner in (*room.members, *room.absent):
            if asked == f"hand-back:{member.seat}:{owner.seat}":
                consequence = f"That phone gives up its own seat, and plays on as {owner.name}."
                return _ask(f"Is {member.name} really {owner.name}?", consequence, back)
    return None


def _what_is_kept(evening: Evening) -> str:
    if finished := len(evening.ended().scored()):
        return f"The podium will count the {count_of(finished, 'round')} that you have finished."
    return "No round is finished, so there are no scores to keep."


def _ask(question: str, consequence: str, back: str) -> str:
    return forms.ask_first(question, consequence, back, layout="rooms/_page.html")


def about_us(code: str) -> ResponseReturnValue:
    stored = rooms.current(hub(), code)
    if request.method != "POST":
        has_seat = stored.room.find(known_as(stored)) and not from_screen()
        return _about_us_page(stored) if has_seat else redirect(own_place(code))
    stored, refusal = actions.do_posted(code)
    if refusal and str(refusal):
        return _about_us_page(stored, str(refusal)), 422
    if stored.room.evening.running:
        flash("The evening has started, so that counts from the next one.", "problem")
        return redirect(own_place(code), 303)
    if actions.posted().action == "contribute":
        flash("Sent in. Add another, or go back to the room.", "done")
    return redirect(url_for(".about_us", code=code), 303)


def _about_us_page(stored: StoredRoom, problem: str = "") -> str:
    taker = parlour().catalogue.sent_in or abort(404)
    return draw("about_us", stored, problem=problem, limits=taker.send_in)


def news(code: str) -> ResponseReturnValue:
    """Whether the evening has started. With scripts off it reloads in a frame, beside any form."""
    stored = rooms.current(hub(), code)
    if wants_fragment() and not stored.room.evening.running:
        return Response(status=204)
    return draw("news", stored)
