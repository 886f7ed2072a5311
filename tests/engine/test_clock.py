from hypothesis import given
from hypothesis import strategies as st

from webgame.engine.clock import CONTEST_GRACE, Countdown

CLOCK = Countdown.start(120, 1000).noted(1030)


@given(st.floats(900, 1400), st.floats(0, 500), st.booleans())
def test_a_move_is_never_made_in_the_future_nor_before_the_last_one(now, waited, contest):
    made = CLOCK.made_at(now, waited, contest=contest)
    assert min(now, CLOCK.read_at) <= made <= now
    if contest and now > CLOCK.deadline + CONTEST_GRACE:
        assert not CLOCK.left(made)


def test_a_move_at_the_phones_last_moment_is_in_time_and_one_well_after_it_is_not():
    assert CLOCK.left(CLOCK.made_at(1120.4, 0, contest=True)) > 0
    assert CLOCK.left(CLOCK.made_at(1180, 50, contest=False)) == 0


def test_a_paused_clock_is_resumed_when_the_server_hears_of_it():
    assert CLOCK.paused(1040).made_at(1100, 30, contest=False) == 1100
