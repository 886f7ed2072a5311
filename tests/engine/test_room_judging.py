import pytest

from tests.engine.test_room_table import ANN, BOB, CAT, CLUES, DAN, SCREEN, Table, refused
from webgame.engine.room import events


@pytest.fixture
def typed():
    table = Table(ANN, BOB).start()
    table.until("open").buzz(ANN)
    return table


@pytest.fixture
def spoken():
    return Table(ANN, BOB, quizmaster=DAN).start().until("open")


def undo(table):
    table.do(DAN, events.Undo(table.see().step))


def judge(table, right):
    table.do(DAN, events.Judge(table.see().step, right))


def test_a_typed_answer_ignores_case_and_punctuation_and_counts_once(typed):
    answer = events.Answer(typed.see().step, "ANSWER, c0-00!")
    typed.do(ANN, answer)
    with refused("stale"):
        typed.do(ANN, answer)
    assert typed.scores()["Ann"] == 1


def test_only_the_player_who_buzzed_may_type(typed):
    with refused("stale"):
        typed.do(BOB, events.Answer(typed.see().step, CLUES[0].answer))


def test_a_blank_answer_costs_nothing(typed):
    with refused("blank"):
        typed.do(ANN, events.Answer(typed.see().step, " ?"))


def test_too_slow_costs_a_point_and_hands_over(typed):
    typed.wait(typed.see().phase_left)
    assert typed.scores()["Ann"] == -1
    assert typed.see(BOB).buzzer == "live"


def test_a_near_miss_is_not_shown_until_the_answer_is(typed):
    typed.do(ANN, events.Answer(typed.see().step, "Anser c0 09"))
    assert typed.see(BOB).clue.attempts[0].response is None
    assert typed.until("reveal").see(BOB).clue.attempts[0].response == "Anser c0 09"


def test_a_slip_scores_and_everyone_is_shown_the_spelling(typed):
    assert typed.see(BOB).letters == []
    typed.do(ANN, events.Answer(typed.see().step, "Anser c0 00"))
    seen = typed.see(BOB)
    assert (typed.scores()["Ann"], seen.clue.attempts[0].slip) == (1, True)
    assert ["".join(each.character for each in word) for word in seen.letters] == [
        "Answer",
        "c0",
        "00",
    ]


def test_only_the_quizmaster_sees_the_answer(spoken):
    assert [bool(spoken.see(viewer).letters) for viewer in (DAN, ANN, None)] == [True, False, False]
    assert spoken.see(DAN).clue.answer == CLUES[0].answer
    assert {spoken.see(viewer).clue.answer for viewer in (None, SCREEN, ANN)} == {None}


def test_the_quizmaster_neither_buzzes_nor_scores(spoken):
    with refused("sitting-out"):
        spoken.buzz(DAN)
    assert "Dan" not in spoken.scores()


def test_nothing_can_be_typed_when_there_is_a_quizmaster(spoken):
    spoken.buzz(ANN)
    with refused("stale"):
        spoken.do(ANN, events.Answer(spoken.see().step, CLUES[0].answer))


def test_a_double_tap_on_wrong_does_not_judge_the_next_player(spoken):
    spoken.buzz(ANN)
    wrong = events.Judge(spoken.see().step, right=False)
    spoken.do(DAN, wrong)
    spoken.buzz(BOB)
    with refused("stale"):
        spoken.do(DAN, wrong)


def test_undo_gives_the_floor_back_even_after_another_buzz(spoken):
    spoken.answer(ANN, right=False)
    spoken.buzz(BOB)
    undo(spoken)
    judge(spoken, right=True)
    assert spoken.scores() == {"Ann": 1, "Bob": 0}


def test_a_double_tap_on_undo_takes_back_one_verdict(spoken):
    spoken.answer(ANN, right=False)
    spoken.answer(BOB, right=True)
    tap = events.Undo(spoken.see().step)
    spoken.do(DAN, tap)
    with refused("stale"):
        spoken.do(DAN, tap)
    assert spoken.scores() == {"Bob": 0, "Ann": -1}


def test_undo_lasts_until_the_next_clue_appears(spoken):
    spoken.answer(ANN, right=True)
    tap = events.Undo(spoken.see().step)
    spoken.until("ready").do(DAN, tap)
    judge(spoken, right=True)
    assert spoken.until("open").see().clue.text == CLUES[1].text
    with refused("stale"):
        undo(spoken)


def test_there_is_no_free_chance_at_an_answer_that_has_been_shown(spoken):
    spoken.answer(ANN, right=True)
    undo(spoken)
    judge(spoken, right=False)
    assert (spoken.see().phase, spoken.scores()["Ann"]) == ("reveal", -1)


def test_the_quizmaster_can_overrule_the_clock(spoken):
    spoken.buzz(ANN)
    assert spoken.until("open").see(DAN).undoable.verdict == "slow"
    undo(spoken)
    assert spoken.scores()["Ann"] == 0


def test_undo_calls_off_a_sudden_death_that_the_verdict_caused():
    table = Table(ANN, BOB, quizmaster=DAN).start(CLUES[:2])
    table.answer(BOB, right=True)
    table.answer(ANN, right=True)
    undo(table.until("tiebreak"))
    judge(table, right=False)
    assert table.until("over").winners() == ["Bob"]
    assert not table.see().sudden_death


def test_skip_shows_the_answer_and_costs_the_buzzer_nothing(spoken):
    spoken.buzz(ANN)
    spoken.do(DAN, events.Skip(spoken.see().step))
    assert (spoken.see().clue.answer, spoken.scores()["Ann"]) == (CLUES[0].answer, 0)


def test_the_quizmaster_can_pause_to_think_and_then_rule(spoken):
    spoken.buzz(ANN)
    spoken.do(DAN, events.Pause())
    spoken.wait(60)
    judge(spoken, right=True)
    assert (spoken.see().paused, spoken.scores()["Ann"]) == (True, 1)


def test_a_match_waits_for_a_quizmaster_who_left_to_be_replaced(spoken):
    spoken.do(DAN, events.Leave())
    with refused("not-ready"):
        spoken.do(SCREEN, events.Resume())
    spoken.do(CAT, events.Join("Cat"))
    spoken.do(SCREEN, events.ChooseQuizmaster(spoken.seat(CAT)))
    spoken.do(CAT, events.Resume())
    assert not spoken.see().paused


def test_a_former_quizmaster_cannot_buzz_for_an_answer_they_saw(spoken):
    spoken.do(SCREEN, events.ChooseQuizmaster(spoken.seat(ANN)))
    assert spoken.see().phase == "reveal"
