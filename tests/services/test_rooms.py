import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest
from sqlalchemy import event

from tests.support.room_services import Night
from tests.support.rounds import KINDS
from webgame.engine.clue import Clue
from webgame.engine.game import Move
from webgame.engine.letters import answer_key
from webgame.engine.room import events, view
from webgame.engine.vowels.buzzers import Buzzers
from webgame.engine.vowels.rotation import card_for
from webgame.services import rooms
from webgame.services.household.players import members
from webgame.services.limits import TooMany
from webgame.services.rooms import admission, changes
from webgame.services.rooms.followers import LONGEST_FOLLOW, MOST_FOLLOWERS
from webgame.store import players, seen
from webgame.store import rooms as stored_rooms


def enter(night, hub):
    rooms.admit(hub, night.code, [night.stored.invitation])
    return rooms.current(hub, night.code).room.evening


@pytest.fixture
def night(parlour):
    return Night(parlour, "ann", "bob")


@pytest.fixture
def writes(parlour):
    statements = []

    @event.listens_for(parlour.database.engine, "before_cursor_execute")
    def note(_connection, _cursor, statement, *_):
        if not statement.startswith("SELECT"):
            statements.append(statement)

    return statements


def test_of_thirty_simultaneous_buzzes_exactly_one_wins_every_time(parlour):
    names = [f"player {number}" for number in range(30)]
    night = Night(parlour, *names)
    night.begin()
    night.skip_to("open")
    open_clue, together = night.stored.room, threading.Barrier(len(names))

    def buzz(name):
        together.wait()
        return night.act(name, events.Play(open_clue.evening.step, Move("buzz", "", 1)))

    with ThreadPoolExecutor(len(names)) as phones:
        for _ in range(25):
            night.alter(lambda _: open_clue)
            outcomes = dict(zip(names, phones.map(buzz, names), strict=True))
            (winner,) = [name for name in names if outcomes[name].refusal is None]
            assert night.match.floor == open_clue.member(winner).seat


def test_results_reach_statistics_once_though_no_one_saw_the_match_end(night, clock):
    night.begin()
    night.win_a_clue("ann")
    night.set_clocks(round=1.0)
    night.skip_to("recap", lasting=None)
    clock.advance(15)
    assert night.start().refusal is None
    night.watch(5)
    both = {"games": 1, "clues": 1, "wrong": 0}
    assert night.totals("ann") == both | {"won": 1, "score": 100, "right": 1}
    assert night.totals("bob") == both | {"won": 0, "score": 20, "right": 0}


def test_the_final_scores_are_not_counted_again_by_later_events(night):
    night.begin()
    night.win_a_clue("ann")
    night.watch(320)
    night.act("cat", events.Join("Cat"))
    night.act("screen", events.BackToLobby(1))
    assert night.totals("ann")["games"] == 1
    assert night.totals("cat") == {}


def test_a_player_deleted_in_mid_match_does_not_stop_it(night, parlour):
    night.begin()
    night.win_a_clue("ann")
    with parlour.database.write() as transaction:
        players.remove(transaction, "ann")
    night.watch(320)
    assert night.evening.stage == "over"


def test_only_the_clues_that_were_shown_count_as_seen_and_once_each(night, parlour):
    night.begin()
    night.watch(25)
    first, second = (card_for(turn.clue) for turn in night.match.turns)
    with parlour.database.read() as transaction:
        assert seen.history(transaction, "bob", first.deck) == {first.face: 1, second.face: 1}
        assert seen.history(transaction, "screen", first.deck) == {}


def test_clues_avoid_what_anyone_present_has_seen(night, parlour):
    rooms.choose_categories(night.hub, night.code, "screen", ["capital_cities"])
    dealt = []
    for player in ("ann", "bob", "ann"):
        night.begin()
        cards = [card_for(clue) for clue in night.match.queue]
        dealt += cards
        with parlour.database.write() as transaction:
            players.claim(transaction, player, 0)
            seen.mark(transaction, player, cards, 0)
        night.abandon()
    assert len(set(dealt)) == len(dealt) == 3 * 32
    assert {card.deck for card in dealt} == {"vowels:capital_cities"}


def test_playing_again_brings_the_other_categories_first(night):
    rooms.choose_categories(night.hub, night.code, "screen", ["cheeses", "breads"])
    firsts = []
    for _ in range(6):
        night.begin()
        night.watch(5)
        firsts.append(night.match.turn.clue.category_id)
        night.abandon()
    assert firsts == firsts[:2] * 3 != firsts[:1] * 6


def test_one_small_category_is_played_without_repeats(night):
    rooms.choose_categories(night.hub, night.code, "screen", ["doctor_who_actors"])
    night.begin()
    answers = [answer_key(clue.answer) for clue in (*night.match.queue, *night.match.spares)]
    assert len(set(answers)) == len(answers) > 10
    assert len(night.match.spares) == 3


def test_a_double_tap_on_start_deals_once(night):
    dealt = night.start().stored
    assert rooms.start(night.hub, night.code, "screen", 0).stored.room == dealt.room


def test_a_restart_pauses_the_match_at_the_clue_that_was_showing(night, parlour, clock):
    night.begin()
    night.watch(25)
    before = night.match
    clock.advance(20)
    evening = enter(night, rooms.RoomHub(parlour))
    match = evening.round.match
    assert evening.clock.pause == "restart"
    assert (match.phase, match.turns) == ("open", before.turns)


@pytest.mark.parametrize("away", [20, 3600], ids=["restart", "deserted"])
def test_a_race_with_no_word_yet_pauses_where_its_clock_stood(night, parlour, clock, away):
    night.choose("anagram-race")
    night.begin()
    night.watch(30)
    clock.advance(away)
    enter(night, rooms.RoomHub(parlour) if away < 30 else night.hub)
    seen = view(night.stored.room, None, clock(), KINDS)
    assert (seen.round.clock.left, seen.round.clock.running) == (pytest.approx(90, abs=0.1), False)


