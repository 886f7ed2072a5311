"""What has been done to categories: undoing a change, and restoring an earlier version."""

from collections.abc import Sequence
from typing import NamedTuple

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webgame.engine.game import Refusal, count_of
from webgame.services.curation import edits, history, library, versions
from webgame.services.household.days import local_time
from webgame.store.category_versions import Action, Event, HistoryEntry
from webgame.web.admin import gate, undo_notice
from webgame.web.admin.categories import NO_SUCH_CATEGORY
from webgame.web.context import parlour, whole_number

_PAGE_SIZE = 20
_LAST_PAGE = 100_000
_TITLES_NAMED = 3
_WORDS: dict[Action, str] = {
    "created": "Created {titles}",
    "edited": "Edited {titles}",
    "renamed": "Renamed “{detail}” to {titles}",
    "hidden": "Hid {titles}",
    "unhidden": "Unhid {titles}",
    "deleted": "Deleted {titles}",
    "restored": "Restored {titles}",
    "imported": "added {titles}",
    "replaced": "replaced {titles}",
    "extended": "added answers to {titles}",
    "accepted": "Accepted “{detail}” in {titles}",
    "removed": "Removed “{detail}” from {titles}",
    "reverted": "Restored an earlier version of {titles}",
    "reset": "Restored the original {titles}",
    "undone": "Undid a change to {titles}",
    "set": "{detail} set {titles}",
    "revised": "{detail} edited {titles}",
    "withdrawn": "{detail} withdrew {titles}",
}
_BY_A_FILE: tuple[Action, ...] = ("replaced", "extended", "imported")

pages = gate.host_only("admin_changes", __name__)


class ChangeLine(NamedTuple):
    """One change, as the host's pages list it."""

    token: str
    words: str
    time: str
    is_undone: bool
    can_be_undone: bool
    category_id: str | None  # if it touched only one


@pages.get("/changes")
def index() -> str:
    library.take_in_files(parlour())
    page = _page()
    found = history.changes(parlour(), (page - 1) * _PAGE_SIZE, _PAGE_SIZE + 1)
    return render_template(
        "admin/changes.html", changes=found[:_PAGE_SIZE], page=page, older=found[_PAGE_SIZE:]
    )


@pages.post("/changes/<token>/undo")
def undo(token: str) -> ResponseReturnValue:
    try:
        undone, overtaken, numbered = history.undo(parlour(), token)
    except Refusal as refusal:
        flash(str(refusal), "problem")
        return _back()
    if undone:
        flash(f"Undone: {_in_words(undone)}.", "done")
    if overtaken:
        flash(f"Not undone, because of a later change: {_in_words(overtaken)}.", "problem")
    for title in numbered:
        flash(f"“{title}” is numbered, because another category has its title now.", "warning")
    if not undone and not overtaken:
        flash("That has been undone already.", "done")
    return _back()


@pages.post("/changes/<token>/seen")
def mark_seen(token: str) -> ResponseReturnValue:
    history.mark_seen(parlour(), token)
    return _back()


@pages.get("/categories/<category_id>/versions")
def of_category(category_id: str) -> str:
    listing, category = edits.find(parlour(), category_id) or abort(404, NO_SUCH_CATEGORY)
    page = _page()
    found = versions.earlier(parlour(), category_id, (page - 1) * _PAGE_SIZE, _PAGE_SIZE + 1)
    return render_template(
        "admin/versions.html",
        listing=listing,
        current=category,
        versions=found[:_PAGE_SIZE],
        comparison=versions.Comparison(category),
        page=page,
        older=found[_PAGE_SIZE:],
    )


@pages.post("/categories/<category_id>/versions")
def restore(category_id: str) -> ResponseReturnValue:
    version = whole_number(request.form.get("version"))
    try:
        if token := request.form.get("token"):
            category, _, undo_token = versions.restore(parlour(), category_id, token, version)
        else:
            category, _, undo_token = versions.restore_original(parlour(), category_id, version)
        answers = count_of(len(category.answers), "answer")
        undo_notice.offer(f"“{category.display}” is restored, with {answers}.", undo_token)
    except Refusal as refusal:
        flash(str(refusal), "problem")
    return redirect(url_for("admin_editor.edit", category_id=category_id), 303)


@pages.app_template_filter()
def change_line(entries: Sequence[HistoryEntry]) -> ChangeLine:
    events = [each.event for each in entries]
    moment = local_time(parlour(), events[0].made_at)
    return ChangeLine(
        token=events[0].token,
        words=_in_words(events),
        time=f"{moment.day} {moment:%b %Y, %H:%M}",
        is_undone=not any(each.standing for each in events),
        can_be_undone=any(each.can_be_undone for each in entries),
        category_id=events[0].category_id if len(events) == 1 else None,
    )


def _in_words(events: Sequence[Event]) -> str:
    """One change, such as: Pets.csv replaced “Cats”, and added “Dogs”."""
    first = events[0]
    if first.action not in _BY_A_FILE:
        return _WORDS[first.action].format(titles=_titles(events), detail=first.detail)
    deeds = [
        _WORDS[action].format(titles=_titles(alike))
        for action in _BY_A_FILE
        if (alike := [each for each in events if each.action == action])
    ]
    return f"{first.detail or 'An import'} {', and '.join(deeds)}"


def _titles(events: Sequence[Event]) -> str:
    named = ", ".join(f"“{each.title}”" for each in events[:_TITLES_NAMED])
    others = len(events[_TITLES_NAMED:])
    return f"{named} and {others:,} more" if others else named


def _page() -> int:
    return min(whole_number(request.args.get("page")) or 1, _LAST_PAGE)


def _back() -> ResponseReturnValue:
    back = request.form.get("back", "")
    is_ours = undo_notice.OWN_PATH.fullmatch(back)
    return redirect(request.script_root + back if is_ours else url_for(".index"), 303)
