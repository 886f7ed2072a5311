"""Whatever is done to a category can be undone, and nothing that it held is lost."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.support.postgres import only_sqlite
from tests.support.shelf import RIVERS, SWEETS, add, listing, playable, stored, write
from webgame.content.text import caseless
from webgame.engine.game import Refusal
from webgame.services.curation import edits, flags, history, library, versions
from webgame.services.hosting import backups, restores
from webgame.store import categories
from webgame.store.flags import Subject

SHORT = replace(RIVERS, answers=("Severn",))
RELEASED = Path(__file__).parents[1] / "store/released/0001.sqlite3"


def edit(parlour, category):
    return edits.save(parlour, category, listing(parlour, category.id).version).token


def drop(parlour, category):
    write(parlour.settings.dropped_categories / "mine.json", category)
    library.take_in_files(parlour)


def newest(parlour):
    return history.changes(parlour, 0, 1)[0][0].event.token


def state(parlour, category_id):
    found = edits.find(parlour, category_id)
    return found.category, found.listing.origin, found.listing.status


def every_version(parlour, category_id):
    kept = [each.before for each in versions.earlier(parlour, category_id, 0, 1000)]
    return [stored(parlour, category_id), *filter(None, kept)]


def restore_original(parlour, category_id):
    return versions.restore_original(parlour, category_id, listing(parlour, category_id).version)


CHANGES = {
    "edit": lambda parlour, trees: edit(parlour, replace(trees, theme="Ours")),
    "rename": lambda parlour, trees: edit(parlour, replace(trees, display="Timber")),
    "hide": lambda parlour, trees: edits.set_status(parlour, trees.id, "hidden"),
    "delete": lambda parlour, trees: edits.set_status(parlour, trees.id, "deleted"),
    "import": lambda parlour, trees: add(parlour, replace(SHORT, id=trees.id)),
    "drop": lambda parlour, trees: drop(parlour, replace(SHORT, id=trees.id)),
    "remove": lambda parlour, trees: flags.remove_answer(
        parlour, Subject("answer", trees.id, trees.answers[0])
    ),
}


def test_undo_puts_a_shipped_category_back_after_any_change(parlour):
    before = state(parlour, "trees")
    for name, change in CHANGES.items():
        change(parlour, before[0])
        assert state(parlour, "trees") != before, name
        history.undo(parlour, newest(parlour))
        library.take_in_files(parlour)
        assert state(parlour, "trees") == before, name


def test_changes_are_undone_newest_first_whatever_the_clock_says(parlour, clock):
    add(parlour, RIVERS)
    first = edit(parlour, SHORT)
    clock.advance(-86_400)
    second = edits.set_status(parlour, "rivers", "hidden").token
    early = history.undo(parlour, first)
    assert (early.undone, len(early.overtaken)) == ([], 1)
    assert state(parlour, "rivers") == (SHORT, "host", "hidden")
    history.undo(parlour, second)
    history.undo(parlour, first)
    assert state(parlour, "rivers") == (RIVERS, "host", "listed")
    assert SHORT in every_version(parlour, "rivers")


def test_undo_acts_once_even_if_the_same_change_is_made_again(parlour):
    add(parlour, RIVERS)
    token = edit(parlour, SHORT)
    with ThreadPoolExecutor(4) as pool:
        undoings = list(pool.map(history.undo, [parlour] * 4, [token] * 4))
    assert sum(len(each.undone) for each in undoings) == 1
    edit(parlour, SHORT)
    assert history.undo(parlour, token) == ([], [], [])
    assert stored(parlour, "rivers") == SHORT


@only_sqlite
def test_a_change_that_is_not_on_record_is_refused(parlour):
    with pytest.raises(Refusal, match="not on record"):
        history.undo(parlour, "\0")
    with pytest.raises(Refusal, match="not on record"):
        versions.restore(parlour, "trees", "\0", 1)
    with pytest.raises(Refusal, match="no original"):
        versions.restore_original(parlour, "nothing", 1)


def test_undoing_an_import_spares_what_has_been_edited_since(parlour):
    add(parlour, RIVERS, SWEETS)
    token = newest(parlour)
    edit(parlour, SHORT)
    undone, overtaken, _ = history.undo(parlour, token)
    assert [each.title for each in (*undone, *overtaken)] == ["Sweets", "Rivers"]
    assert state(parlour, "rivers") == (SHORT, "host", "listed")
    assert state(parlour, "sweets") == (SWEETS, "host", "deleted")


def test_a_deleted_category_outlives_an_import_over_it(parlour):
    add(parlour, RIVERS)
    edits.set_status(parlour, "rivers", "deleted")
    add(parlour, SHORT)
    history.undo(parlour, newest(parlour))
    assert state(parlour, "rivers") == (RIVERS, "host", "deleted")


@pytest.mark.parametrize("asked", [None, "listed"])
def test_a_hidden_category_is_still_hidden_once_deleted_and_restored(parlour, asked):
    for status in ("hidden", "deleted", asked, None):
        edits.set_status(parlour, "trees", status)
    assert listing(parlour, "trees").status == "hidden"


def test_a_category_cannot_be_renamed_to_anothers_title(parlour):
    add(parlour, RIVERS)
    with pytest.raises(Refusal, match="already a category called “Capital Cities”"):
        edit(parlour, replace(RIVERS, display="capital cities"))
    assert edit(parlour, replace(RIVERS, display="RIVERS"))


def test_what_comes_back_to_find_its_title_taken_is_numbered(parlour):
    add(parlour, RIVERS, SWEETS)
    edits.set_status(parlour, "rivers", "deleted")
    renaming = edit(parlour, replace(SWEETS, display="Rivers"))
    edits.create(parlour, SWEETS)
    assert edits.set_status(parlour, "rivers", None).category.display == "Rivers (2)"
    assert history.undo(parlour, renaming).numbered == ["Sweets (2)"]
    assert stored(parlour, "sweets") == replace(SWEETS, display="Sweets (2)")


def test_two_that_an_earlier_release_let_share_a_title_can_still_be_changed(parlour):
    twin = replace(RIVERS, display="Trees")
    with parlour.database.write() as transaction:
        categories.put(transaction, twin, "host", "listed")
    edits.set_status(parlour, "rivers", "hidden")
    edit(parlour, replace(twin, theme="Ours"))
    assert stored(parlour, "rivers") == replace(twin, theme="Ours")


def test_the_original_comes_back_once_and_that_too_can_be_undone(parlour):
    original = stored(parlour, "trees")
    mine = replace(SHORT, id="trees", theme="Water", difficulty="hard")
    add(parlour, mine)
    edits.set_status(parlour, "trees", "hidden")
    shown = listing(parlour, "trees")
    assert versions.has_original(parlour, shown)
    first, second = (versions.restore_original(parlour, "trees", shown.version) for _ in "12")
    assert (state(parlour, "trees"), second.token) == ((original, "shipped", "hidden"), None)
    assert not versions.has_original(parlour, listing(parlour, "trees"))
    history.undo(parlour, first.token)
    assert state(parlour, "trees") == (mine, "host", "hidden")


def test_a_stale_page_restores_no_version(parlour):
    add(parlour, RIVERS)
    token = edit(parlour, SHORT)
    edit(parlour, replace(SHORT, theme="Water"))
    with pytest.raises(Refusal, match="changed after you opened"):
        versions.restore(parlour, "rivers", token, 2)
    assert versions.restore(parlour, "rivers", token, 3).category == RIVERS


def test_the_host_is_told_of_a_dropped_file_only_if_it_meets_a_category(parlour):
    drop(parlour, RIVERS)
    assert history.unseen(parlour) == []
    drop(parlour, replace(SHORT, id="trees", display="Trees"))
    [[entry]] = history.unseen(parlour)
    assert (entry.event.action, entry.event.detail) == ("replaced", "mine.json")
    history.mark_seen(parlour, entry.event.token)
    assert history.unseen(parlour) == []


def test_a_backup_carries_the_earlier_versions(parlour, tmp_path):
    add(parlour, RIVERS)
    token = edit(parlour, SHORT)
    backups.save(parlour.database, tmp_path / "saved")
    history.undo(parlour, token)
    restores.restore_from(parlour.settings, parlour.database, tmp_path / "saved")
    assert stored(parlour, "rivers") == SHORT
    history.undo(parlour, token)
    assert stored(parlour, "rivers") == RIVERS


def test_a_shipped_category_that_the_first_release_lost_has_its_original(parlour):
    original = stored(parlour, "trees")
    restores.restore_from(parlour.settings, parlour.database, RELEASED)
    with parlour.database.write() as transaction:
        categories.put(transaction, replace(SHORT, id="trees"), "host", "deleted")
    library.take_in_files(parlour)
    restore_original(parlour, "trees")
    edits.set_status(parlour, "trees", None)
    assert (stored(parlour, "trees"), "trees" in playable(parlour)) == (original, True)
    assert [(flag.subject.text, flag.typed) for flag in flags.waiting(parlour)] == [("blorf", ())]


@only_sqlite
def test_no_run_of_changes_loses_a_version_or_shares_a_title(parlour):
    rng, ids = Random(17), ["rivers", "sweets", "trees"]
    add(parlour, RIVERS, SWEETS)
    held = []
    for turn in range(120):
        id_, title = rng.choice(ids), rng.choice(["Rivers", "sweets", "Trees", "Fruit"])
        made = replace(RIVERS, id=id_, display=title, answers=(f"Answer {turn}",))
        held.append(stored(parlour, id_))
        with suppress(Refusal):
            match rng.randrange(5):
                case 0:
                    edit(parlour, made)
                case 1:
                    add(parlour, made)
                case 2:
                    edits.set_status(parlour, id_, rng.choice(["hidden", "deleted", None]))
                case 3:
                    history.undo(parlour, rng.choice(history.changes(parlour, 0, 4))[0].event.token)
                case 4:
                    restore_original(parlour, id_)
        with parlour.database.read() as transaction:
            in_use = [each for each in categories.listings(transaction) if each.status != "deleted"]
        assert len({caseless(each.display) for each in in_use}) == len(in_use)
    kept = [version for id_ in ids for version in every_version(parlour, id_)]
    assert [each for each in held if each not in kept] == []


def test_a_long_version_differs_by_just_the_answers_that_came_or_went_wherever_the_rest_moved():
    answers = tuple(f"River {number}" for number in range(200))
    now = replace(RIVERS, answers=("Wye", *answers[100:], "Tay", *answers[:40], *answers[41:100]))
    found = versions.Comparison(now).against(replace(RIVERS, answers=answers))
    assert found == (["River 40"], ["Wye", "Tay"])
