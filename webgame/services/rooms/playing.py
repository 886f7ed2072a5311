"""What people do in a room. Each is one locked transaction, so the first buzz in is the winner."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from webgame.engine.clock import Seconds
from webgame.engine.game import Refusal
from webgame.engine.letters import answer_key
from webgame.engine.room import (
    CLUES_PER_CATEGORY,
    SPARE_CLUES,
    Room,
    categories_to_deal,
    events,
    play,
)
from webgame.engine.vowels import rotation
from webgame.engine.vowels.clues import Clue
from webgame.services.curation import library
from webgame.services.games.vowels import Checklist
from webgame.services.juniors import JUNIOR
from webgame.services.rooms.hub import RoomHub
from webgame.services.rooms.updating import RoomReply, change
from webgame.store import categories, rooms
from webgame.store.database import Transaction


def act(hub: RoomHub, code: str, player_id: str, event: events.Event) -> RoomReply:
    # Fetching the dictionary may mean a query, which a buzz should not wait for.
    words = hub.parlour.words.lexicon() if isinstance(event, events.Answer) else ()
    return change(hub, code, lambda _, room, now: play(room, player_id, event, now, words))


def join(hub: RoomHub, code: str, player_id: str, name: str) -> RoomReply:
    def apply(transaction: Transaction, room: Room, now: Seconds) -> Room:
        junior = JUNIOR.read(transaction, player_id).on
        return play(room, player_id, events.Join(name, junior), now)

    return change(hub, code, apply)


def configure(hub: RoomHub, code: str, player_id: str, **changes: Any) -> RoomReply:
    """Change the settings named, and keep the rest."""

    def apply(_: Transaction, room: Room, now: Seconds) -> Room:
        return play(room, player_id, events.Configure(replace(room.settings, **changes)), now)

    return change(hub, code, apply)


def choose_categories(hub: RoomHub, code: str, player_id: str, ids: Collection[str]) -> RoomReply:
    def apply(transaction: Transaction, room: Room, now: Seconds) -> Room:
        playable = set(categories.playable_ids(transaction))
        chosen = playable.intersection(ids)
        if not chosen:
            raise Refusal("Choose at least one category.")
        listed = () if chosen == playable else tuple(sorted(chosen))
        settings = replace(room.settings, category_ids=listed)
        return play(room, player_id, events.Configure(settings), now)

    return change(hub, code, apply)


def start(hub: RoomHub, code: str, player_id: str, after_match: int) -> RoomReply:
    """Deal a match to follow the one named, so that a double tap deals once."""

    def apply(transaction: Transaction, room: Room, now: Seconds) -> Room:
        # Someone's Juniors switch may have changed since they joined.
        members = (replace(m, junior=JUNIOR.read(transaction, m.player).on) for m in room.members)
        room = replace(room, members=tuple(members))
        clues = _deal(transaction, room, hub.parlour.rng)
        # A choice of categories too small for a round keeps its clues, and may end in a draw.
        cut = max(len(clues) - SPARE_CLUES, CLUES_PER_CATEGORY)
        return play(room, player_id, events.Start(after_match, clues[:cut], clues[cut:]), now)

    library.take_in_files(hub.parlour)
    return change(hub, code, apply)


def _deal(transaction: Transaction, room: Room, rng: Random) -> tuple[Clue, ...]:
    """Clues that those present have met least, with no answer twice."""
    checklist = Checklist(frozenset(room.settings.category_ids))
    category_ids = checklist.among(categories.playable_ids(transaction))
    if not room.settings.category_ids and all(member.junior for member in room.players):
        category_ids = categories.junior_ids(transaction) or category_ids
    if not category_ids:
        return ()
    clues = rotation.deal_clues(
        category_ids,
        partial(categories.get, transaction),
        partial(rooms.shared_history, transaction, [member.player for member in room.members]),
        rng,
        "tv",
        CLUES_PER_CATEGORY,
    )
    count = categories_to_deal(room.settings.round_seconds) * CLUES_PER_CATEGORY + SPARE_CLUES
    by_answer: dict[str, Clue] = {}
    for clue in islice(clues, count):
        by_answer.setdefault(answer_key(clue.answer), clue)
    return tuple(by_answer.values())
