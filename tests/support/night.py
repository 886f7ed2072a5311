"""A quiz night in Chromium: a big screen that is host, and some phones."""

from playwright.sync_api import expect

from tests.support.backstage import Backstage

TELEVISION = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False, "has_touch": False}
COUNT_NOTES = """window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };"""


def shows(phone, selector, text):
    expect(phone.page.locator(selector)).to_contain_text(text)


def wait_for(phone, selector):
    phone.page.wait_for_selector(selector, state="attached")


class Night(Backstage):
    def __init__(self, parlour, new_phone, at, names, order):
        self.screen = new_phone(at, reduced_motion="reduce", **TELEVISION)
        self.screen.page.add_init_script(COUNT_NOTES)
        self.screen.open("/rooms").tap("Make a room")
        super().__init__(parlour, self.screen.text("#code"))
        self.choose(*order, of_rounds={"buzzers": 600})
        self.phones = [self.join(new_phone(at), name) for name in names]

    def join(self, phone, name):
        phone.open(f"/rooms/{self.code}?key={self.stored.invitation}")
        phone.page.fill("#name", name)
        phone.tap("Join")
        if not self.evening.running:
            shows(self.screen, "#show", name)
        return phone

    def arrive(self, phone, name):
        """Once the evening has begun."""
        self.phones.append(self.join(phone, name))
        return phone

    def seat(self, name):
        return next(each.seat for each in self.stored.room.members if each.name == name)

    def next_clue(self):
        self.skip_to("open")
        shows(self.screen, "#clue", self.match.turn.clue.text)

    def buzz(self, phone):
        phone.page.tap("#buzzer[data-state=live]")
        wait_for(phone, "#call .buzzed")
        self.skip_to("answering")

    def start(self):
        self.screen.tap("Start")
        return self.phones

    def begin(self, kind, moment="round"):
        """Pass on to a round of this kind, and wait for every phone to have it."""
        while self.round.kind != kind:
            self.skip_to("standings")
            self.skip_to("intro")
        self.skip_to(moment)
        for each in (self.screen, *self.phones):
            wait_for(each, f"[data-stage=round][data-kind={kind}]")

    def run_out_of_time(self, then):
        self.set_clocks(round=0.0, phase=0.0)  # the server passes this deadline by itself
        wait_for(self.screen, f"[data-phase={then}]")

    def scores_are(self, *scores):
        expect(self.screen.page.locator(".standings li")).to_have_text(list(scores))
