"""A player's choice of Missing Vowels categories."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from webgame.engine.game import Move, Refusal, World
from webgame.engine.letters import fold
from webgame.engine.vowels.buzz import Buzz
from webgame.engine.vowels.rotation import ANSWERS_DECK, TURNS_DECK
from webgame.engine.vowels.rules import Vowels
from webgame.services import play, stored_games
from webgame.services.curation import library
from webgame.services.games import vowels, vowels_buzz
from webgame.services.games.vowels import CHECKLIST, NOT_ON_OFFER, Checklist, offered_ids, why_all
from webgame.services.parlour import Parlour
from webgame.store import categories, players, seen
from webgame.store.categories import Listing
from webgame.store.database import Transaction
from webgame.store.games import GameKey

# The games that deal from the checklist.
_DEALERS: dict[str, Callable[..., object]] = {Vowels.name: vowels.deal, Buzz.name: vowels_buzz.deal}


class Item(NamedTuple):
    category: Listing
    chosen: bool
    seen: int


def items(parlour: Parlour, player_id: str | None, *, for_room: bool = False) -> list[Item]:
    """Every category on offer, in order of title."""
    library.take_in_files(parlour)
    with parlour.database.read() as transaction:
        playable = set(offered_ids(transaction, None if for_room else player_id))
        listings = [each for each in categories.listings(transaction) if each.id in playable]
        chosen = set(CHECKLIST.read(transaction, player_id).among(list(playable)))
        counts = seen.counts_by_deck(transaction, player_id) if player_id else {}
    return [
        Item(each, each.id in chosen, min(each.size, counts.get(ANSWERS_DECK + each.id, 0)))
        for each in sorted(listings, key=lambda each: fold(each.display))
    ]


def why_all_are_ticked(parlour: Parlour, player_id: str | None) -> str:
    with parlour.database.read() as transaction:
        return why_all(transaction, player_id)


def choose(parlour: Parlour, player_id: str, category_ids: Collection[str]) -> None:
    world = parlour.world()
    with parlour.database.write() as transaction:
        playable = frozenset(offered_ids(transaction, player_id))
        chosen = playable.intersection(category_ids)
        if not chosen:
            raise Refusal("Choose at least one category.")
        checklist = Checklist(None if chosen == playable else chosen)
        if checklist == CHECKLIST.read(transaction, player_id):
            return
        players.claim(transaction, player_id, world.now)
        CHECKLIST.write(transaction, player_id, checklist)
        seen.forget(transaction, player_id, TURNS_DECK)
        for name in _DEALERS:
            _finish_game_in_progress(transaction, GameKey(player_id, name), world)


def deal_afresh(parlour: Parlour, player_id: str) -> None:
    """For a player who has changed their way to play."""
    with parlour.database.write() as transaction:
        _finish_game_in_progress(transaction, GameKey(player_id, Vowels.name), parlour.world())


def play_category(parlour: Parlour, key: GameKey, category_id: str) -> None:
    """Start a game of one category, and leave the checklist as it is."""
    world = parlour.world()
    with parlour.database.write() as transaction:
        if key.game not in _DEALERS or category_id not in offered_ids(transaction, key.player_id):
            raise Refusal(NOT_ON_OFFER)
        players.claim(transaction, key.player_id, world.now)
        _finish_game_in_progress(transaction, key, world)
        last = stored_games.latest(transaction, key)
    dealer = partial(_DEALERS[key.game], category_ids=[category_id])
    play.start(parlour, key, dealer, after=last.id if last else None)


def _finish_game_in_progress(transaction: Transaction, key: GameKey, world: World) -> None:
    """Its remaining clues were dealt from the old choice."""
    stored = stored_games.latest(transaction, key, lock=True)
    if stored is None or stored.game.result():
        return
    game = stored.game.settled(world.now)
    if not game.result():
        game = game.play(Move("finish", step=game.view(world.now).step), world)
    play.save(transaction, stored, game, world.now)
