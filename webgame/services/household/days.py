"""The household's calendar."""

import logging
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache

from webgame.engine.clock import Seconds
from webgame.services.household import slots
from webgame.services.parlour import Parlour

log = logging.getLogger(__name__)

DAY = timedelta(days=1)


def local_time(parlour: Parlour, moment: Seconds) -> datetime:
    return datetime.fromtimestamp(moment, _zone(parlour))


def today(parlour: Parlour) -> date:
    return local_time(parlour, parlour.clock()).date()


def is_yet_to_come(parlour: Parlour, slot: str) -> bool:
    """A daily that was dealt by a wrong clock cannot be opened until its day."""
    day = slots.day_of(slot)
    return day is not None and day > today(parlour)


def end_of(parlour: Parlour, day: date) -> Seconds:
    """By the calendar, since a day on which the clocks change is not 24 hours long."""
    return datetime.combine(day + DAY, time.min, _zone(parlour)).timestamp()


def seconds_left(parlour: Parlour, day: date) -> Seconds:
    return max(0, end_of(parlour, day) - parlour.clock())


def span(first: date, last: date) -> list[date]:
    return [first + DAY * offset for offset in range((last - first).days + 1)]


def _zone(parlour: Parlour) -> tzinfo:
    return parlour.settings.timezone or machine_zone()


@cache
def machine_zone() -> tzinfo:
    import tzlocal  # not wanted at start-up, nor at all if the host has named a zone

    try:
        return tzlocal.get_localzone()
    except (LookupError, ValueError, OSError):
        log.warning("This machine's time zone is unclear, so days are UTC. Set WEBGAME_TIMEZONE.")
        return UTC
