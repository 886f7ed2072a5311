"""Making a pack of Missing Vowels clues, and counting what was played of it away from home."""

import re
import secrets
from functools import partial
from itertools import islice
from typing import NamedTuple

from webgame.engine.game import Refusal, World
from webgame.engine.letters import answer_key
from webgame.engine.vowels.clues import Clue
from webgame.engine.vowels.packs import MOVES, games_played, unseen_clues
from webgame.engine.vowels.rules import Puzzle, Vowels
from webgame.services import play, stored_games
from webgame.services.curation import library
from webgame.services.games.vowels import SETTINGS, chosen_ids
from webgame.services.household import slots
from webgame.services.parlour import Parlour
from webgame.store import categories, packs, players, seen
from webgame.store.database import Transaction
from webgame.store.games import GameKey
from webgame.store.packs import Pack as Pack

MOST_CLUES = 500
MOST_PACKS = 12  # for each player

_TOKEN = re.compile("[0-9a-f]{24}")


class Opened(NamedTuple):
    pack: Pack
    clues: tuple[Clue, ...]


def make(parlour: Parlour, player_id: str, asked: int) -> Pack:
    """Nothing counts as seen yet: most of a pack may never be played."""
    if not 1 <= asked <= MOST_CLUES:
        raise Refusal(f"A pack has from 1 to {MOST_CLUES} clues.")
    library.take_in_files(parlour)
    world = parlour.world()
    with parlour.database.read() as transaction:  # so that no move waits for the dealing
        clues = _deal(transaction, player_id, asked, world)
    with parlour.database.write() as transaction:
        players.claim(transaction, player_id, world.now)
        earlier = packs.of_player(transaction, player_id)
        number = earlier[0].number + 1 if earlier else 1
        pack = Pack(secrets.token_hex(12), player_id, number, world.now, asked, len(clues))
        packs.add(transaction, pack, stored_games.as_text(Puzzle(clues)))
        earlier.sort(key=lambda each: len(each.marks) == each.size)  # finished ones go first
        for spare in earlier[MOST_PACKS - 1 :]:
            packs.remove(transaction, spare.token)
    return pack


def of_player(parlour: Parlour, player_id: str | None) -> list[Pack]:
    with parlour.database.read() as transaction:
        return packs.of_player(transaction, player_id) if player_id else []


def find(parlour: Parlour, token: str) -> Pack | None:
    """The token is all the proof that is asked for, since a pack may outlast a session."""
    with parlour.database.read() as transaction:
        return packs.find(transaction, token) if _TOKEN.fullmatch(token) else None


def opened(parlour: Parlour, token: str) -> Opened | None:
    pack = find(parlour, token)
    with parlour.database.read() as transaction:
        clues = _clues(transaction, token) if pack else ()
    return Opened(pack, clues) if pack and clues else None


def count(parlour: Parlour, token: str, marks: str) -> int:
    """Store as games the clues that are new to us, and say how many those were.

    The marks run from the pack's first clue, so a report may come twice, late or not at all.
    """
    if not _news(find(parlour, token), marks):
        return 0
    world = parlour.world()
    with parlour.database.write(exclusive=True) as transaction:  # as merging and deleting are
        pack = packs.find(transaction, token)
        if not (pack and (news := _news(pack, marks))):
            return 0
        players.claim(transaction, pack.player_id, world.now)
        key = GameKey(pack.player_id, Vowels.name, slots.pack(pack.token))
        clues, agreed = _clues(transaction, token), pack.marks + news
        for begun, ended in games_played(clues, agreed, len(pack.marks), world):
            seen.mark(transaction, pack.player_id, begun.cards_shown(), world.now)
            stored = stored_games.add(transaction, key, begun, world.now)
            play.save(transaction, stored, ended, world.now)
        packs.put_marks(transaction, token, agreed)
    return len(news)


def _news(pack: Pack | None, marks: str) -> str:
    if pack is None or len(marks) > pack.size or not set(marks) <= MOVES.keys():
        return ""
    return marks[len(pack.marks) :]


def _deal(transaction: Transaction, player_id: str, asked: int, world: World) -> tuple[Clue, ...]:
    category_ids = chosen_ids(transaction, player_id)
    in_other_packs = {
        answer_key(clue.answer)
        for pack in packs.of_player(transaction, player_id)
        for clue in _clues(transaction, pack.token)
    }
    unseen = unseen_clues(
        category_ids,
        partial(categories.get, transaction),
        partial(seen.history, transaction, player_id),
        world.rng,
        SETTINGS.read(transaction, player_id).spacing,
        last_resort=in_other_packs,
    )
    if clues := tuple(islice(unseen, asked)):
        return clues
    raise Refusal("You have seen every clue in your categories. Choose more categories for a pack.")


def _clues(transaction: Transaction, token: str) -> tuple[Clue, ...]:
    text = packs.puzzle_of(transaction, token)
    return stored_games.puzzle_from(Vowels.name, text).clues if text else ()
