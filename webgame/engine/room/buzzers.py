"""What people do to a clue: buzz, answer, judge, undo and skip."""

from dataclasses import replace

from webgame.engine.game import Refusal, Stale
from webgame.engine.letters import answer_key
from webgame.engine.room import flow, timing
from webgame.engine.room.match import Attempt, Match, Seat
from webgame.engine.vowels import judge as typed_judge


def buzz(match: Match, seat: Seat, clue_id: str) -> Match:
    if match.clue_id is None or clue_id != match.clue_id:
        raise Stale
    if match.paused:
        raise Refusal("The match is paused.", "paused")
    if match.floor == seat:
        raise Stale
    if match.floor is not None:
        raise Refusal(f"{match.contestant(match.floor).member.name} buzzed first.", "beaten")
    if seat not in match.eligible():
        raise Refusal("This one is for the others.", "sitting-out")
    if seat in match.locked_out:
        raise Refusal("You buzzed too early.", "locked-out")
    if match.phase == "ready":
        return replace(match, locked_out=(*match.locked_out, seat))
    return _give_floor(match, seat)


def _give_floor(match: Match, seat: Seat) -> Match:
    typed = match.judging == "typed"
    seconds = timing.typing_time(match.turn.clue) if typed else timing.SPOKEN_ANSWER
    if match.contestant(seat).member.junior:
        seconds *= timing.JUNIOR_FACTOR
    return replace(flow.enter(match, "answering", seconds), floor=seat, locked_out=())


def answer(
    match: Match, seat: Seat, step: int, response: str, dictionary: typed_judge.KnownWords
) -> Match:
    if step != match.step or match.floor != seat or match.judging != "typed":
        raise Stale
    if not answer_key(response):
        raise Refusal("Type your answer.", "blank")
    verdict = typed_judge.judge(match.turn.clue, response, dictionary)
    return flow.rule(match, "wrong" if verdict == "wrong" else "right", response, verdict == "slip")


def judge(match: Match, step: int, right: bool) -> Match:
    if step != match.step or match.floor is None:
        raise Stale
    return flow.rule(match, "right" if right else "wrong")


def skip(match: Match, step: int) -> Match:
    """Show the answer, at no cost to whoever has the floor."""
    if step != match.step or not match.live:
        raise Stale
    return flow.reveal(match) if match.floor is None else flow.rule(match, "skipped")


def undoable(match: Match) -> Attempt | None:
    """The last verdict, which stays open to question until the next clue or the end."""
    if match.running and match.turns and match.turn.attempts:
        return match.turn.attempts[-1]
    return None


def undo(match: Match, step: int) -> Match:
    """Take back the last verdict, and give that player the floor to be judged again."""
    attempt = undoable(match)
    # Any step since the verdict will do: the clock may move on while a thumb is on its way.
    if attempt is None or not match.ruled_at <= step <= match.step:
        raise Stale
    turn = match.turn
    match = flow.with_turn(match, replace(turn, attempts=turn.attempts[:-1]))
    match = _give_floor(match, attempt.seat)
    return replace(match, sudden_death=turn.sudden_death, ruled_at=match.step)
