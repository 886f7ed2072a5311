"""Random evenings: people come and go at every stage, and every page is drawn at each step."""

import csv
import re
from dataclasses import replace
from random import Random

import pytest

from tests.engine.room import deals
from tests.support.playing import choose_level
from tests.support.room_services import Night
from tests.support.rounds import ROUNDS
from tests.support.visitor import Visitor
from webgame.engine.room import events, results, settled
from webgame.services.household import evenings

NAMES = ("Ann", "Bob", "Cat", "Dan")
STAGES = ("intro", "round", "recap", "standings")
SIDE_PAGES = ("people", "about-us", "news", "order", "options", "totals", "invite")
HELP = re.compile(r'id=\\?"(gaps|slots|begins)\b')  # in a page, or in a frame's JSON


class House(Night):
    """A real browser session for the screen and for each guest, moved through the services."""

    def __init__(self, app, rng):
        self.screen = Visitor(app).open("/rooms").press("Make a room")
        super().__init__(app.extensions["parlour"], code=self.screen.text("#code"))
        self.rng, self.path = rng, f"/rooms/{self.code}"
        phones = (Visitor(app).open(self.path).press("Join", name=name) for name in NAMES)
        self.phones = {phone.player_id: phone for phone in phones}
        self.names = dict(zip(self.phones, NAMES, strict=True))
        self.app, self.new_phones, self._sent_help = app, [], set()

    def the_host_sees_to_something(self):
        """A correction, new names for the teams, or a seat for a phone that has forgotten it."""
        room, rng = self.stored.room, self.rng
        if not room.members:
            return
        member, side = rng.choice(room.members), rng.choice(list(room.evening.table.sides()) or [0])
        names = tuple(rng.sample(["<b>Us</b>", "=Them", "Lions", "Mum’s lot"], 2))
        self.act(room.host, events.CorrectTotal(room.evening.number, side, rng.randint(-99, 99)))
        self.act(room.host, events.Configure(replace(room.settings, team_names=names)))
        if rng.random() < 0.3:
            phone = Visitor(self.app).open(self.path).press("Join", name=member.name)
            phone.press("That’s me: I lost my seat")
            ticket = self.stored.room.requests[-1].ticket
            assert self.act(room.host, events.HandBack(ticket, member.seat)).refusal is None
            assert self.stored.room.known_as(phone.player_id) == member.player
            self.new_phones = [phone]

    def someone_comes_or_goes(self):
        """One change that the room accepts. Someone's level may have changed meanwhile."""
        room, rng = self.stored.room, self.rng
        level = rng.choice(["child", "casual", "casual"])
        choose_level(self.parlour, rng.choice(list(self.phones)), level)
        while True:
            player, host = rng.choice(list(self.phones)), room.host or self.screen.player_id
            seat = room.remembered(player).seat
            menu = [
                *[(player, events.Join(self.names[player]))] * 3 * (not room.find(player)),
                *[(host, events.Readmit(seat))] * 3 * room.bars(player),
                (player, events.Leave()),
                (player, events.SwitchTeam(rng.randrange(2))),
                (host, events.Remove(seat)),
                (host, events.ChooseQuizmaster(seat)),
                (host, events.HandOnHost(seat)),
                (host, events.GiveHelp(seat, rng.random() < 0.7)),
            ]
            if self.act(*rng.choice(menu)).refusal is None:
                return

    def someone_plays(self):
        player, playing = self.rng.choice(list(self.phones)), self.round
        if hasattr(playing, "puzzle"):
            self.move(player, "word", 0, self.rng.choice(playing.puzzle.common))
        elif hasattr(playing, "secret"):
            self.move(player, "guess", 0, self.rng.choice([playing.secret, *deals.MISSES[:2]]))
        elif getattr(playing, "phase", "") == "writing":
            self.move(player, "swap", 0, str(playing.handed_out - 1))
            self.move(player, "answer", 0, f"Old {self.names[player]}")
        elif hasattr(playing, "questions"):
            typed = self.rng.choice([self.answer, "Purple pudding", "aei"])
            self.move(player, "answer", playing.place + 1, typed)
        elif self.match.live:
            self.move(player, "buzz", self.match.clue_number)
            if self.rng.random() < 0.7:
                self.move(player, "answer", self.match.step, self.rng.choice([self.answer, "Jam"]))
                self.move(self.stored.room.quizmaster or player, "right", self.match.step)

    def carry_on(self, deadlines):
        """End any pause, and pass this many deadlines or as many as reach the next stage."""
        room = self.stored.room
        if room.lacks_quizmaster:
            self.choose(*room.settings.order, judging="typed")
        self.act(self.screen.player_id, events.ClaimHost())
        self.act(self.stored.room.host, events.Resume())

        def wind_on(room):
            step = room.evening.step
            for _ in range(deadlines):
                if room.evening.step == step:
                    self.parlour.clock.advance(
                        room.evening.deadline() - self.parlour.clock() + 0.01
                    )
                    room = settled(room, self.parlour.clock())
            return room

        if self.evening.running:
            self.alter(wind_on)

    def draw_everything(self):
        self._get(self.screen, "/screen", 200)
        room = self.stored.room  # that page has read the levels afresh
        for player, phone in self.phones.items():
            for page in ("", "/latest"):
                self._get(phone, page, 403 if room.bars(player) else 200)
        for phone in self.new_phones:
            self._get(phone, "", 403 if room.bars(room.known_as(phone.player_id)) else 200)
        self._check_who_is_sent_help(room)
        host = self.phones.get(room.host, self.screen)
        for page in SIDE_PAGES if room.host else ():
            self._get(host, f"/{page}", 200, 302)

    def _check_who_is_sent_help(self, room):
        helped = {each.player for each in room.players if each.junior or each.helped}
        assert self._sent_help <= {self.phones[player] for player in helped}
        self._sent_help.clear()

    def _get(self, device, page, *statuses):
        response = device.client.get(self.path + page)
        assert response.status_code in statuses, page
        if device not in self.new_phones and HELP.search(response.text):
            self._sent_help.add(device)


