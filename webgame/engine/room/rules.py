"""The two things that change a room: events, and the passing of time."""

from dataclasses import replace
from typing import assert_never

from webgame.engine.clock import STEP_BACK, Seconds
from webgame.engine.game import Refusal, Stale
from webgame.engine.room import buzzers, events, flow, lobby
from webgame.engine.room.match import NOBODY, Clocks, Match, Member, PlayerId
from webgame.engine.room.state import Room
from webgame.engine.vowels.judge import KnownWords


def settled(room: Room, now: Seconds) -> Room:
    """The room as it stands at this time: the same object, unless a deadline has passed."""
    room = _corrected(room, now)
    if room.claim and room.claim.granted_at <= now:
        room = replace(room, host=room.claim.player, claim=None)
    match = flow.settled(room.match, now)
    return room if match is room.match else replace(room, match=match)


def _corrected(room: Room, now: Seconds) -> Room:
    """If the machine's clock has been put back, go on from the times last known to be left."""
    back = room.match.clocks.read_at - now
    if back <= STEP_BACK:
        return room
    claim = room.claim and replace(room.claim, granted_at=room.claim.granted_at - back)
    match = replace(room.match, clocks=replace(room.match.clocks, read_at=now))
    return replace(room, claim=claim, match=match)


def next_deadline(room: Room) -> Seconds | None:
    """When the room will next change by itself; None if it is waiting for people."""
    deadlines = [flow.next_deadline(room.match), room.claim.granted_at if room.claim else None]
    return min((deadline for deadline in deadlines if deadline is not None), default=None)


def interrupted(room: Room) -> Room:
    """A stored room after a restart: paused, with the time that was left when it was stored.

    Do not settle it first, or the match plays on through the outage.
    """
    # The host had no way to answer a claim while the server was down.
    return replace(room, claim=None, match=replace(room.match, paused=room.match.running))


def play(
    room: Room,
    player: PlayerId,
    event: events.Event,
    now: Seconds,
    dictionary: KnownWords = (),
) -> Room:
    """Apply one device's event, or raise a Refusal. Only a typed answer needs the dictionary."""
    room = settled(room, now)
    _check_role(room, player, event)
    claim = None if player == room.host else room.claim  # any act shows that the host is here
    room = replace(room, claim=claim, match=flow.clocked(room.match, now))
    after = _apply(room, player, event, dictionary)
    changed = after if isinstance(after, Room) else replace(room, match=after)
    return _kept_in_step(changed, before=room)


def succeeded(room: Room, player: PlayerId, heir: PlayerId | None) -> Room:
    """Give one player's seat, roles and points to another; or, with no heir, to no one."""
    if heir and room.host == player:
        room = replace(room, host=heir)
    if heir is None or room.find(heir):
        left = lobby.leave(room, player) if room.involves(player) else room
        return _renamed(_kept_in_step(left, before=room), player, None)
    return _renamed(_renamed(room, heir, None), player, heir)


def _renamed(room: Room, player: PlayerId, heir: PlayerId | None) -> Room:
    def rename(member: Member) -> Member:
        return replace(member, player=heir or NOBODY) if member.player == player else member

    contestants = (replace(each, member=rename(each.member)) for each in room.match.contestants)
    claim = room.claim
    return replace(
        room,
        members=tuple(map(rename, room.members)),
        quizmaster=heir if room.quizmaster == player else room.quizmaster,
        claim=replace(claim, player=heir) if heir and claim and claim.player == player else claim,
        match=replace(room.match, contestants=tuple(contestants)),
    )


def _check_role(room: Room, player: PlayerId, event: events.Event) -> None:
    moves_another = isinstance(event, events.SwitchTeam) and event.seat is not None
    if (isinstance(event, events.HostEvent) or moves_another) and player != room.host:
        raise Refusal("Only the host can do that.", "role")
    if isinstance(event, events.QuizmasterEvent) and player != room.quizmaster:
        raise Refusal("Only the quizmaster can do that.", "role")
    if isinstance(event, events.ChairEvent) and player not in (room.host, room.quizmaster):
        raise Refusal("Only the host or the quizmaster can do that.", "role")


def _apply(
    room: Room, player: PlayerId, event: events.Event, dictionary: KnownWords
) -> Room | Match:
    match event:
        case events.Join(name, junior):
            return lobby.join(room, player, name, junior)
        case events.Leave():
            return lobby.leave(room, player)
        case events.Remove(seat):
            return lobby.leave(room, room.seated_at(seat).player)
        case events.SwitchTeam(team, whose):
            member = room.member(player) if whose is None else room.seated_at(whose)
            return lobby.switch_team(room, member, team)
        case events.Configure(settings):
            return lobby.configure(room, settings)
        case events.ChooseQuizmaster(seat):
            return lobby.choose_quizmaster(room, room.seated_at(seat))
        case events.HandOnHost(seat):
            return replace(room, host=room.seated_at(seat).player)
        case events.ClaimHost():
            return lobby.claim_host(room, room.member(player), room.match.clocks.read_at)
        case events.KeepHost():
            return room
        case events.Start():
            return _start(room, event)
        case events.BackToLobby(number):
            return _back_to_lobby(room.match, number)
        case events.Buzz(clue_id):
            return buzzers.buzz(room.match, room.member(player).seat, clue_id)
        case events.Answer(step, text):
            seat = room.member(player).seat
            return buzzers.answer(room.match, seat, step, lobby.tidy(text), dictionary)
        case events.Judge(step, right):
            return buzzers.judge(room.match, step, right)
        case events.Undo(step):
            return buzzers.undo(room.match, step)
        case events.Skip(step):
            return buzzers.skip(room.match, step)
        case events.Pause() | events.Resume():
            return _set_paused(room, isinstance(event, events.Pause))
    assert_never(event)


def _start(room: Room, start: events.Start) -> Match:
    last = room.match
    if last.running or start.match != last.number:
        raise Stale
    if obstacle := lobby.obstacle(room):
        raise Refusal(obstacle, "not-ready")
    if not start.clues:
        raise Refusal("Those categories have no clues to play.", "no-clues")
    match = Match(
        number=last.number + 1,
        step=last.step,
        teams=room.settings.teams,
        queue=start.clues,
        spares=start.spares,
        clocks=Clocks(last.clocks.read_at, round=float(room.settings.round_seconds)),
    )
    return flow.next_clue(match)


def _back_to_lobby(match: Match, number: int) -> Match:
    if match.phase == "lobby" or number != match.number:
        raise Stale
    return Match(match.number, step=match.step + 1, clocks=Clocks(match.clocks.read_at))


def _set_paused(room: Room, paused: bool) -> Match:
    if not room.match.running or room.match.paused == paused:
        raise Stale
    if room.lacks_quizmaster:
        raise Refusal("Choose a quizmaster, or switch to typed answers.", "not-ready")
    return replace(room.match, paused=paused)


def _kept_in_step(room: Room, before: Room) -> Room:
    """Carry changes of people and judging into a running match. A finished one stays as it was."""
    match = room.match
    if not match.running:
        return room
    if match.live and room.quizmaster != before.quizmaster:
        # Whoever was quizmaster has seen this answer, and whoever is now may have buzzed for it.
        match = buzzers.skip(match, match.step)
    match = replace(
        match,
        judging=room.settings.judging,
        contestants=lobby.line_up(match, room.players),
        paused=match.paused or room.lacks_quizmaster,
    )
    return replace(room, match=match)
