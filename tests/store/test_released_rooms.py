"""Rooms as the first release stored them. Each line also has what that release made of the room:
its scores, its next deadline, and how it ended when played on as `play_on` does."""

import json
from contextlib import closing
from importlib import import_module
from itertools import product
from pathlib import Path

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import select

from tests.support.room_services import Night
from tests.support.rounds import KINDS
from tests.support.visitor import Visitor
from webgame.engine.room import events, next_deadline, view
from webgame.services import rooms
from webgame.services.hosting import backups, restores
from webgame.services.household import history
from webgame.store import migrate
from webgame.store.database import Database
from webgame.store.evenings import evenings
from webgame.store.rooms import encode
from webgame.store.rooms import rooms as rooms_table

LINES = (Path(__file__).with_name("released") / "0001-rooms.jsonl").read_text().splitlines()
CASES = {case["name"]: case for case in map(json.loads, LINES)}
CODE = "BCDFG"


@pytest.fixture(scope="module")
def first_schema(tmp_path_factory):
    with closing(Database("", tmp_path_factory.mktemp("released"))) as database:
        with database.write_alone() as transaction:
            migrate.upgrade(transaction, "0001")
        yield database


@pytest.fixture
def upgraded(parlour, clock, first_schema, tmp_path):
    def upgrade(case):
        row = {"code": CODE, "invitation": "key", "version": 7, "attended_at": case["stored_at"]}
        with first_schema.write() as transaction:
            transaction.execute(rooms_table.delete())
            transaction.execute(rooms_table.insert(), row | {"state": json.dumps(case["state"])})
        backups.save(first_schema, tmp_path / "old")
        restores.restore_from(parlour.settings, parlour.database, tmp_path / "old")
        clock.now = case["stored_at"]
        return Night(parlour, code=CODE)

    return upgrade


def by_side(scores):
    return {int(side): score for side, score in scores.items()}


def has_fields(new, old):
    return {name: getattr(new, name) for name in old} == old


def check_room(room, old):
    assert has_fields(room, {name: old[name] for name in ("host", "quizmaster", "seats_given")})
    chosen = {"category_ids": tuple(old["settings"]["category_ids"]), "order": ("buzzers",)}
    settings = old["settings"] | chosen
    chosen_length = {"of_rounds": {"buzzers": settings.pop("round_seconds")}}
    assert has_fields(room.settings, settings | chosen_length)
    assert all(has_fields(*pair) for pair in zip(room.members, old["members"], strict=True))
    assert has_fields(room.claim, old["claim"] or {})


def check_match(match, old):
    assert has_fields(match, {name: old[name] for name in ("phase", "floor", "sudden_death")})
    assert has_fields(match.clocks, old["clocks"])
    assert list(match.locked_out) == old["locked_out"]
    assert [each.clue.text for each in match.turns] == [e["clue"]["text"] for e in old["turns"]]
    assert [(each.name, each.present) for each in match.table.contestants] == [
        (each["member"]["name"], each["present"]) for each in old["contestants"]
    ]


def play_on(night):
    """Whoever has the floor is right, and Bob buzzes whenever he may."""
    if night.stored.room.lacks_quizmaster:
        rooms.configure(night.hub, CODE, night.stored.room.host, judging="typed")
    night.act(night.stored.room.host, events.Resume())
    while (room := night.stored.room).evening.running:
        match, bob = night.match, room.member("bob").seat
        if match.phase == "answering" and room.quizmaster:
            night.move(room.quizmaster, "right", match.step)
        elif match.phase == "answering":
            night.move(room.seated_at(match.floor).player, "answer", match.step, night.answer)
        elif match.phase == "open" and bob in match.eligible() - set(match.locked_out):
            night.move("bob", "buzz", match.clue_number)
        else:
            night.parlour.clock.now = next_deadline(room)
            rooms.current(night.hub, CODE)


# A backup is migrated as SQLite, wherever it is restored, so a few on PostgreSQL are enough.
@pytest.mark.parametrize(
    ("name", "database_url"),
    [*product(CASES, ["sqlite"]), *product([*CASES][::6], ["postgresql"])],
    indirect=["database_url"],
)
def test_a_room_is_as_it_was_and_plays_on_to_the_same_end(name, upgraded, parlour):
    case = CASES[name]
    night, old, now = upgraded(case), case["state"], case["stored_at"]
    room = night.stored.room
    check_room(room, old)
    assert next_deadline(room) == (case["due_in"] and pytest.approx(now + case["due_in"], abs=1e-3))
    assert {each.side: each.score for each in view(room, None, now, KINDS).scores} == by_side(
        case["scores"]
    )
    if old["match"]["phase"] == "lobby":
        assert night.start().refusal is None
        return
    check_match(night.match, old["match"])
    play_on(night)
    assert night.match.scores() == by_side(case["ending"]["scores"])
    night.act(night.stored.room.host, events.BackToLobby(night.evening.number))
    new = int(old["match"]["phase"] != "over")  # or else the release has counted it
    for player, result in case["ending"]["results"].items():
        totals = night.totals(player)
        assert {each: totals.get(each, 0) for each in result} == {
            k: v * new for k, v in result.items()
        }
        assert totals.get("games", 0) == len(history.page(parlour, player, None).records) == new
    with parlour.database.read() as transaction:
        assert len(transaction.execute(select(evenings.c.id)).all()) == new


def as_player(app, player):
    visitor = Visitor(app)
    with visitor.client.session_transaction() as session:
        session.update(player=player, rooms=[[CODE, "key"]])
    return visitor


@pytest.mark.parametrize("database_url", [""])
def test_every_page_of_every_room_opens(upgraded, app):
    for name, case in CASES.items():
        upgraded(case)
        for player, page in [("tv", "/screen"), ("ann", ""), ("bob", ""), ("cat", "/people")]:
            response = as_player(app, player).open(f"/rooms/{CODE}{page}").response
            assert response.status_code == 200, (name, player)


@pytest.mark.parametrize("database_url", [""])
def test_a_leaver_comes_back_to_their_points(upgraded):
    night = upgraded(CASES["a leaver with points"])
    rooms.join(night.hub, CODE, "ann", "")
    assert night.match.scores()[night.stored.room.member("ann").seat] == 2


@pytest.mark.parametrize("kind", ["anagram-race", "everyone"])
def test_extra_time_that_has_begun_runs_its_course_and_becomes_easier_puzzles(parlour, kind):
    night = Night(parlour, "ann", "bob")
    night.act("screen", events.GiveHelp(1, on=True))
    night.choose(kind)
    night.begin()
    night.skip_to("open" if kind == "everyone" else "round", lasting=None)
    was = night.round.heat
    state = json.loads(encode(night.stored.room), object_hook=as_release_0008_had_it)
    with parlour.database.write() as transaction:
        transaction.execute(rooms_table.update().values(state=json.dumps(state)))
        with Operations.context(MigrationContext.configure(transaction)):
            import_module("webgame.store.migrations.versions.0017_give_easier_puzzles").upgrade()
    assert [each.helped for each in night.stored.room.members] == [True, False]
    assert [night.round.table.helps(seat) for seat in (1, 2)] == [True, False]
    assert (night.round.heat.began, night.round.heat.seconds) == (was.began, was.seconds * 1.5)


def as_release_0008_had_it(fields):
    if "helped" in fields:
        fields["more_time" if "player" in fields else "unhurried"] = fields.pop("helped")
    return fields | {"extra_time": True} if fields.keys() == {"began", "seconds"} else fields
