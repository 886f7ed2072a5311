"""Two on the sofa, with two people's fingers on one tablet."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.support.line import Line
from tests.support.phone import Phone
from webgame.engine.vowels.buzz import Puzzle

TABLET = {"viewport": {"width": 820, "height": 1180}}
OTHER = {"near": "far", "far": "near"}
# Found and measured in one step, since a reply may redraw it between two.
_BOX = "(selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON()"


class Sofa:
    """Each finger stays on the glass until it is lifted."""

    def __init__(self, phone):
        self.phone, self.page, self.fingers = phone, phone.page, {}
        phone.open("/vowels/sofa").page.fill("[name=name]", "Dad")
        phone.tap("Start")
        self.page.locator(".tap-shield").wait_for(state="hidden")

    def down(self, end, selector=".pad", finger=None):
        box = self.page.wait_for_function(_BOX, arg=f"[data-end={end}] {selector}").json_value()
        finger = ["near", "far"].index(end) if finger is None else finger
        self.fingers[finger] = {"x": box["x"] + 40, "y": box["y"] + box["height"] / 2, "id": finger}
        self.phone.touch(*self.fingers.values())
        return finger

    def lift(self, *fingers):
        for finger in fingers or list(self.fingers):
            ended = {"type": "touchEnd", "touchPoints": [self.fingers.pop(finger)]}
            self.phone.devtools.send("Input.dispatchTouchEvent", ended)

    def press(self, end, move):
        button = f"[value={move}]"
        self.page.wait_for_selector(f"[data-end={end}] {button}")
        self.phone.pass_time(1)
        self.lift(self.down(end, button, finger=2))
        self.page.wait_for_selector(f"[data-end={end}] {button}", state="detached")

    def race(self, first, after):
        """Both thumbs come down, and stay."""
        self.page.wait_for_selector("button.pad")
        self.phone.pass_time(after)
        self.down(first)
        self.down(OTHER[first])
        expect(self.page.locator(f"[data-end={first}] .pad.lit")).to_be_visible()
        expect(self.page.locator(f"[data-end={OTHER[first]}] .pad.beaten")).to_be_visible()

    def scores(self):
        return tuple(self.phone.text(f"[data-end={end}] [data-score={end}]") for end in OTHER)


@pytest.fixture
def line(app_server):
    with Line(app_server) as line:
        yield line


def test_a_whole_match_with_two_touches_at_once(app_server, new_phone):
    tablet = new_phone(app_server, **TABLET).stop_clock()
    sofa, page = Sofa(tablet), tablet.page
    expect(page.locator(".end[data-end=far]")).to_have_css(
        "transform", "matrix(-1, 0, 0, -1, 0, 0)"
    )

    sofa.race("far", after=10)
    page.wait_for_selector("[value=show]")
    tablet.pass_time(4.1)  # and the answer shows itself
    sofa.press("far", "wrong")
    sofa.press("near", "got-it")
    assert sofa.scores() == ("1", "−1")

    # Both thumbs are still there. Neither is a buzz, nor in the way of one.
    sofa.lift(1)
    tablet.pass_time(10)
    expect(page.locator(".pad.lit")).to_have_count(0)
    sofa.down("far")
    sofa.press("far", "show")
    sofa.lift()
    page.reload()
    sofa.press("far", "right")

    page.wait_for_selector("button.pad")
    tablet.pass_time(12.1)
    expect(page.locator(".end .answer")).to_have_count(2)
    sofa.press("far", "next")
    assert sofa.scores() == ("1", "0")

    for first in ("near", "far", "near", "near", "far"):
        sofa.race(first, after=11)
        sofa.lift()
        sofa.press(first, "show")
        sofa.press(first, "right")
    tablet.pass_time(4)
    expect(page.locator(".verdict h2")).to_have_text(["Player 1 wins", "You win!"])
    assert sofa.scores() == ("4", "2")
    assert tablet.text("#standing") == "You lead by 1 match to 0"


def test_on_a_stalled_line_the_first_thumb_wins_at_once_and_through_a_reload(line, new_phone):
    phone = new_phone(line).stop_clock()
    sofa = Sofa(phone)
    line.hold_requests()
    sofa.race("far", after=2)
    sofa.lift()
    phone.page.reload()
    expect(phone.page.locator("[data-end=far] .pad.lit")).to_be_visible()
    phone.pass_time(1)
    sofa.lift(sofa.down("near"))
    line.release()
    sofa.press("far", "show")
    sofa.press("far", "right")
    sofa.lift(sofa.down("far"))  # the second half of a double tap
    expect(phone.page.locator(".pad.lit")).to_have_count(0)
    assert sofa.scores() == ("0", "1")


def test_a_match_waits_for_its_own_player_when_another_takes_the_device(still_phone):
    phone = still_phone.open("/players")
    phone.page.fill("#name", "Hattie")
    phone.tap("Save")
    sofa = Sofa(phone)
    sofa.race("far", after=2)
    sofa.lift()
    sofa.press("far", "show")
    other_tab = Phone(phone.context, phone.server).open("/players")
    other_tab.page.get_by_text("Add a player").tap()
    other_tab.page.fill("#name", "Ivor")
    other_tab.tap("Add")
    sofa.press("far", "right")
    expect(phone.page.locator("#message")).to_contain_text("was for Hattie, but Ivor is playing")
    expect(phone.button("Start")).to_be_visible()
    phone.open("/").tap("Hattie")
    phone.open("/vowels/sofa")
    assert sofa.scores() == ("0", "0")
    sofa.press("far", "right")
    assert sofa.scores() == ("0", "1")


def test_it_can_be_read_and_played_by_keyboard(phone):
    phone.open("/vowels/sofa").check_looks()
    phone.tap("Start")
    phone.check_looks()
    for move in ("buzz:near", "show", "wrong"):
        phone.page.press(f"[value='{move}']", "Enter")
    phone.page.wait_for_selector("[value=got-it]:focus")
    phone.check_looks()
    phone.tap("Finish")
    phone.tap("Yes")
    phone.check_looks()


def test_the_longest_answer_and_note_clear_both_buzzers_of_a_small_phone_in_large_print(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 568}).open("/players")
    phone.page.get_by_label("Large print").check()
    phone.tap("Save")
    phone.open("/vowels/sofa").tap("Start")

    def lengthen(game):
        answer, note = "Fight tooth and nail your colours to the mast", "A note that runs on. " * 4
        clue = replace(game.buzz.clue, category="A Heading " * 6, answer=answer, note=note)
        return replace(game, buzz=replace(game.buzz, puzzle=Puzzle((clue,))))

    phone.alter_game("vowels-sofa", lengthen)
    for move in ("buzz:near", "show"):
        phone.page.press(f"[value='{move}']", "Enter")
    phone.page.wait_for_selector(".large-print #note")
    spills = "(all) => all.map((box) => box.firstElementChild.offsetHeight > box.clientHeight + 1)"
    assert phone.page.locator(".fitted").evaluate_all(spills) == [False, False]