def test_an_evening_that_is_ended_early_is_recorded_once(night):
    night.choose("buzzers", "anagram-race")
    night.begin()
    night.win_a_clue("ann")
    night.skip_to("intro")
    night.abandon()
    night.abandon()
    assert [night.totals("ann")[name] for name in ("games", "won", "score")] == [1, 1, 100]


def test_following_begins_again_if_a_backup_puts_the_room_back(night, parlour):
    backup = night.stored
    rooms.join(night.hub, night.code, "cat", "Cat")
    follower = rooms.follow(night.hub, night.stored)
    assert len(next(follower).room.members) == 3
    with parlour.database.write() as transaction:
        stored_rooms.remove_idle(transaction, since=parlour.clock())
        stored_rooms.add(transaction, backup)
    assert not any(follower)
    with closing(rooms.follow(night.hub, night.stored)) as again:
        assert next(again) == backup


def test_even_an_instant_restart_pauses_the_match(night, parlour, monkeypatch):
    monkeypatch.setattr(changes, "OTHER_SERVER_SHOWS_WITHIN", 0.2)
    night.begin()
    assert enter(night, rooms.RoomHub(parlour)).clock.pause


def test_a_second_server_does_not_pause_a_match_that_the_first_is_minding(night, parlour):
    night.begin()
    second = rooms.RoomHub(parlour)
    first_attends = threading.Timer(0.2, night.watch, [5])
    first_attends.start()
    assert not enter(night, second).clock.pause
    first_attends.join()


def test_a_match_that_everyone_has_left_waits_for_them(night, clock):
    night.begin()
    clock.advance(3600)
    evening = enter(night, night.hub)
    assert (evening.clock.pause, evening.round.match.turns) == ("deserted", ())


def test_a_room_with_no_clock_running_is_never_written_to(night, writes):
    night.watch(60)
    assert writes == []
    night.begin()
    night.act("screen", events.Pause())
    writes.clear()
    night.watch(60)
    assert writes == []


def test_a_refused_join_writes_nothing(night, writes):
    assert rooms.join(night.hub, night.code, "cat", "ANN").refusal
    assert [each for each in writes if not each.startswith("BEGIN")] == []


def test_joining_puts_no_one_on_the_households_list(night, parlour):
    assert len(night.stored.room.members) == 2
    assert members(parlour) == []


def test_an_idle_room_expires_and_its_row_is_cleared_away(night, parlour, clock):
    clock.advance(changes.IDLE_LIFE + 1)
    with pytest.raises(rooms.Closed):
        rooms.current(night.hub, night.code)
    rooms.make(parlour, "another", "here")
    assert night.stored is None


def test_guessing_codes_is_limited_but_invitations_still_work(night):
    for _ in range(admission.WRONG_CODES.most_per_device):
        assert rooms.admit(night.hub, "AEIOU", (), guesser="there") is None
    with pytest.raises(TooMany):
        rooms.admit(night.hub, night.code, (), guesser="there")
    assert rooms.admit(night.hub, night.code, [night.stored.invitation], guesser="there")
    assert rooms.admit(night.hub, night.code, (), guesser="elsewhere")


def test_thirty_phones_at_one_address_may_all_mistype_and_then_arrive_together(night):
    with ThreadPoolExecutor(30) as phones:
        codes, devices = ["AEIOU"] * 30 + [night.code] * 60, [*map(str, range(30))] * 3
        found = list(
            phones.map(partial(rooms.admit, night.hub), codes, [()] * 90, ["home"] * 90, devices)
        )
    assert all(found[30:])


def test_a_follower_hears_of_events_deadlines_and_other_servers(night, parlour, clock):
    versions = filter(None, follower := rooms.follow(night.hub, night.stored))
    assert next(versions).room.evening.stage == "lobby"
    night.begin()
    assert next(versions).room.evening.round.match.phase == "category"
    clock.advance(5)
    assert next(versions).room.evening.round.match.phase == "open"
    rooms.act(rooms.RoomHub(parlour), night.code, "screen", events.Pause())
    assert next(versions).room.evening.clock.pause
    follower.close()


def test_followers_are_capped_and_a_place_is_freed_by_leaving(night):
    stored = night.stored
    followers = [rooms.follow(night.hub, stored) for _ in range(MOST_FOLLOWERS)]
    assert all(next(follower) for follower in followers)
    assert list(rooms.follow(night.hub, stored)) == []
    followers[0].close()
    followers[0] = rooms.follow(night.hub, stored)
    assert next(followers[0])
    for follower in followers:
        follower.close()
    assert night.hub.channels == {}


@pytest.mark.parametrize("cause", ["the server stops", "its time is up"])
def test_following_ends_when(cause, night, parlour, clock):
    follower = rooms.follow(night.hub, night.stored)
    next(follower)
    if cause == "the server stops":
        parlour.stopping.set()
    else:
        clock.advance(LONGEST_FOLLOW)
    assert not any(follower)
    assert night.hub.channels == {}


@pytest.mark.parametrize(("typed", "verdict"), [("rear widoe", "right"), ("rear window", "wrong")])
def test_a_room_judges_slips_by_the_households_dictionary(night, typed, verdict):
    clue = Clue("films", "Films", "RRW DW", "Rear Widow")
    night.act("screen", events.Start(0, (Buzzers.dealt([clue], [], 60),)))
    night.win_a_clue("ann", typed)
    assert night.match.attempts[0].verdict == verdict
