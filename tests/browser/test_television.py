"""The big screen, as it is seen from a sofa and worked with a remote."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.support.backstage import Backstage
from tests.support.night import TELEVISION
from tests.support.rehearsal import LONG_ANSWER, SCREEN, Rehearsal
from tests.support.television import Television, long_names
from webgame.engine.room import events
from webgame.engine.room.evening import Played
from webgame.engine.room.lobby import MOST_ROUNDS
from webgame.services import rooms

SIZES = ((1280, 720), (1920, 1080))


@pytest.fixture
def television(new_phone):
    def television(reduced_motion="reduce"):
        screen = new_phone(is_mobile=False, has_touch=False, reduced_motion=reduced_motion)
        return Television(screen)

    return television


@pytest.fixture
def live_room(television, new_phone, server):
    """A real room, with the screen as its host and two players."""
    tv = television()
    with server.parlour() as parlour:
        room = Backstage(parlour, tv.code)
        for name in ("Ann", "Bob"):
            phone = new_phone().open(f"/rooms/{room.code}?key={room.stored.invitation}")
            phone.page.fill("#name", name)
            phone.tap("Join")
            phone.page.close()
        expect(tv.page.locator(".names li")).to_have_count(2)
        yield tv, room


def faults_in(tv, rehearsal, moments, sizes=SIZES[:1]):
    frames = [(moment, rehearsal.frame()) for moment in moments]
    found = {}
    for size in sizes:
        tv.resize(*size)
        for moment, frame in frames:
            if faults := tv.show(frame).faults():
                found[moment, size] = faults[:3]
    return found


@pytest.mark.parametrize(
    ("players", "teams"), [(2, False), (8, False), (12, False), (12, True), (13, True), (30, False)]
)
def test_every_moment_of_an_evening_fits_the_screen(app, television, players, teams):
    rehearsal = Rehearsal(app, long_names(players), teams=teams)
    sizes = SIZES if players == 8 else SIZES[:1]  # it scales as a whole, so one tries both
    assert faults_in(television().unplugged(), rehearsal, rehearsal.moments(), sizes) == {}


@pytest.mark.parametrize(("players", "teams"), [(2, True), (13, False), (30, True)])
def test_an_evening_of_one_round_fits_the_screen(app, television, players, teams):
    rehearsal = Rehearsal(
        app, long_names(players), ["buzzers"], teams=teams, of_rounds={"buzzers": 300}
    )
    assert faults_in(television().unplugged(), rehearsal, rehearsal.moments()) == {}


@pytest.mark.parametrize("players", [8, 30])
def test_the_choice_of_a_quizmaster_fits_the_screen(app, television, players):
    rehearsal = Rehearsal(app, long_names(players))
    assert faults_in(television().unplugged(), rehearsal, rehearsal.losing_the_quizmaster()) == {}


@pytest.mark.parametrize("teams", [False, True])
def test_twelve_players_are_all_on_the_screen_throughout_a_round(app, television, teams):
    tv, rehearsal = television().unplugged(), Rehearsal(app, long_names(12), teams=teams)
    nameless = ("intro", "recap", "standings") if teams else ("intro",)
    for moment in rehearsal.moments():
        if rehearsal.evening.stage not in nameless:
            seen = tv.show(rehearsal.frame()).page.inner_text("#show")
            assert [name for name in rehearsal.names if name not in seen] == [], moment


@pytest.mark.parametrize("teams", [False, True])
def test_many_verdicts_are_overruled_a_few_at_a_time(app, television, teams):
    rehearsal = Rehearsal(app, long_names(12), ["everyone"], teams=teams)
    assert "everyone announced" in rehearsal.moments()
    rehearsal.skip_to("open")
    for name in rehearsal.names[:10]:
        rehearsal.play(name, "answer", LONG_ANSWER, 1)
    rehearsal.skip_to("reveal")
    rehearsal.do(SCREEN, events.Pause())
    tv, pages = television().unplugged(), []
    for _ in range(4):
        assert tv.show(rehearsal.frame()).faults() == []
        assert tv.out_of_reach() == []
        pages.append([name for name in rehearsal.names if name in tv.page.inner_text("#rulings")])
        tv.choose("More")
    latest_first = [rehearsal.names[6:10], rehearsal.names[2:6], rehearsal.names[:2]]
    assert pages == [*latest_first, latest_first[0]]


def test_a_row_of_the_standings_starts_from_its_old_place(app, television):
    tv = television(reduced_motion="no-preference").unplugged()
    rehearsal = Rehearsal(app, ["Ann", "Bob", "Cat"], ["buzzers", "buzzers"])
    assert "buzzers standings" in rehearsal.moments()  # Bob has won, and Ann is last
    ann, bob, cat = rehearsal.evening.table.seats
    earlier = (Played("buzzers", {cat: 2, ann: 1, bob: 0}, {}, ()),)
    rehearsal.alter(lambda room: replace(room, evening=replace(room.evening, earlier=earlier)))

    tv.screen.animate_at(0)
    tv.show(rehearsal.frame())
    assert tv.ladder_after(0) == ["Cat", "Ann", "Bob"]
    assert tv.ladder_after(5000) == ["Bob", "Cat", "Ann"]  # he has closed half the gap too


def test_a_remote_reaches_every_control_of_the_lobby_and_the_hosts_pages(live_room):
    tv, room = live_room
    assert tv.out_of_reach() == []
    for page in ("people", "order", "options"):
        tv.screen.open(f"/rooms/{room.code}/{page}?screen=1")
        assert tv.out_of_reach() == [], page


def test_a_remote_corrects_a_total_by_way_of_the_menu(live_room):
    tv, room = live_room
    tv.choose("Start")
    tv.page.wait_for_selector(".now-intro")
    for control in (
        "#menu > summary",
        "[data-key=totals]",
        "summary >> nth=0",
        "text=+20 >> nth=0",
    ):
        tv.page.locator(control).wait_for()
        tv.screen.wait()
        tv.steer_to(tv.page.locator(control)).press_ok()
    expect(tv.page.locator("details[open] > summary")).to_contain_text("20 added")
    assert list(room.evening.table.corrections.values()) == [20]
    assert tv.out_of_reach() == []


def test_a_remote_makes_a_room_and_shows_it_on_a_second_screen(new_phone):
    first, second = (new_phone(**TELEVISION).open("/rooms").page for _ in range(2))
    for key in ("ArrowDown", "Enter"):
        first.keyboard.press(key)
    first.wait_for_url("**/screen")

    for _ in range(3):
        second.keyboard.press("ArrowUp")
    code = first.text_content("#code")
    second.keyboard.type(code[:-2] + code[-1])
    for key in ("ArrowLeft", code[-2], "ArrowDown", "Enter"):
        second.keyboard.press(key)
    second.wait_for_url(first.url)
    expect(second.locator("h1")).to_have_text(f"Join at {first.url.split('/')[2]}/rooms {code}")


def test_a_remote_reads_to_the_end_of_how_to_play(new_phone):
    page = new_phone(**TELEVISION, reduced_motion="reduce").open("/rooms").page
    page.set_viewport_size({"width": 1280, "height": 720})
    for key in (*["ArrowDown"] * 3, "Enter", *["ArrowDown"] * 3):
        page.keyboard.press(key)
    expect(page.locator(".round-guide + p")).to_be_in_viewport(ratio=1)


def test_a_phones_arrows_are_left_alone(phone):
    phone.open("/rooms").page.keyboard.press("ArrowDown")
    expect(phone.page.locator(":focus")).to_have_count(0)


def test_the_focus_stays_in_view_on_the_longest_of_the_hosts_pages(television, server):
    tv = television()
    with server.parlour() as parlour:
        hub = rooms.RoomHub(parlour)
        for name in long_names(30):
            assert not rooms.act(hub, tv.code, name, events.Join(name)).refusal
        Backstage(parlour, tv.code).choose(*["buzzers"] * (MOST_ROUNDS - 1), "conundrum")
    for page in ("people", "order"):
        tv.screen.open(f"/rooms/{tv.code}/{page}?screen=1")
        assert tv.out_of_reach() == [], page
        assert tv.out_of_sight() == [], page

    tv.steer_to(tv.page.locator(f"#up-{MOST_ROUNDS}"))
    for number in range(MOST_ROUNDS - 1, 5, -1):
        tv.press_ok()
        expect(tv.page.locator(f"#up-{number}")).to_be_focused()
        expect(tv.focused).to_be_in_viewport(ratio=1)


def test_a_remote_sets_up_an_evening_and_keeps_its_place(live_room):
    tv, room = live_room
    tv.choose("Options")
    tv.page.wait_for_url("**/options*")
    tv.choose("Relaxed")
    expect(tv.focused).to_have_attribute("aria-pressed", "true")
    tv.choose("Categories")
    tv.page.wait_for_url("**/categories*")
    tv.page.locator("summary", has_text="Books").focus()
    tv.press_ok()
    box = tv.page.locator("[name=category]:visible").first
    was_ticked = box.is_checked()
    box.focus()
    tv.press_ok()
    expect(box).to_be_checked(checked=not was_ticked)
    assert room.stored.room.settings.relaxed

    for _ in range(20):
        tv.page.keyboard.press("ArrowDown")
        expect(tv.focused).to_be_in_viewport(ratio=1)
    for key in ["ArrowLeft"] * 3 + ["ArrowDown"] * 3:
        tv.page.keyboard.press(key)
        if tv.focused.text_content() == "Save":
            break
    tv.press_ok()
    tv.page.wait_for_url("**/screen")
    assert room.stored.room.settings.category_ids


def test_the_focus_outlasts_its_button_and_a_second_press_is_not_taken(live_room):
    tv, room = live_room
    tv.choose("Start")
    expect(tv.page.locator(".studio")).to_have_attribute("data-stage", "intro")
    room.skip_to("intro")
    expect(tv.page.locator("#controls button:focus")).to_have_css("outline-style", "solid")

    step = room.evening.step
    tv.page.keyboard.press("Enter")
    tv.screen.wait()
    assert (room.evening.step, room.evening.clock.pause) == (step, None)

    room.linger()
    tv.choose("Next")
    expect(tv.page.locator(".studio")).to_have_attribute("data-stage", "round")
    expect(tv.page.locator("#controls button:focus")).to_be_visible()
