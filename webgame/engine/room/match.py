"""What a match consists of. Scores are never stored: they are read from the log of its clues."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from webgame.engine.clock import Seconds
from webgame.engine.vowels.clues import Clue

PlayerId = str  # who a device is; never shown to other devices
Seat = int  # a member's public number, which no one else in that room will ever have
Team = int  # an index into TEAMS
Side = int  # whatever scores: a team, or a seat when it is each for themselves

NOBODY: PlayerId = ""  # for the points of a player who has since been deleted or merged
TEAMS = ("Lions", "Vipers")

Judging = Literal["typed", "quizmaster"]
Verdict = Literal["right", "wrong", "slow", "skipped"]
Phase = Literal[
    "lobby",
    "category",  # the next category is announced
    "tiebreak",  # sudden death is announced
    "ready",  # a clue is about to appear
    "open",  # the clue is showing, and buzzers are live
    "answering",  # someone has the floor
    "reveal",
    "over",
]


@dataclass(frozen=True, slots=True)
class Member:
    player: PlayerId
    seat: Seat
    name: str
    team: Team
    junior: bool = False


@dataclass(frozen=True, slots=True)
class Contestant:
    member: Member
    missed: int = 0  # how many clues had gone by when they arrived
    present: bool = True


@dataclass(frozen=True, slots=True)
class Attempt:
    seat: Seat
    side: Side
    verdict: Verdict
    points: int
    response: str = ""
    slip: bool = False  # right, though a letter was mistyped


@dataclass(frozen=True, slots=True)
class Turn:
    """A clue that has been shown, and what came of it."""

    clue: Clue
    sudden_death: bool = False
    attempts: tuple[Attempt, ...] = ()
    revealed: bool = False


@dataclass(frozen=True, slots=True)
class Clocks:
    """The time left on each clock, as read at one moment."""

    read_at: Seconds = 0.0
    round: Seconds = 0.0
    phase: Seconds = 0.0
    lock_out: Seconds = 0.0


@dataclass(frozen=True, slots=True)
class Match:
    number: int = 0
    phase: Phase = "lobby"
    step: int = 0  # counts changes of phase, and carries on from one match to the next
    ruled_at: int = 0  # the step that the last verdict or Undo led to
    teams: bool = False
    judging: Judging = "typed"
    contestants: tuple[Contestant, ...] = ()
    queue: tuple[Clue, ...] = ()
    spares: tuple[Clue, ...] = ()
    turns: tuple[Turn, ...] = ()
    sudden_death: bool = False
    floor: Seat | None = None  # who is answering
    locked_out: tuple[Seat, ...] = ()
    clocks: Clocks = Clocks()
    paused: bool = False

    @property
    def running(self) -> bool:
        return self.phase not in ("lobby", "over")

    @property
    def live(self) -> bool:
        """Whether a clue is being played."""
        return self.phase in ("open", "answering")

    @property
    def turn(self) -> Turn:
        return self.turns[-1]

    @property
    def clue_id(self) -> str | None:
        """What a buzz must name: the clue that is being played, or is about to be."""
        if self.phase == "ready":
            return f"{self.number}-{len(self.turns) + 1}"
        return f"{self.number}-{len(self.turns)}" if self.live else None

    @property
    def attempts(self) -> list[Attempt]:
        return [attempt for turn in self.turns for attempt in turn.attempts]

    def contestant(self, seat: Seat) -> Contestant:
        return next(each for each in self.contestants if each.member.seat == seat)

    def side_of(self, member: Member) -> Side:
        return member.team if self.teams else member.seat

    def scores(self) -> dict[Side, int]:
        seats = [each.member.seat for each in self.contestants]
        scores = dict.fromkeys(range(len(TEAMS)) if self.teams else seats, 0)
        for attempt in self.attempts:
            scores[attempt.side] += attempt.points
        return scores

    def points(self) -> Counter[Seat]:
        """What each contestant has won or lost for their side."""
        points: Counter[Seat] = Counter()
        for attempt in self.attempts:
            points[attempt.seat] += attempt.points
        return points

    def leaders(self) -> list[Side]:
        scores = self.scores()
        best = max(scores.values(), default=0)
        return [side for side, score in scores.items() if score == best]

    def eligible(self) -> set[Seat]:
        """Who has a part in this clue: each side gets one try, and sudden death is for leaders."""
        sides = set(self.leaders() if self.sudden_death else self.scores())
        if self.live:
            sides -= {attempt.side for attempt in self.turn.attempts}
        present = [each.member for each in self.contestants if each.present]
        return {member.seat for member in present if self.side_of(member) in sides}

    def committed(self) -> set[Seat]:
        """Whose place and team must stand: all who have buzzed, and in sudden death everyone."""
        if self.sudden_death:
            return {each.member.seat for each in self.contestants}
        buzzed = {attempt.seat for attempt in self.attempts}
        return buzzed if self.floor is None else buzzed | {self.floor}
