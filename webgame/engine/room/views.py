"""What one device may see of a room now. Nothing else reaches a page or a stream."""

from dataclasses import dataclass, replace
from typing import Any

from webgame.engine.clock import Seconds
from webgame.engine.room import awards, contributions, lobby, lost_seats, rules, standings
from webgame.engine.room.awards import Prize
from webgame.engine.room.evening import Evening, Pause, Stage
from webgame.engine.room.round import Contribution, Kinds, Round, Ruling
from webgame.engine.room.standings import Standing
from webgame.engine.room.state import Member, PlayerId, Room, RoomSettings
from webgame.engine.room.table import Contestant, Seat, Side, Table, Team


@dataclass(frozen=True, slots=True)
class Person:
    seat: Seat
    name: str
    animal: str
    team: Team | None
    host: bool
    quizmaster: bool
    junior: bool
    helped: bool
    head_start: bool

    @property
    def has_easier_puzzles(self) -> bool:
        return (self.junior or self.helped) and not self.quizmaster


@dataclass(frozen=True, slots=True)
class RoomView:
    stage: Stage
    evening: int
    step: int
    settings: RoomSettings
    obstacle: str | None  # why Start or Resume would be refused
    pause: Pause | None
    time: Seconds  # by the evening's clock
    stage_left: Seconds  # of an introduction, a recap or the standings

    people: tuple[Person, ...]
    tied_to_team: set[Seat]  # who have played for it this evening
    claimant: str | None
    contributed: int  # how many answers have been sent in, and are waiting

    order: tuple[str, ...]  # the kinds of round that were dealt
    number: int  # of this round, from 1
    teams: bool  # in this evening, whatever has been chosen for the next
    contestants: tuple[Contestant, ...]  # the round's while it is on show, or else the evening's

    # An outline leaves these as they are.
    round: Any = None  # the round's own view, once it has begun
    scores: tuple[Standing, ...] = ()  # in the round's units, best first
    standings: tuple[Standing, ...] = ()  # of the evening, best first
    quarters: int = 4  # how much the latest round counted for, where 4 is in full
    catching_up: bool = False  # was possible in that round
    prizes: tuple[Prize, ...] = ()  # at the end
    provisional_for: Seconds = 0.0  # a device waits this long, in case an earlier buzz arrives

    you: Person | None = None
    hosting: bool = False
    own: Any = None  # the round's view for this seat
    typing: bool = False  # this seat needs keys or tiles
    rulings: tuple[Ruling, ...] = ()  # for the host and the quizmaster, the latest first
    written: tuple[Contribution, ...] = ()  # this seat's own, still unplayed
    recorded: bool = False  # the finished evening is in this device's history
    removed: tuple[Person, ...] = ()  # for the host, as are the next two
    left: tuple[Person, ...] = ()
    requests: tuple[tuple[Seat, Person], ...] = ()  # each ticket, and whose seat it asks for
    asking: Person | None = None  # whose seat this device has asked for

    @property
    def running(self) -> bool:
        return self.stage not in ("lobby", "over")

    @property
    def chairing(self) -> bool:
        return self.hosting or bool(self.you and self.you.quizmaster)

    @property
    def side(self) -> Side | None:
        """The one that this device's owner has played for."""
        seat = self.you.seat if self.you else None
        own = next((each for each in self.contestants if each.seat == seat), None)
        return None if own is None else own.team if self.teams else own.seat

    @property
    def kind(self) -> str | None:
        return self.order[self.number - 1] if self.order else None


def view(room: Room, viewer: PlayerId | None, now: Seconds, kinds: Kinds) -> RoomView:
    """The room as one device sees it. None is a screen, which sees what everyone may."""
    room = rules.settled(room, now)
    return seen_by(_common_view(room, now, kinds), room, viewer)


