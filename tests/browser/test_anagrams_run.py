import time
from dataclasses import replace

from playwright.sync_api import expect

RUN = "anagrams-run"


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
