import re
from dataclasses import replace

from playwright.sync_api import expect

from webgame.content.hecklers import load_script

LINES = load_script().lines
RICH = "planetsor"  # a rack that is sure to give suggestions
SEAT = """async () => {
    const strip = Object.assign(document.createElement("div"), { id: "strip" });
    Object.assign(strip.style, { height: "44px", flex: "none", margin: "0 12px" });
    document.querySelector("#board").before(strip);
    const folder = document.querySelector("script[src*='/js/']").src.split("/js/")[0];
    const { seat } = await import(`${folder}/js/games/hecklers.js`);
    window.hecklers = seat(strip, "/anagrams/hecklers");
    hecklers.newRound();
}"""
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('off'); } })"


class Gallery:
    """The hecklers, beside a real round, on a clock that moves only when told to."""

    def __init__(self, phone):
        self.page = phone.page
        phone.open("/anagrams").tap("Start")
        phone.alter_game(
            "anagrams", lambda game: replace(game, puzzle=replace(game.puzzle, rack=RICH))
        )
        self.page.clock.install(time=0)
        self.page.clock.pause_at(60)

    def seat(self):
        self.page.evaluate(SEAT)
        expect(self.page.locator("#strip img")).to_have_count(2)

    def hear(self, event, **details):
        self.page.evaluate("(heard) => hecklers.heard(...heard)", [event, details])

    def quote(self, event, **details):
        with self.page.expect_response("**/vet?*") as verdict:
            self.hear(event, **details)
        verdict.value.finished()
        self.page.evaluate("fetch('/healthz')")  # by its reply, the verdict has been read

    def rest(self):
        """Leave them with nothing to say, and free to say anything."""
        self.page.evaluate("hecklers.leave()")
        self.page.clock.fast_forward(61_000)
        self.page.evaluate("hecklers.newRound()")
        assert self.occasion_after(1) == "start"
        self.page.clock.run_for(4_000)
        for _ in range(2):
            self.hear("found", word="tin", bonus=False, long=False)
            self.page.clock.run_for(5_000)

    def line_after(self, seconds):
        self.page.clock.run_for(int(seconds * 1000))
        return self.page.locator("#strip p").text_content()

    def occasion_after(self, seconds):
        line = self.line_after(seconds)
        for occasion, by_speaker in LINES.items():
            for text in (text for texts in by_speaker.values() for text in texts):
                if re.fullmatch(re.sub(r"\\{\w+\\}", "[A-Z]+", re.escape(text)), line):
                    return occasion
        return line


def test_the_hecklers_remark_on_what_happens_and_at_a_readers_pace(phone):
    gallery = Gallery(phone)
    gallery.seat()
    assert gallery.occasion_after(1) == "start"
    gallery.hear("shuffle")
    assert gallery.occasion_after(3) == "start"
    unprompted = [gallery.occasion_after(2) for _ in range(18)]
    assert [each for each in dict.fromkeys(unprompted[2:]) if each] == ["suggestion", "silence"]
    assert unprompted.count("") >= 7

    gallery.rest()
    for word in ("plon", "plont"):
        gallery.hear("refused", word=word, code="unknown", rack="plonts")
        assert gallery.occasion_after(0.25) == ""
    gallery.quote("refused", word="plonts", code="unknown", rack="plonts")
    assert gallery.occasion_after(1) == "wrong"

    gallery.rest()
    gallery.quote("found", word="shit", bonus=True, long=False)
    assert gallery.occasion_after(1) == ""
    gallery.quote("refused", word="spoon", code="letters", rack="PLONTS")
    assert gallery.occasion_after(1) == "near-miss"
    assert re.search(r"\bO\b", gallery.line_after(0))
    gallery.hear("over", missing=2)
    assert gallery.occasion_after(2) == "near-miss"
    assert gallery.occasion_after(5) == "nearly"
    assert gallery.occasion_after(20) == ""
    assert phone.page.locator("#strip img:visible").count() == 2


def test_they_own_up_to_a_suggestion_and_cheer_a_run(phone):
    gallery = Gallery(phone)
    gallery.seat()
    while gallery.occasion_after(2) != "suggestion":
        assert phone.page.evaluate("Date.now()") < 120_000
    word = re.search("[A-Z]{5,}", gallery.line_after(0))[0]
    gallery.line_after(8)
    gallery.hear("refused", word=word, code="unknown", rack=RICH)
    assert gallery.occasion_after(1) == "misled"

    gallery.rest()
    for word in ("pan", "pen"):
        gallery.hear("found", word=word, bonus=False, long=False)
    assert gallery.occasion_after(1) == "run"


def test_they_are_quiet_when_the_fetch_fails_and_when_the_tab_is_hidden(phone):
    gallery = Gallery(phone)
    phone.page.route("**/anagrams/hecklers", lambda route: route.abort(), times=1)
    with phone.page.expect_event("requestfailed"):
        phone.page.evaluate(SEAT)
    gallery.hear("found", word="planets", bonus=False, long=True)
    phone.page.clock.run_for(30_000)
    assert phone.page.locator("#strip").inner_html() == ""

    phone.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    phone.page.evaluate("hecklers.newRound()")
    expect(phone.page.locator("#strip img")).to_have_count(2)
    assert {gallery.line_after(3) for _ in range(10)} == {""}


def endings(gallery, count):
    lines = []
    for _ in range(count):
        gallery.hear("over", missing=9)
        lines.append(gallery.line_after(1))
        gallery.page.evaluate("hecklers.leave()")
    return lines


def test_no_line_returns_before_its_fellows_after_a_reload_or_without_storage(phone):
    every = sorted(line for lines in LINES["over"].values() for line in lines)
    gallery = Gallery(phone)
    gallery.seat()
    first = endings(gallery, 10)
    phone.page.reload()
    gallery.seat()
    assert sorted(first + endings(gallery, len(every) - 10)) == every
    assert endings(gallery, 2) == first[:2]

    phone.page.add_init_script(NO_STORAGE)
    phone.page.reload()
    gallery.seat()
    assert sorted(endings(gallery, len(every))) == every
