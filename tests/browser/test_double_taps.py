"""Every button on the site, with a second tap 400 ms later: it must send nothing new.

A second tap that comes before the reply is in tests/web/test_one_tap.py.
"""

import re
import time
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from tests.support.backstage import Backstage
from tests.support.phone import HURRIED
from tests.support.rounds import PLANS, button_for
from tests.support.server import ADMIN_PASSWORD
from webgame.engine import letters_in_common
from webgame.services.curation import flags as flagging
from webgame.store import flags

_SLOWEST_DOUBLE_TAP = """() => document.getAnimations()
    .filter((each) => each.animationName === "shield" && each.playState === "running")
    .forEach((each) => (each.currentTime = 400))"""
_BUTTONS = """() => [...document.querySelectorAll("button:not([type=button])")]
    .filter((each) => each.form?.method === "post" && !each.closest("[data-repeatable]"))
    .map((each) => each.ariaLabel ?? each.dataset.name ?? each.textContent.trim())"""


# For a room, and for boards whose shield without scripts is the one that other boards have.
with_scripts = pytest.mark.parametrize("thumb", ["scripts on"], indirect=True)
WAYS = ("Say it", "Type it", "No clock", "90 seconds")  # one form


class HeavyThumb:
    def __init__(self, phone):
        self.phone, self.page = phone, phone.page
        self.seen, self.tapped, self.sent = set(), set(), []
        self.page.on("request", self._note)

    def _note(self, request):
        if request.method == "POST" and "move=options" not in (body := _body(request)):
            self.sent.append((request.url, body))

    def open(self, path):
        self.phone.open(path)
        return self

    def fill(self, **fields):
        for name, text in fields.items():
            self.page.locator(f"[name={name}]:visible").last.fill(text)
        return self

    def unfold(self, text):
        self.page.locator("summary", has_text=text).first.tap()
        return self

    def tap(self, *labels, reloads=False):
        for label in labels:
            self._tap_twice(label, reloads)
        return self

    def _tap_twice(self, label, reloads):
        self.phone.reach(label)
        self.phone.button(label).first.wait_for()
        self.phone.wait()  # opening the menu may have paused the clock
        self.seen |= set(self.page.evaluate(_BUTTONS))
        self.tapped.add(label)
        if reloads:  # by its own script, once it has the reply
            reply = self.page.expect_event("load")
        else:
            reply = self.page.expect_response(lambda each: each.request.method == "POST")
        self.double_tap(label, reply)
        self.seen |= set(self.page.evaluate(_BUTTONS))
        # A page that stays, as for a download, may send the very same form again.
        assert len(set(self.sent)) == 1, f"{label} sent {self.sent}"

    def double_tap(self, label, reply=None):
        """The shield's time is stopped and set, so that a busy machine cannot stretch the gap."""
        button = self.phone.button(label).first
        button.tap(trial=True)
        box, self.sent = button.bounding_box(), []
        self.phone.animate_at(0)
        with reply or nullcontext():
            button.tap()
        self.phone.wait()  # the worst case: the reply has put another button under the thumb
        self.page.evaluate(_SLOWEST_DOUBLE_TAP)
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.phone.round_trip()
        self.phone.animate_at(HURRIED)
        self.phone.wait()

    def missed(self):
        """Buttons that were on a page but never tapped, less those that differ only in a number."""
        return {each for each in self.seen - self.tapped if not each.isdigit()}


def _body(request):
    return re.sub(r"-+WebKitFormBoundary\w+", "", (request.post_data_buffer or b"").decode())


@pytest.fixture
def clock():
    return time.time


@pytest.fixture(params=["scripts on", "scripts off"])
def thumb(request, app_server, new_phone):
    return HeavyThumb(new_phone(app_server, java_script_enabled=request.param == "scripts on"))


def test_the_shield_is_kept_when_motion_is_reduced(new_phone):
    phone = new_phone(reduced_motion="reduce").open("/")
    phone.page.get_by_role("link", name="Quiz night").first.tap()
    expect(phone.page.locator(".tap-shield.arriving")).to_have_css("animation-duration", "0.45s")