def seen_by(
    common: RoomView, room: Room, device: PlayerId | None, *, screen: bool = False
) -> RoomView:
    """Add one device's own part to the common view of a settled room. This half is quick.

    A screen may share a browser with a player or the quizmaster, but not their secrets.
    """
    if device is None:
        return common
    evening, viewer = room.evening, room.known_as(device)
    own: dict[str, Any] = {"hosting": viewer == room.host}
    if viewer == room.host:
        own["removed"] = tuple(_person(room, each) for each in room.absent if each.removed)
        own["left"] = tuple(_person(room, each) for each in room.absent if not each.removed)
    for request, owner in lost_seats.waiting(room):
        if viewer == room.host:
            own["requests"] = (*own.get("requests", ()), (request.ticket, _person(room, owner)))
        if device == request.player:
            own["asking"] = _person(room, owner)
    if viewer in (room.host, room.quizmaster) and evening.stage in ("round", "recap"):
        own["rulings"] = tuple(reversed(evening.current.rulings()))
    if (member := room.find(viewer)) and not screen:
        own["you"] = next(person for person in common.people if person.seat == member.seat)
        is_placed = evening.stage == "over" and member.seat in evening.committed()
        own["recorded"] = is_placed and viewer == device
        own["written"] = _written(room, member.seat)
        if common.round:
            paused = bool(common.pause)
            own["own"] = evening.current.own_view(member.seat, common.time, paused=paused)
            is_live = evening.stage == "round" and not paused
            own["typing"] = is_live and evening.current.is_typing(member.seat)
    return replace(common, **own)


def _written(room: Room, seat: Seat) -> tuple[Contribution, ...]:
    if not any(each.seat == seat for each in room.contributions):
        return ()
    return tuple(each for each in contributions.waiting(room) if each.seat == seat)


def outline(room: Room, now: Seconds) -> RoomView:
    """The common view of a settled room, without the round and the scores, which are its cost."""
    evening = room.evening
    clock, begun = evening.clock.read(now), evening.begun
    is_on_show = evening.stage in ("round", "recap")
    on_show = evening.table.only(begun.seats()) if begun and is_on_show else evening.table
    return RoomView(
        stage=evening.stage,
        evening=evening.number,
        step=evening.step,
        settings=room.settings,
        obstacle=lobby.obstacle(room) if room.lacks_quizmaster or not evening.running else None,
        pause=clock.pause,
        time=clock.time,
        stage_left=max(evening.until - clock.time, 0.0),
        people=tuple(_person(room, member) for member in room.members),
        tied_to_team=evening.committed() if evening.running and room.settings.teams else set(),
        claimant=lobby.name_of(room, room.claim.player) if room.claim else None,
        contributed=len(contributions.waiting(room)),
        order=_order(evening),
        number=len(evening.earlier) + (evening.round is not None),
        teams=evening.table.teams,
        contestants=on_show.contestants,
    )


def _common_view(room: Room, now: Seconds, kinds: Kinds) -> RoomView:
    evening, seen = room.evening, outline(room, now)
    begun, scored = evening.begun, evening.scored()
    return replace(
        seen,
        round=begun.view(seen.time, paused=bool(seen.pause)) if begun else None,
        scores=_scores(evening.table.only(begun.seats()), begun) if begun else (),
        standings=standings.overall(evening),
        quarters=standings.quarters(evening, scored[-1]) if scored else 4,
        catching_up=bool(scored) and standings.has_catching_up(evening, scored[-1]),
        prizes=awards.prizes(evening, kinds) if evening.stage == "over" else (),
        provisional_for=begun.provisional_for(seen.time) if begun and not seen.pause else 0.0,
    )


def _scores(table: Table, begun: Round) -> tuple[Standing, ...]:
    placed = standings.in_round(table, begun.scores())
    return tuple(replace(each, words=begun.score_in_words(each.side)) for each in placed)


def _order(evening: Evening) -> tuple[str, ...]:
    rounds = (*evening.earlier, evening.round, *evening.to_come)
    return tuple(each.kind for each in rounds if each)


def _person(room: Room, member: Member) -> Person:
    quizmaster = member.player == room.quizmaster
    return Person(
        seat=member.seat,
        name=member.name,
        animal=member.animal,
        team=member.team if room.settings.teams and not quizmaster else None,
        host=member.player == room.host,
        quizmaster=quizmaster,
        junior=member.junior,
        helped=member.helped,
        head_start=member.head_start,
    )
