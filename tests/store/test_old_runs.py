"""Anagrams runs as they were stored before they had a path, in a database that is migrated."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.postgres import only_sqlite
from tests.support.visitor import Visitor
from webgame.services.hosting import backups, restores
from webgame.store.database import Database

pytestmark = only_sqlite

RELEASE = Path(__file__).with_name("released") / "0008.sqlite3"
RUN, PATH = "anagrams-run", "/anagrams/run"


@pytest.fixture
def upgraded(app, parlour, tmp_path):
    """The release's own run, moved on by some rounds: the second passed, and the others won."""

    def upgraded(rounds, *, cleared=False):
        file = shutil.copyfile(RELEASE, tmp_path / "old")
        with closing(sqlite3.connect(file, isolation_level=None)) as old:
            query = "SELECT id, player_id, state FROM games WHERE game = ?"
            game_id, player_id, state = old.execute(query, [RUN]).fetchone()
            run = json.loads(state)
            words = run["puzzle"]["words"]
            words[0], words[rounds] = words[rounds], words[0]  # the rack in play
            run["earlier"] = [[word, 40, "solved"] for word in words[:rounds]]
            run["earlier"][1][2] = "passed"
            if cleared:
                run["round"] |= {"found": [words[rounds]], "ending": "solved"}
                summary = json.dumps({"code": "reached", "numbers": {"points": 1990, "round": 50}})
                old.execute(
                    "UPDATE games SET finished_at = 1, variant = 'standard', score = 1990,"
                    " summary = ? WHERE id = ?",
                    (summary, game_id),
                )
            old.execute("UPDATE games SET state = ? WHERE id = ?", (json.dumps(run), game_id))
        with closing(Database(f"sqlite:///{file}", tmp_path)) as edited:
            backups.save(edited, tmp_path / "backup")  # which has a checksum to match
        restores.restore_while_serving(parlour, tmp_path / "backup")
        visitor = Visitor(app).open("/")
        with visitor.client.session_transaction() as session:
            session["player"] = player_id
        return visitor.open(PATH)

    return upgraded


def test_a_run_at_round_12_goes_on_with_its_racks_and_has_its_checkpoint(upgraded):
    player = upgraded(11)
    assert (player.text("#round"), player.text("#score")) == ("12", "440")
    run = player.game(RUN)
    player.press("Submit", word=run.round.puzzle.word).press("Next round")
    assert player.game(RUN).round.puzzle.word == run.puzzle.words[12]
    player.press("Solve").press("Yes").press("End run").press("Yes")
    assert [each["data-stars"] for each in player.page.select("#path .reached")] == [*"1110"]
    assert player.press("Start").text("#round") == "10"


def test_a_run_that_won_its_fiftieth_round_stays_finished_and_in_the_top_ten(upgraded):
    player = upgraded(49, cleared=True)
    assert player.text("#message") == "1,990 points in 50 rounds"
    assert player.text("#top-ten [aria-current] td:last-child") == "1990"
    assert len(player.page.select("#rounds tbody tr")) == 50
    assert player.open(f"{PATH}/path").text("#bests") == "Furthest round51 Stars49 Best score1990"
    assert player.press("Play round 50").text("#round") == "50"