def test_missing_vowels(thumb):
    thumb.open("/vowels").tap("Start", "Show", "Flag for the host", "Next", "More like this")
    thumb.tap("Show", "Got it", "Skip", "Never again", "Undo")
    game = thumb.phone.game("vowels")
    assert (len(game.attempts), len(game.skips)) == (2, 1)
    thumb.tap("Type it", "Hint", "Pass", "Next").fill(response="no").tap("Answer", "I was right")
    thumb.tap("Finish").unfold("Share").tap("Challenge someone")
    thumb.open("/daily/vowels").tap("Start", "Finish", "No", "Finish", "Yes")
    assert thumb.missed() <= {*WAYS, "Save", "Try your misses again"}


def test_anagrams(thumb):
    thumb.open("/anagrams/settings").tap("Save", "Start", "Hint", "Pause", "Resume")
    thumb.fill(word=thumb.phone.game("anagrams").puzzle.word).tap("Submit")
    assert "✓" in thumb.phone.text("#message")
    assert thumb.phone.game("anagrams").hints_taken == 1
    thumb.open("/daily/anagrams").tap("Start", "Solve", "Yes")
    assert thumb.missed() <= {"No", "Challenge someone"}  # which are every game's


def test_buzz_practice_and_packs(thumb):
    thumb.phone.stop_clock()  # or Show would press itself in the middle of a double tap
    thumb.open("/vowels/buzz").tap("Start", "Buzz").phone.hesitate()  # it has a guard of its own
    if thumb.page.locator("html.scripted").count():
        thumb.tap("Show")
    thumb.tap("Wrong", "Pass", "Next", "Pass", "Next", "Pass", "Finish")
    calls = thumb.phone.game("vowels-buzz").calls
    assert [each.outcome for each in calls] == ["wrong", "passed", "passed", "passed"]
    thumb.tap("Try your misses again", "Show", "Got it", "Show", "Next", "Finish")
    assert len(thumb.phone.game("vowels-practice").attempts) == 2
    weakest = thumb.phone.game("vowels-buzz").puzzle.clues[0].category
    thumb.open("/stats").unfold("Buzz").tap(f"Play {weakest}")
    assert thumb.phone.game("vowels-buzz").untouched
    thumb.open("/vowels/pack").tap("Make a pack").open("/vowels/pack")
    assert thumb.page.locator("#packs a").count() == 1
    assert thumb.missed() <= {
        *WAYS,
        "Save",
        "Right",
        "Next set",
        "Flag for the host",
        "Challenge someone",
    }


@with_scripts
def test_a_run(thumb):
    def find_the_long_word():
        thumb.fill(word=thumb.phone.game("anagrams-run").round.puzzle.word).tap("Submit")

    thumb.open("/anagrams/run").tap("Start", "Pause", "Resume")
    find_the_long_word()
    thumb.tap("Next round")
    find_the_long_word()
    thumb.tap("Solve", "Next round", "Pass", "No", "Pass", "Yes", "Next round")
    thumb.tap("Solve", "Yes", "Use a pass")
    run = thumb.phone.game("anagrams-run")
    assert (run.number, run.passes, run.round.ending) == (5, 0, None)
    find_the_long_word()
    thumb.tap("Solve", "End run", "Yes", "Start again from round 1")
    assert thumb.phone.game("anagrams-run").number == 1
    assert thumb.missed() == {"Challenge someone"}


def test_sending_a_challenge_and_putting_one_aside(thumb):
    thumb.open("/players").fill(name="Ann").tap("Save")
    for name in ("Bob", "Cat"):
        thumb.open("/players/new").fill(name=name).tap("Add")
    for word in ("llama", "horse"):
        thumb.open("/challenges").fill(word=word).tap("Set word", "Bob")
        assert thumb.phone.text("#send [role=status]") == "Sent to Bob."
    thumb.open("/").tap("Bob", "Put aside")
    assert thumb.page.locator("#waiting form").count() == 1


