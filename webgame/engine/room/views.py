"""What one device may see of a room now. Nothing else reaches a page or a stream."""

from dataclasses import dataclass, replace
from typing import Literal

from webgame.engine.clock import Seconds
from webgame.engine.room import buzzers, flow, lobby, rules
from webgame.engine.room.match import (
    TEAMS,
    Attempt,
    Match,
    Member,
    Phase,
    PlayerId,
    Seat,
    Side,
    Team,
    Turn,
    Verdict,
)
from webgame.engine.room.state import Room, Settings
from webgame.engine.vowels.clues import Letter, unfolded

Buzzer = Literal[
    "off",
    "early",  # pressing now earns a lock-out
    "live",
    "locked-out",
    "yours",  # you have the floor
    "beaten",  # someone else has it
    "sitting-out",
]


@dataclass(frozen=True, slots=True)
class Person:
    seat: Seat
    name: str
    team: Team | None
    points: int
    host: bool
    quizmaster: bool


@dataclass(frozen=True, slots=True)
class Standing:
    side: Side
    name: str
    score: int
    leading: bool  # at the end, the winners


@dataclass(frozen=True, slots=True)
class AttemptView:
    seat: Seat
    name: str
    verdict: Verdict
    points: int
    response: str | None  # only once revealed, since a typing slip would give the answer away
    slip: bool


@dataclass(frozen=True, slots=True)
class ClueView:
    category: str | None
    text: str | None  # hidden during a pause, which would otherwise be thinking time
    answer: str | None
    sudden_death: bool
    attempts: tuple[AttemptView, ...]

    @property
    def got_by(self) -> str | None:
        return next((each.name for each in self.attempts if each.verdict == "right"), None)


@dataclass(frozen=True, slots=True)
class View:
    phase: Phase
    paused: bool
    settings: Settings
    obstacle: str | None  # why Start or Resume would be refused
    match: int
    step: int
    clue_id: str | None

    people: tuple[Person, ...]
    standings: tuple[Standing, ...]  # best first
    claimant: Person | None
    claim_left: Seconds | None

    category: str | None
    sudden_death: bool
    clue: ClueView | None
    letters: list[list[Letter]]  # of that clue's answer, if it may be seen
    second_chance: bool
    floor: Person | None
    log: tuple[ClueView, ...]  # every clue, once the match is over

    round_left: Seconds
    round_ticking: bool
    phase_left: Seconds  # runs down unless paused

    you: Person | None = None
    hosting: bool = False
    buzzer: Buzzer = "off"
    undoable: AttemptView | None = None  # for the quizmaster


def view(room: Room, viewer: PlayerId | None, now: Seconds) -> View:
    """The room as one device sees it. None is a screen, which sees what everyone may."""
    room = rules.settled(room, now)
    return seen_by(_common_view(room, now), room, viewer)


def seen_by(common: View, room: Room, viewer: PlayerId | None) -> View:
    """Add one device's own part to a screen's view of a settled room. This half is quick."""
    hosting = viewer is not None and viewer == room.host
    member = room.find(viewer)
    if member is None:
        return replace(common, hosting=hosting)
    match = room.match
    you = next(person for person in common.people if person.seat == member.seat)
    if not you.quizmaster:
        return replace(common, you=you, hosting=hosting, buzzer=_buzzer(match, you.seat))
    undoable = buzzers.undoable(match)
    return replace(
        common,
        you=you,
        hosting=hosting,
        clue=common.clue and _clue(match, match.turn, judging=True),
        letters=unfolded(match.turn.clue) if common.clue else [],
        undoable=_attempt(match, undoable, revealed=True) if undoable else None,
    )


def _common_view(room: Room, now: Seconds) -> View:
    match = flow.clocked(room.match, now)
    showing = match.live or match.phase == "reveal"
    floor = None if match.floor is None else match.contestant(match.floor).member
    points = match.points()

    def person(member: Member) -> Person:
        return _person(room, member, points[member.seat])

    return View(
        phase=match.phase,
        paused=match.paused,
        settings=room.settings,
        obstacle=lobby.obstacle(room) if room.lacks_quizmaster or not match.running else None,
        match=match.number,
        step=match.step,
        clue_id=match.clue_id,
        people=tuple(map(person, room.members)),
        standings=_standings(match),
        claimant=person(room.member(room.claim.player)) if room.claim else None,
        claim_left=room.claim.granted_at - now if room.claim else None,
        category=_category(match),
        sudden_death=match.sudden_death,
        clue=_clue(match, match.turn) if showing else None,
        letters=unfolded(match.turn.clue) if showing and match.turn.revealed else [],
        second_chance=match.live and bool(match.turn.attempts),
        floor=person(floor) if floor else None,
        log=tuple(_clue(match, turn) for turn in match.turns) if match.phase == "over" else (),
        round_left=match.clocks.round,
        round_ticking=flow.round_is_ticking(match),
        phase_left=match.clocks.phase,
    )


def _person(room: Room, member: Member, points: int) -> Person:
    quizmaster = member.player == room.quizmaster
    return Person(
        seat=member.seat,
        name=member.name,
        team=member.team if room.settings.teams and not quizmaster else None,
        points=points,
        host=member.player == room.host,
        quizmaster=quizmaster,
    )


def _standings(match: Match) -> tuple[Standing, ...]:
    leaders = match.leaders()
    names = {each.member.seat: each.member.name for each in match.contestants}
    return tuple(
        Standing(side, TEAMS[side] if match.teams else names[side], score, side in leaders)
        for side, score in sorted(match.scores().items(), key=lambda item: -item[1])
    )


def _category(match: Match) -> str | None:
    if not match.running or match.sudden_death:
        return None
    coming = match.phase in ("category", "ready")
    return (match.queue[0] if coming else match.turn.clue).category


def _clue(match: Match, turn: Turn, judging: bool = False) -> ClueView:
    known = turn.revealed or judging
    return ClueView(
        category=None if turn.sudden_death else turn.clue.category,
        text=turn.clue.text if known or not match.paused else None,
        answer=turn.clue.answer if known else None,
        sudden_death=turn.sudden_death,
        attempts=tuple(_attempt(match, attempt, known) for attempt in turn.attempts),
    )


def _attempt(match: Match, attempt: Attempt, revealed: bool) -> AttemptView:
    name = match.contestant(attempt.seat).member.name
    response = attempt.response if revealed else None
    return AttemptView(attempt.seat, name, attempt.verdict, attempt.points, response, attempt.slip)


def _buzzer(match: Match, seat: Seat) -> Buzzer:
    if match.floor is not None:
        return "yours" if seat == match.floor else "beaten"
    if match.clue_id is None or match.paused:
        return "off"
    if seat not in match.eligible():
        return "sitting-out"
    if seat in match.locked_out:
        return "locked-out"
    return "early" if match.phase == "ready" else "live"