@pytest.mark.parametrize("seed", range(2))
def test_every_page_is_drawn_whoever_comes_and_goes(app, seed):
    rng = Random(seed)
    house, visited = House(app, rng), set()
    for player in house.phones:
        house.act(player, events.Contribute(f"Great aunt {house.names[player]}"))
    house.choose(
        *rng.sample(list(ROUNDS), len(ROUNDS)), teams=seed % 2 == 1, of_rounds={"buzzers": 60}
    )
    assert house.start().refusal is None
    while house.evening.running:
        step, stage = house.evening.step, house.evening.stage
        visited.add((house.round.kind, stage))
        for _ in range(2 if stage == "round" else 1):
            if house.evening.stage == "round" and not hasattr(house.round, "seconds"):
                house.carry_on(deadlines=2)
            if house.evening.stage == "round":
                house.someone_plays()
            house.someone_comes_or_goes()
            house.draw_everything()
        house.the_host_sees_to_something()
        house.carry_on(deadlines=1000 * (house.evening.step == step))
        house.draw_everything()
    assert len(visited) >= (len(ROUNDS) - 1) * (len(STAGES) - 1)
    house.the_host_sees_to_something()
    check_the_end(house)


@pytest.mark.parametrize("kind", ROUNDS)
@pytest.mark.parametrize("stage", STAGES[:3])
def test_an_evening_of_one_round_reaches_its_podium_whoever_comes_late(app, kind, stage):
    house = House(app, Random(f"{kind} {stage}"))
    first, *_, late = house.phones
    house.act(first, events.Contribute("Uncle Horace"))
    house.act(late, events.Leave())
    house.choose(kind, of_rounds={"buzzers": 60})
    house.start()
    house.skip_to(stage)
    house.act(late, events.Join())
    house.draw_everything()
    house.skip_to("over")
    assert (late in results(house.stored.room)) == (stage != "recap")
    check_the_end(house)


@pytest.mark.parametrize("stage", STAGES)
def test_the_host_ends_an_evening_early_and_it_has_a_podium(app, stage):
    house = House(app, Random(0))
    house.choose("word-race", "anagram-race", "buzzers")
    house.start()
    house.skip_to("standings")
    house.skip_to("intro")
    house.skip_to(stage)
    finished = "2 rounds" if stage in ("recap", "standings") else "1 round"
    assert finished in house.screen.reload().press("Pause").press("End the evening").text()
    assert house.screen.press("Yes").open(f"{house.path}/screen").text("#winner") == "It’s a draw"
    check_the_end(house)


def check_the_end(house):
    """Whoever is on the podium has the evening in their history, and no one else does."""
    house.draw_everything()
    room = house.stored.room
    seats = room.evening.table.seats
    placed = {player for player in house.phones if room.remembered(player).seat in seats}
    assert placed == results(room).keys()
    evening_id = evenings.latest_in_room(house.parlour, house.stored.invitation)
    for player, phone in house.phones.items():
        status = phone.client.get(f"/history/evenings/{evening_id}").status_code
        assert status == (200 if player in placed else 404)
        if player in placed:
            table = phone.client.get(f"/history/evenings/{evening_id}/table.csv").text
            heads, *rows = csv.reader(table.splitlines())
            points = [list(map(int, row[2 + ("Team" in heads) :])) for row in rows]
            assert all(sum(each[:-1]) == each[-1] for each in points)
            assert house.totals(player)["score"] == results(room)[player].score