@with_scripts
def test_jotto_and_its_family(thumb):
    thumb.open("/jotto").tap("Start").fill(guess="abaci").tap("Guess")
    thumb.tap("Hint", "Give up")
    thumb.open("/jotto/spot-on").tap("Start").fill(guess="abaci").tap("Guess", "Give up", "Yes")
    thumb.open("/jotto/duel").tap("Start").fill(word="horse").tap("Hide it", "Give up")
    thumb.open("/jotto/reverse").tap("Start", "2", "Undo")
    while thumb.page.locator("#asking").count():
        thumb.tap(str(5 - letters_in_common(thumb.phone.text("#asking"), "horse") // 3))
    thumb.fill(word="horse").tap("Check", "Correct and carry on", "That’s my word", "No")
    thumb.tap("Stop")
    thumb.open("/challenges").fill(word="llama").tap("Set word")
    assert thumb.missed() == {"Challenge someone", "Save"}  # tapped above; the same both times


def test_players(thumb):
    thumb.open("/").fill(name="Ann").tap("Let’s play").open("/players").tap("Save").open(
        "/players"
    ).tap("Get a code")
    code = thumb.tap("Get a new code").phone.text("#code")
    thumb.open("/players/new").fill(name="Bob").tap("Add", "Ann", "Bob")
    thumb.open("/players").unfold("Leave").tap("Leave")
    thumb.open("/players/link").fill(code=code).tap("Play here")
    assert thumb.phone.text("#whose") == "Ann"
    assert thumb.missed() == {"Not now"}


def test_the_hosts_pages(thumb, new_phone):
    server = thumb.phone.server
    with server.parlour() as parlour:
        for word in ("zorbz", "blorf"):
            flagging.flag_word(parlour, word)
        with parlour.database.write() as transaction:
            for cheese in ("Stilton", "Cheddar"):
                flags.count(transaction, flags.Subject("answer", "cheeses", cheese), 0)
    for name in ("Ann", "Bob"):
        player = new_phone(server).open("/players")
        player.page.fill("#name", name)
        player.tap("Save")
    thumb.open("/admin").fill(password=ADMIN_PASSWORD).tap("Sign in")
    thumb.open("/admin/flags").tap("Allow", "Dismiss", "Remove")
    assert thumb.page.locator(".flagged").count() == 1
    thumb.open("/admin/categories/new").fill(display="Lakes", answers="Windermere").tap("Save")
    for label in ("Hide", "Unhide", "Delete"):
        thumb.open("/admin/categories/lakes/edit").tap(label)
    thumb.tap("Undo").open("/admin/categories/lakes/edit").tap("Delete")
    thumb.open("/admin/categories/lakes/edit").tap("Restore")
    thumb.open("/admin/categories/cheeses/edit").tap("Restore the original")
    for label in ("Cancel", "Store"):
        file = {"name": "Rivers.txt", "mimeType": "text/plain", "buffer": b"Thames\nSevern"}
        thumb.open("/admin/upload").page.set_input_files("#file", file)
        thumb.tap("Preview", label)
    assert thumb.phone.text(".notice.done").startswith("Stored: 1 new")
    thumb.open("/admin/words").fill(words="moist").tap("Ban", "Remove moist", "Remove blorf")
    thumb.open("/admin/backups").tap("Download a backup")
    thumb.page.set_input_files("#upload [type=file]", file)
    thumb.tap("Check the file")
    thumb.open("/admin/jotto").fill(words="crane").tap("Save")
    thumb.open("/admin/players").page.get_by_role("link", name="Ann").tap()
    thumb.tap("Save", "Make a code").unfold("Merge")
    thumb.page.select_option("#heir", index=1)
    thumb.tap("Merge").unfold("Delete").tap("Delete")
    assert thumb.phone.text(".notice.done") == "Bob was deleted."
    thumb.open("/admin").tap("Sign out")
    # The first has the next test; the others are the home page's, where signing out leads.
    assert thumb.missed() == {"Play it now", "Let’s play", "Not now"}


def test_the_history_of_a_category(thumb):
    server, stilton = thumb.phone.server, flags.Subject("answer", "cheeses", "Stilton")
    with server.parlour() as parlour, parlour.database.write() as transaction:
        flags.put(transaction, flags.Flag(stilton, 1, 0, ("Stiltoon", "Sultan")))
    thumb.open("/admin").fill(password=ADMIN_PASSWORD).tap("Sign in")
    thumb.open("/admin/flags").tap("Accept Stiltoon", "Accept Sultan")
    thumb.open("/admin/changes").tap("Undo")
    assert thumb.page.locator("#changes li", has_text="Undone").count() == 1
    thumb.open("/admin/categories/cheeses/versions").tap("Restore that version")
    for name in ("cheeses", "poets"):
        (server.data / f"categories/{name}.txt").write_text("Wensleydale\nTennyson\n")
    thumb.open("/admin/categories").tap("Keep it")
    assert thumb.page.locator(".dropped").count() == 1
    thumb.open("/admin/categories/cheeses/edit").tap("Save", "Play it now")
    assert thumb.phone.text("#category") == "Cheeses"


@with_scripts
def test_quiz_night(thumb, new_phone):
    server = thumb.phone.server
    thumb.open("/rooms").tap("Make a room for phones alone").fill(name="Ann").tap("Join")
    code = thumb.page.url.rpartition("/")[2]
    room, people, options = (f"/rooms/{code}{page}" for page in ("", "/people", "/options"))
    guests = [new_phone(server).open(room) for _ in range(2)]
    for guest, name in zip(guests, ("Bob", "Cat"), strict=True):
        guest.page.fill("#name", name)
        guest.tap("Join")
    thumb.tap(*(button_for(plan, players=3) for plan in PLANS), "Mixed", "Expert", "Family")
    thumb.open(options).tap("10", "Relaxed", "Usual", "Hide them", "Show them", "Two teams")
    thumb.open(room).tap("Join the Vipers", "Join the Lions")
    thumb.open(options).tap("Rename the teams").open(options).tap("No teams")
    with server.parlour() as parlour:
        backstage = Backstage(parlour, code)
        backstage.choose("buzzers")
        thumb.open(room).tap("Start", "Next")

        def buzz(phone):
            phone.page.tap("#buzzer[data-state=live]")
            phone.page.wait_for_selector("#call .buzzed", state="attached")
            backstage.skip_to("answering")

        backstage.skip_to("open")
        buzz(thumb.phone)
        thumb.fill(response="no").tap("Answer")
        backstage.skip_to("reveal")
        thumb.tap("Overrule", "Accept", "Disallow", "End the evening", "Yes")
        assert (backstage.evening.number, backstage.evening.stage) == (1, "lobby")
        thumb.open(options).tap("Spoken to a quizmaster", "Ann").open(room).tap("Start")
        backstage.skip_to("open")
        for guest in guests:
            buzz(guest)
            thumb.tap("Wrong")
        backstage.set_clocks(phase=100.0)
        thumb.tap("Undo")
        assert len(backstage.match.attempts) == 1
        thumb.tap("Right")
        backstage.skip_to("open")
        thumb.tap("Skip", "Pause", "Resume")
        backstage.set_clocks(round=0.0)
        backstage.skip_to("over")
        thumb.page.wait_for_selector("#winner")
        backstage.linger()  # or the tap is taken to be meant for the last clue
        thumb.tap("Change the set-up").open(options).tap("Typed")
    thumb.open(people).unfold("Cat").tap("Head start for Cat", "Easier puzzles for Cat")
    thumb.tap("Remove", "Yes").tap("Let back in", "Rename")
    thumb.open(people).unfold("Bob").tap("Make quizmaster").tap("Make host", reloads=True)
    thumb.open(people).tap("Take over as host").open(room).tap("Leave the room")
    thumb.open("/rooms").fill(code=code).tap("Be that room’s big screen", "Host from this screen")
    thumb.open("/rooms").tap("Make a room")
    # The same buttons as Ann, Start and Cat's allowances.
    allowances = {
        f"{what} for {who}" for what in ("Head start", "Easier puzzles") for who in ("Ann", "Bob")
    }
    # These ask first, as Remove does, or are Join by another door.
    others = {"Bob is Ann", "Cat is Ann", "Cat is Bob", f"Join room {code}"}
    # An evening's minutes change with the options.
    plans = re.compile(rf"({'|'.join(plan.title for plan in PLANS.values())}) \d+ min")
    missed = {each for each in thumb.missed() if not plans.fullmatch(each)}
    assert missed == {"Bob", "Cat", "Play again", *allowances, *others}
