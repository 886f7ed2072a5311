"""A category's earlier versions: looking through them, and bringing one back."""

from dataclasses import replace
from itertools import compress
from typing import NamedTuple

from webgame.content.category_files import lines_only_in
from webgame.content.text import printable
from webgame.engine.game import Refusal
from webgame.engine.vowels.category import Category
from webgame.services.curation import edits, shipped
from webgame.services.curation.edits import Outcome
from webgame.services.curation.history import Step
from webgame.services.parlour import Parlour
from webgame.store import categories, category_versions
from webgame.store.categories import Listing
from webgame.store.category_versions import HistoryEntry
from webgame.store.database import Transaction

_RUN = 32  # answers that are compared at once


class Version(NamedTuple):
    entry: HistoryEntry
    before: Category | None  # None if the change left its content alone


class Difference(NamedTuple):
    """Lines of the editor's text."""

    only_then: list[str]
    only_now: list[str]


class Comparison:
    """A category as it is now, indexed once for all the versions that it is compared with."""

    def __init__(self, now: Category) -> None:
        self._now = now
        self._places = {answer: place for place, answer in enumerate(now.answers)}

    def against(self, then: Category) -> Difference:
        now = self._now
        if (then.accept, then.notes) == (now.accept, now.notes):
            then, now = self._without_shared_runs(then)
        return Difference(lines_only_in(then, now), lines_only_in(now, then))

    def _without_shared_runs(self, then: Category) -> tuple[Category, Category]:
        """An edit leaves most answers in order, and a run of them is quickly seen to be alike."""
        now, rest = self._now, list[str]()
        unmatched = bytearray([True]) * len(now.answers)
        for start in range(0, len(then.answers), _RUN):
            run = then.answers[start : start + _RUN]
            first = self._places.get(run[0], 0)
            if now.answers[first : first + len(run)] == run:
                unmatched[first : first + len(run)] = bytes(len(run))
            else:
                rest += run
        todays = tuple(compress(now.answers, unmatched))
        return replace(then, answers=tuple(rest)), replace(now, answers=todays)


def earlier(parlour: Parlour, category_id: str, skip: int, most: int) -> list[Version]:
    """Its changes, the newest first."""
    with parlour.database.read() as transaction:
        found = category_versions.entries_for(transaction, category_id, skip, most)
        return [Version(entry, before) for entry, before in found]


def has_original(parlour: Parlour, listing: Listing) -> bool:
    """Whether it came with Word Parlour, and has been changed."""
    with parlour.database.read() as transaction:
        return listing.origin == "host" and listing.id in categories.shipped_ids(transaction)


def restore(parlour: Parlour, category_id: str, token: str, version: int | None) -> Outcome:
    """Bring back what a change displaced, in place of the version that the host was shown."""
    category_id = printable(category_id)
    with parlour.database.write(exclusive=True) as transaction:
        category = category_versions.displaced(transaction, printable(token), category_id).category
        if category is None:
            raise Refusal("That version is not on record, so nothing was restored.")
        return _put_back(
            transaction, Step("reverted", category, "listed"), version, parlour.clock()
        )


def restore_original(parlour: Parlour, category_id: str, version: int | None) -> Outcome:
    """As this release ships it. Upgrades will correct it again."""
    with parlour.database.write(exclusive=True) as transaction:
        category = shipped.original(category_id, shipped.files_by_id(transaction))
        if category is None:
            raise Refusal("This category does not come with Word Parlour, so it has no original.")
        step = Step("reset", category, "listed", "shipped")
        return _put_back(transaction, step, version, parlour.clock())


def _put_back(transaction: Transaction, step: Step, version: int | None, now: float) -> Outcome:
    if stored := categories.find(transaction, step.category.id):
        listing, category = stored
        if category == step.category and step.origin in ("host", listing.origin):
            return Outcome.unchanged(stored)
        if listing.version != version:
            raise Refusal(
                f"“{listing.display}” changed after you opened that page, so nothing was restored."
            )
        step = step._replace(status=listing.status)
    return edits.take(transaction, step, now)
