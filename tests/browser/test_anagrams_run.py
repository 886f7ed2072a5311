import time
from dataclasses import replace

from playwright.sync_api import expect

RUN = "anagrams-run"
PUT_AWAY = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def nearly_out_of_time(run):
    clock = replace(run.round.clock, deadline=time.time() + 1.5)
    return replace(run, round=replace(run.round, clock=clock))


def test_a_whole_run_by_touch_on_the_smallest_phone(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 568})
    page = phone.open("/anagrams/run").page
    phone.tap("Start")
    phone.send(phone.game(RUN).round.puzzle.word)
    expect(phone.button("Next round")).to_be_visible()
    phone.check_looks()
    # The round's number, its ticket and its rank take no room from the slots.
    assert page.locator(".toolbar").bounding_box()["height"] == 44
    assert page.locator(".tally").bounding_box()["height"] == 44

    phone.spell(phone.text("#rack").lower()[:2])
    phone.tap("Next round")
    assert (phone.text("#round"), phone.text("#typed")) == ("2", "")
    assert phone.text("#rack") == phone.game(RUN).round.rack.upper()

    phone.alter_game(RUN, nearly_out_of_time)
    page.reload()
    expect(page.locator(".between h2")).to_have_text("Time’s up")
    phone.check_looks()
    for label in ("Use a pass", "Pass", "Yes", "Next round", "Solve", "Yes"):
        phone.tap(label)
    expect(page.locator("#message")).to_contain_text("in 4 rounds")
    expect(page.locator("#top-ten [aria-current]")).to_contain_text("You")
    phone.check_looks()


def test_a_round_pauses_when_the_phone_is_put_away_but_not_on_a_reload(phone):
    page = phone.open("/anagrams/run").page
    phone.tap("Start")
    page.reload()
    phone.wait()
    assert not phone.game(RUN).round.paused
    page.evaluate(PUT_AWAY)
    expect(phone.button("Resume")).to_be_visible()
    phone.wait()
    assert phone.game(RUN).round.paused


def test_on_its_side_a_phone_has_room_for_the_hecklers_and_the_longest_rack(new_phone):
    phone = new_phone(viewport={"width": 568, "height": 320})
    page = phone.open("/anagrams/run").page
    page.get_by_label("Sounds and options").tap()
    page.get_by_label("Hecklers").check()
    page.reload()
    phone.tap("Start")
    phone.alter_game(RUN, lambda run: replace(run, round=replace(run.round, rack="boldness")))
    page.reload()
    expect(page.locator("#hecklers img")).to_have_count(2)
    masthead, toolbar, slots, hecklers, dock = (
        page.locator(part).bounding_box()
        for part in (".masthead", ".toolbar", ".slots", "#hecklers", ".dock")
    )
    assert toolbar["height"] == 44
    assert dock["y"] >= masthead["y"] + masthead["height"]
    assert slots["y"] + slots["height"] <= hecklers["y"] <= 320 - hecklers["height"]
    assert 0 <= hecklers["x"] <= dock["x"] - hecklers["width"]


def test_with_scripts_off_submit_keeps_room_for_its_label(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 568}, java_script_enabled=False)
    phone.open("/anagrams/run").tap("Start")
    assert phone.button("Submit").evaluate("(each) => each.scrollWidth <= each.clientWidth")
