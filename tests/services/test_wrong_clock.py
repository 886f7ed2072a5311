"""A NAS can boot with the wrong date. That does no lasting harm."""

from dataclasses import replace
from email.utils import parsedate_to_datetime

import pytest

from tests.support.backstage import Backstage
from tests.support.playing import DAY, move, start_daily, start_solo, win_jotto
from tests.support.postgres import only_sqlite
from tests.support.server import ADMIN_PASSWORD
from tests.support.visitor import Visitor
from webgame.app import create_app
from webgame.engine.game import Refusal
from webgame.games import CATALOGUE
from webgame.services import play
from webgame.services.hosting import backups
from webgame.services.hosting.housekeeping import purge_if_safe
from webgame.services.household import dailies, days, history, link_codes

pytestmark = only_sqlite

HOUR = 3600


def purge_for_a_month(parlour):
    for _ in range(6):
        purge_if_safe(parlour)
        parlour.clock.advance(5 * DAY)


@pytest.mark.parametrize("error_days", [-20_000, -400, 366, 20_000])
def test_a_visit_on_a_wrong_date_signs_no_one_out_and_purges_no_one(
    app, parlour, clock, error_days
):
    present, absent = (Visitor(app).open("/jotto").press("Start") for _ in range(2))
    purge_for_a_month(parlour)
    clock.advance(error_days * DAY)
    present.open("/jotto").press("Guess", guess="abaci")
    newcomer = Visitor(app).open("/jotto").press("Start")
    assert purge_if_safe(parlour) == 0
    clock.advance(-error_days * DAY)
    purge_for_a_month(parlour)
    for each in (present, absent, newcomer):
        assert each.open("/jotto").page.select("[data-phase=playing]")


def test_the_cookies_date_does_not_come_from_the_clock(visitor):
    expires = visitor.open("/jotto").response.headers["Set-Cookie"].split("Expires=")[1]
    assert parsedate_to_datetime(expires.partition(";")[0]).year > 2100


@pytest.mark.parametrize("error_days", [-300, 300])
def test_one_daily_on_a_wrong_date_does_not_break_the_streak(parlour, clock, error_days):
    def streak():
        return dailies.progress(parlour, "ann", days.today(parlour))[1].streak[:2]

    for step_days in (0, 1, error_days):
        clock.advance(step_days * DAY)
        win_jotto(parlour, start_daily(parlour, "ann", "jotto"))
    clock.advance(-error_days * DAY)
    assert streak() == (2, 2)
    for length in (3, 4):
        clock.advance(DAY)
        win_jotto(parlour, start_daily(parlour, "ann", "jotto"))
        assert streak() == (length, length)


def test_wrong_passwords_on_a_wrong_date_lock_no_one_out_afterwards(visitor, clock):
    clock.advance(300 * DAY)
    visitor.open("/admin")
    for _ in range(11):
        visitor.press("Sign in", password="wrong")
    assert "10 minutes" in visitor.text()
    clock.advance(-300 * DAY)
    assert visitor.open("/admin").press("Sign in", password=ADMIN_PASSWORD).path == "/admin"


def test_a_sign_in_and_a_code_from_a_wrong_date_do_not_last_until_then(parlour, visitor, clock):
    clock.advance(300 * DAY)
    visitor.open("/admin").press("Sign in", password=ADMIN_PASSWORD)
    link_codes.make_code(parlour, "ann")
    code = link_codes.live_code(parlour, "ann").code
    clock.advance(-300 * DAY)
    assert visitor.open("/admin").path == "/admin/sign-in"
    with pytest.raises(Refusal, match="out of date"):
        link_codes.use_code(parlour, code, "device", "127.0.0.1")


@pytest.mark.parametrize(
    ("game", "action", "left"), [("anagrams", "shuffle", 90), ("vowels", "pass", 60)]
)
def test_an_hours_step_back_adds_nothing_to_a_round(parlour, clock, game, action, left):
    settings = CATALOGUE.games["vowels"].settings
    settings.save(parlour, "ann", replace(settings.type(), mode="timed"))
    stored = start_solo(parlour, "ann", game)
    clock.advance(30)
    move(parlour, stored, action)
    clock.advance(-HOUR)
    assert round(play.current(parlour, stored.key).game.view(clock()).clock.left) == left
    clock.advance(left + 1)
    assert play.current(parlour, stored.key).game.result()


def test_a_step_back_during_a_pause_changes_nothing(parlour, clock):
    stored = move(parlour, start_daily(parlour, "ann", "anagrams"), "pause")
    clock.advance(-HOUR)
    assert round(move(parlour, stored, "resume").game.view(clock()).clock.left) == 180


@pytest.mark.parametrize("server_began_ahead", [False, True])
def test_an_hours_step_back_does_not_freeze_a_match(parlour, clock, server_began_ahead):
    host = Visitor(create_app(parlour))
    clock.advance(-HOUR * server_began_ahead)
    room = host.open("/rooms").press("Make a room for phones alone").press("Join", name="A").path
    backstage = Backstage(parlour, room.rpartition("/")[2])
    backstage.choose("buzzers")
    host.press("Start")
    backstage.skip_to("category", lasting=None)
    clock.advance(-HOUR)
    for _ in range(6):
        host.open(room)
        clock.advance(1)
    assert (backstage.match.phase, backstage.evening.clock.pause) == ("open", None)


def test_backups_from_a_wrong_date_do_not_crowd_out_the_true_ones(parlour, clock):
    for step_days in (300, *[1] * 7, -307, 1, 1):
        clock.advance(step_days * DAY)
        backups.keep_daily(parlour)
    names = {each.path.name for each in backups.kept(parlour.settings)}
    assert names >= {f"daily-2026-06-0{day}.sqlite3" for day in (1, 2, 3)}


def test_a_daily_begun_on_a_future_date_is_not_offered_until_then(parlour, clock):
    clock.advance(300 * DAY)
    start_daily(parlour, "ann", "jotto")
    clock.advance(-300 * DAY)
    assert history.to_resume(parlour, "ann") == []


def test_a_challenge_made_from_a_future_daily_is_not_offered_until_then(app, visitor, clock):
    ann, bob = visitor, Visitor(app).open("/players").press("Save", name="Bob")
    clock.advance(300 * DAY)
    ann.open("/daily/jotto").press("Start").press("Give up").press("Yes")
    link = ann.press("Challenge someone").press("Bob").path.removesuffix("/invite")
    clock.advance(-300 * DAY)
    assert bob.open("/").text("#waiting") is None
    assert "That day has not come yet." in bob.open(link).text()


@pytest.mark.parametrize("error", [-HOUR, -3 * DAY, -400 * DAY])
@pytest.mark.parametrize(
    ("game", "moves", "left"),
    [("anagrams-run", ["shuffle"], 110), ("vowels-buzz", ["pass", "next"], 80)],
)
def test_a_step_back_adds_nothing_to_a_run_or_to_buzz(parlour, clock, error, game, moves, left):
    stored = start_solo(parlour, "ann", game)
    clock.advance(10)
    for action in moves:
        stored = move(parlour, stored, action)
    clock.advance(error)
    assert play.current(parlour, stored.key).game.view(clock()).clock.left == pytest.approx(
        left, 0.01
    )


def test_a_leap_of_a_year_costs_a_paused_run_nothing(parlour, clock):
    stored = move(parlour, start_solo(parlour, "ann", "anagrams-run"), "pause")
    for leap in (366 * DAY, -366 * DAY):
        clock.advance(leap)
        stored = play.current(parlour, stored.key)
    assert move(parlour, stored, "resume").game.view(clock()).clock.left == pytest.approx(120, 0.01)
