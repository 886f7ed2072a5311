"""The form in which the host pastes a new category, or edits one."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webgame.content.category_files import FileReading, Unreadable, as_pasted, read_pasted
from webgame.engine.game import Refusal, count_of
from webgame.engine.vowels.category import LABELS, Category
from webgame.services.curation import edits, versions
from webgame.store.categories import Listing
from webgame.web.admin import gate, undo_notice
from webgame.web.admin.categories import NO_SUCH_CATEGORY, offer_to_play
from webgame.web.admin.large_forms import large_form
from webgame.web.context import parlour, whole_number

pages = gate.host_only("admin_editor", __name__)


class Fields(NamedTuple):
    """The form's text, as stored or as typed."""

    display: str = ""
    answers: str = ""
    theme: str = ""
    kind: str = ""
    region: str = ""
    difficulty: str = ""
    version: str = ""

    @classmethod
    def posted(cls, stored: Category | None = None) -> Self:
        """A label that the form does not mention stays as it is."""
        sent = (_labels(stored) if stored else {}) | request.form.to_dict()
        return cls(*(sent.get(name, "") for name in cls._fields))

    @classmethod
    def of(cls, category: Category, version: int) -> Self:
        return cls(category.display, as_pasted(category), **_labels(category), version=str(version))

    def read(self, category_id: str | None = None) -> FileReading:
        return read_pasted(self.display, self.answers, id=category_id, **_labels(self))


def _labels(described: Category | Fields) -> dict[str, str]:
    return {name: getattr(described, name) or "" for name in LABELS}


@pages.route("/categories/new", methods=["GET", "POST"])
@large_form
def create() -> ResponseReturnValue:
    if request.method != "POST":
        return _render(Fields())
    fields = Fields.posted()
    try:
        reading = fields.read()
        return _saved(edits.create(parlour(), reading.categories[0]), reading.warnings)
    except (Unreadable, Refusal) as refusal:
        return _render(fields, problem=str(refusal)), 422


@pages.route("/categories/<category_id>/edit", methods=["GET", "POST"])
@large_form
def edit(category_id: str) -> ResponseReturnValue:
    listing, stored = edits.find(parlour(), category_id) or abort(404, NO_SUCH_CATEGORY)
    if request.method != "POST":
        return _render(Fields.of(stored, listing.version), listing)
    fields = Fields.posted(stored)
    try:
        reading = fields.read(category_id)
        mine, remarks = edits.keeping_notes(reading.categories[0], fields.answers, stored)
        outcome = edits.save(parlour(), mine, whole_number(fields.version))
    except (Unreadable, Refusal) as refusal:
        return _render(fields, listing, problem=str(refusal)), 422
    except edits.Conflict as conflict:
        return _render_conflict(fields, mine, conflict), 409
    return _saved(outcome, [*remarks, *reading.warnings])


def _saved(outcome: edits.Outcome, warnings: Iterable[str]) -> ResponseReturnValue:
    category = outcome.category
    answers = count_of(len(category.answers), "answer")
    undo_notice.offer(f"“{category.display}” is saved, with {answers}.", outcome.token)
    offer_to_play(category.id)
    for warning in warnings:
        flash(warning, "warning")
    return redirect(url_for(".edit", category_id=category.id), 303)


def _render_conflict(typed: Fields, mine: Category, conflict: edits.Conflict) -> str:
    """Show both. The form now names the other version, so that saving again is a choice."""
    listing, category = conflict.theirs
    theirs = Fields.of(category, listing.version)
    only_theirs, only_mine = map(sorted, versions.Comparison(mine).against(category))
    return _render(
        typed._replace(version=theirs.version),
        listing,
        problem="This category changed while you were editing, so yours is not saved yet. "
        "Add to yours whatever you want to keep, and save again.",
        theirs=theirs,
        only_theirs=only_theirs,
        only_mine=only_mine,
    )


def _render(fields: Fields, listing: Listing | None = None, **context: object) -> str:
    return render_template(
        "admin/editor.html",
        fields=fields,
        listing=listing,
        themes=edits.labels_in_use(parlour(), "theme"),
        kinds=edits.labels_in_use(parlour(), "kind"),
        setter=listing and edits.setters(parlour()).get(listing.id),
        has_original=listing and versions.has_original(parlour(), listing),
        **context,
    )
