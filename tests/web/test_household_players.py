import pytest

from tests.support.visitor import Visitor
from webgame.services.household import players


def named(app, name):
    return Visitor(app).open("/players").press("Save", name=name)


def code_of(visitor):
    return visitor.open("/players").press("Get a code").text("#code")


def whose(visitor):
    return visitor.open("/").text("#whose")


def test_a_first_visit_makes_no_player(visitor, parlour):
    pages = ["/daily", "/daily/jotto", "/daily/archive", "/stats", "/history", "/challenges"]
    pages += [
        "/players",
        "/players/new",
        "/players/code",
        "/players/link",
        "/history/export.csv",
        "/",
    ]
    assert {visitor.open(path).response.status_code for path in pages} == {200}
    assert (visitor.player_id, players.members(parlour)) == (None, [])


def test_adding_a_name_keeps_the_game_in_progress(visitor):
    visitor.open("/jotto").press("Start").press("Guess", guess="mirth")
    visitor.open("/players").press("Save", name="<b>Ann</b>")
    assert visitor.text("#whose") == "<b>Ann</b>"
    visitor.open(visitor.page.select_one(".way[href='/jotto']")["href"])
    assert visitor.page.select("[data-word=mirth]")


def test_knowing_a_name_or_an_id_does_not_make_you_that_player(app, visitor):
    ann = named(app, "Ann")
    visitor.open("/players").press("Save", name="ann")
    assert "already called Ann" in visitor.text("[role=alert]")
    assert visitor.page.select_one("#name")["value"] == "ann"
    _, form = visitor.form("Save", player=ann.player_id)
    assert visitor.post("/players/switch", form).response.status_code == 403
    assert visitor.player_id is None


def test_opening_a_code_s_address_does_not_use_it_up(app, visitor):
    address = f"/players/link?code={code_of(named(app, 'Ann'))}"
    assert whose(Visitor(app).open(address)) is None
    assert whose(visitor.open(address).press("Play here")) == "Ann"


@pytest.mark.parametrize(("bring", "games", "on_device"), [(["on"], 1, 0), ([], 0, 2)])
def test_a_guest_s_games_join_an_arriving_player_if_asked(app, visitor, bring, games, on_device):
    code = code_of(named(app, "Ann"))
    visitor.open("/jotto").press("Start").press("Give up")
    visitor.open("/players/link").press("Play here", code=code, bring=bring)
    assert len(visitor.page.select(".switcher button")) == on_device
    assert len(visitor.open("/history").page.select("#history a")) == games


def test_a_tablet_switches_players_and_an_old_tab_moves_nobody_s_game(app):
    tablet = named(app, "Ann")
    old_tab = tablet.open("/jotto").press("Start").form("Give up")
    tablet.open("/players/new").press("Add", name="Bob").open("/jotto").press("Start")
    assert not tablet.post(*old_tab).game("jotto").over
    assert whose(tablet.open("/").press("Ann")) == "Ann"
    assert not tablet.game("jotto").over


def test_whoever_plays_after_someone_has_left_is_a_new_guest(app):
    tablet = named(app, "Ann")
    ann = tablet.player_id
    tablet.open("/players").press("Leave").open("/jotto").press("Start")
    assert tablet.player_id not in (ann, None)


def test_only_the_host_manages_players(app, visitor):
    ann = named(app, "Ann")
    _, form = visitor.open("/players").form("Save", action="delete")
    assert visitor.post(f"/admin/players/{ann.player_id}", form).response.status_code == 403
    assert visitor.open("/admin/players").path == "/admin/sign-in"
    assert whose(ann) == "Ann"


def test_the_host_renames_and_relinks_a_player_who_lost_their_phone(app, host, visitor):
    lost = named(app, "Ann")
    host.open("/admin/players").open(host.page.select_one("main .row-link")["href"])
    code = host.press("Save", name="Annie").press("Make a code", sign_out="on").text("#code")
    assert whose(visitor.open("/players/link").press("Play here", code=code)) == "Annie"
    assert whose(lost) is None


def test_a_merge_offers_everyone_else_and_tells_guests_apart_by_their_games(app, host, visitor):
    _, bob, _ = (named(app, name) for name in ("Zoë <b>", "Bob", "ann"))
    visitor.open("/jotto").press("Start")
    host.open(f"/admin/players/{bob.player_id}")
    *first, guest = (each.get_text() for each in host.page.select("#heir option"))
    assert first == ["Choose a player", "ann", "Zoë <b>"]
    assert guest.startswith(f"Guest {visitor.player_id[:4]} (0 games, active ")


def test_the_host_s_own_phone_follows_a_merge_and_a_deletion(app, host):
    ann = named(app, "Ann")
    host.open("/jotto").press("Start").open(f"/admin/players/{host.player_id}")
    assert "Choose the player" in host.press("Merge").text("[role=alert]")
    assert whose(host.press("Merge", heir=ann.player_id)) == "Ann"
    host.open(f"/admin/players/{host.player_id}").press("Delete")
    assert (host.player_id, ann.player_id) == (None, None)


@pytest.mark.parametrize(
    "path",
    [
        "/admin/players/%00",
        "/challenges/%00",
        f"/challenges/{'a' * 22}/invite",
        "/daily/chess",
        "/daily/jotto/2026-02-30",
        "/daily/jotto/9999-12-31",
        "/daily/jotto/0001-01-01",
        "/daily/archive?until=soon",
        "/history/99999999999999999999",
        "/history/export.pdf",
    ],
)
def test_an_address_that_names_nothing_is_not_found(host, path):
    assert host.open(path).response.status_code == 404


def test_a_guest_who_also_plays_elsewhere_is_not_taken_over(app, visitor):
    phone = Visitor(app).open("/jotto").press("Start")
    guest, ann = phone.player_id, named(app, "Ann")
    visitor.open("/players/link").press("Play here", code=code_of(phone))
    assert not visitor.open("/players/link").page.select("[name=bring]")
    assert whose(visitor.press("Play here", code=code_of(ann), bring="on")) == "Ann"
    assert phone.player_id == guest


@pytest.mark.parametrize("path", ["/history", "/challenges"])
def test_a_players_own_list_says_whose_it_is_on_a_shared_device(app, path):
    tablet = named(app, "Ann")
    assert "Ann" not in tablet.open(path).text("h1")
    assert tablet.open("/players/new").press("Add", name="Bob").open(path).text("h1 small") == "Bob"
