"""A countdown that is handed the time."""

from dataclasses import dataclass, replace
from typing import Self

Seconds = float  # a moment since the epoch, or a span

# A time this much earlier than the last one seen means that the machine's clock has been put back.
# A smaller gap may only be a request that waited its turn, or another server's clock.
STEP_BACK: Seconds = 10.0
CONTEST_GRACE: Seconds = 5.0  # how long after a contest's deadline a move made in time may arrive

_LAG: Seconds = 2.0  # a phone's clock runs behind ours by a trip each way
_LAST_MOMENT: Seconds = 0.001


@dataclass(frozen=True, slots=True)
class Reading:
    left: Seconds
    total: Seconds
    running: bool


@dataclass(frozen=True, slots=True)
class Countdown:
    total: Seconds
    deadline: Seconds
    paused_at: Seconds | None = None
    read_at: Seconds = 0.0  # the time of the latest move

    @classmethod
    def start(cls, total: Seconds, now: Seconds) -> Self:
        return cls(total, now + total, read_at=now)

    def left(self, now: Seconds) -> Seconds:
        return max(0.0, self.deadline - (now if self.paused_at is None else self.paused_at))

    def read(self, now: Seconds) -> Reading:
        left = self.left(now)
        return Reading(left, max(left, self.total), running=self.paused_at is None)

    def noted(self, now: Seconds) -> Self:
        return replace(self, read_at=max(now, self.read_at))

    def corrected(self, now: Seconds) -> Self:
        """Itself; or, if the machine's clock has gone back, with the time last known to be left."""
        if now >= self.read_at - STEP_BACK:
            return self
        paused_at = None if self.paused_at is None else now
        deadline = now + self.left(self.read_at)
        return replace(self, deadline=deadline, paused_at=paused_at, read_at=now)

    def made_at(self, now: Seconds, waited: Seconds, *, contest: bool) -> Seconds:
        """When a move counts as made, if the phone says that it waited this long to be sent."""
        made = min(now, max(now - waited, self.read_at))
        too_late = made > self.deadline + _LAG or (contest and now > self.deadline + CONTEST_GRACE)
        if too_late or self.paused_at is not None:
            return now
        return min(made, self.deadline - _LAST_MOMENT)

    def extended(self, seconds: Seconds) -> Self:
        return replace(self, deadline=self.deadline + seconds)

    def paused(self, now: Seconds) -> Self:
        return replace(self, paused_at=now, deadline=now + self.left(now))

    def resumed(self, now: Seconds) -> Self:
        return replace(self, paused_at=None, deadline=now + self.left(now))
