"""Sending a challenge to a player by name, and each player's lists of challenges."""

from typing import NamedTuple

from webgame.engine.game import Refusal
from webgame.services.household import days
from webgame.services.mixes import offered_ids
from webgame.services.parlour import Parlour
from webgame.store import challenges, invitations, players, results, roster
from webgame.store.challenges import Challenge
from webgame.store.database import Transaction
from webgame.store.invitations import Received
from webgame.store.players import Player
from webgame.store.results import GameRecord

_MOST_LISTED = 20


class Addressee(NamedTuple):
    player: Player
    sent: bool


class Listed(NamedTuple):
    """A line in a player's list of challenges."""

    token: str
    game: str
    at: float
    played: list[Player]  # the others who have finished it
    awaited: list[Player]  # those who were sent it, and have not
    own: GameRecord | None
    received: Received | None  # None for one that the player set


def send(parlour: Parlour, challenge: Challenge, sender_id: str | None, player_id: str) -> None:
    # Exclusive, as merging and deleting are, so that neither player can go meanwhile.
    with parlour.database.write(exclusive=True) as transaction:
        involved = _involved(transaction, challenge)
        if not sender_id or sender_id not in involved:
            raise Refusal("Play this challenge first, and then you can send it on.")
        player = next((each for each in players.named(transaction) if each.id == player_id), None)
        if player is None:
            raise Refusal("That player is no longer here, so it was not sent.")
        if player_id in involved:
            raise Refusal(f"{player.name} has already seen this puzzle.")
        if not _suited(parlour, transaction, challenge, [player]):
            raise Refusal(f"These clues are not for children, so {player.name} was not sent them.")
        invitations.add(transaction, challenge.token, player_id, sender_id, parlour.clock())


def addressees(parlour: Parlour, challenge: Challenge, sender_id: str | None) -> list[Addressee]:
    """Named players whom it suits and who have yet to begin it, the most lately active first."""
    with parlour.database.read() as transaction:
        involved = _involved(transaction, challenge)
        if sender_id not in involved:
            return []
        others = [each for each in roster.named_by_activity(transaction) if each.id not in involved]
        free = _suited(parlour, transaction, challenge, others)
        sent = invitations.recipients(transaction, [challenge.token])[challenge.token]
    sent_to = {each.id for each in sent}
    return [Addressee(each, each.id in sent_to) for each in free]


def put_aside(parlour: Parlour, challenge: Challenge, player_id: str) -> None:
    with parlour.database.write() as transaction:
        invitations.put_aside(transaction, challenge, player_id)


def waiting(parlour: Parlour, player_id: str | None) -> list[Received]:
    if not player_id:
        return []
    with parlour.database.read() as transaction:
        found = _once_each(invitations.waiting(transaction, player_id))
    return [each for each in found if not days.is_yet_to_come(parlour, each.slot)]


def received(parlour: Parlour, player_id: str) -> list[Listed]:
    """The latest of those that are no longer waiting."""
    with parlour.database.read() as transaction:
        latest = _once_each(invitations.dealt_with(transaction, player_id, _MOST_LISTED))
        return _listed(transaction, player_id, latest)


def set_by(parlour: Parlour, player_id: str) -> list[Listed]:
    with parlour.database.read() as transaction:
        latest = challenges.set_by(transaction, player_id, _MOST_LISTED)
        return _listed(transaction, player_id, latest)


def _suited(
    parlour: Parlour, transaction: Transaction, challenge: Challenge, people: list[Player]
) -> list[Player]:
    """A child is sent only clues that they could be dealt, and all children are offered alike."""
    child = next((each for each in people if each.is_child), None)
    if child is None:
        return people
    game = parlour.catalogue.games[challenge.game]
    within = set(game.categories_in(game.puzzle_from(challenge.puzzle)))
    suits_children = not within or within.issubset(offered_ids(transaction, child.id))
    return [each for each in people if suits_children or not each.is_child]


def _involved(transaction: Transaction, challenge: Challenge) -> set[str]:
    """Its setter, and everyone who has begun it."""
    records = results.at_puzzle(transaction, challenge.slot, challenge.game)
    begun = {each.player_id for each in records}
    return begun | {challenge.player_id} if challenge.player_id else begun


def _once_each(found: list[Received]) -> list[Received]:
    """Several players may send the same daily puzzle."""
    return list({(each.slot, each.game): each for each in found}.values())


def _listed(
    transaction: Transaction, player_id: str, found: list[Challenge] | list[Received]
) -> list[Listed]:
    records = results.in_slots(transaction, {each.slot for each in found})
    known = players.among(transaction, {each.player_id for each in records})
    sent = invitations.recipients(transaction, [each.token for each in found])

    def line(one: Challenge | Received) -> Listed:
        goes = {e.player_id: e for e in records if (e.slot, e.game) == (one.slot, one.game)}
        own = goes.pop(player_id, None)
        played = [known[each] for each, record in goes.items() if record.over and each in known]
        awaited = [each for each in sent[one.token] if each not in played and each.id != player_id]
        if isinstance(one, Received):
            return Listed(one.token, one.game, one.at, played, awaited, own, one)
        return Listed(one.token, one.game, one.made_at, played, awaited, own, None)

    return [line(each) for each in found]
