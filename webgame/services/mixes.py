"""The library as one player finds it, and the ready-made mixes that can be drawn from it."""

from collections.abc import Collection
from functools import cached_property
from typing import Literal

from webgame.services import family
from webgame.store import categories, opinions, players, seen
from webgame.store.categories import CHILDREN, Listing
from webgame.store.database import Transaction
from webgame.store.opinions import Opinion

Mix = Literal["usual", "general", "wordplay", "ours", "favourites", "unseen", "all"]

TITLES: dict[Mix, str] = {
    "usual": "Like the show",
    "general": "General knowledge",
    "wordplay": "Wordplay",
    "ours": "Ours",
    "favourites": "Favourites",
    "unseen": "Not yet seen",
    "all": "All",
}
LEVELLED: tuple[Mix, ...] = ("usual", "general", "wordplay", "unseen")

_PLAYFUL_THEMES = ("Wordplay", "Lateral", "Seasonal", CHILDREN)


def title_of(mix: Mix, *, for_child: bool) -> str:
    return "All for children" if for_child and mix in ("usual", "all") else TITLES[mix]


def offered_ids(transaction: Transaction, player_id: str | None) -> list[str]:
    """The categories that a player may choose among."""
    is_child = players.get(transaction, player_id).is_child
    ids = (categories.childrens_ids if is_child else categories.playable_ids)(transaction)
    withheld = family.withheld(transaction, [player_id])
    return [each for each in ids if each not in withheld]


class Shelf:
    """What is on offer to a player. It reads only what it is asked about, and only once."""

    def __init__(self, transaction: Transaction, player_id: str | None) -> None:
        self._transaction, self._player_id = transaction, player_id
        self.player = players.get(transaction, player_id)

    @cached_property
    def offered(self) -> dict[str, Listing]:
        listings = categories.playable(self._transaction, for_children=self.player.is_child)
        withheld = family.withheld(self._transaction, [self._player_id])
        return {each.id: each for each in listings if each.id not in withheld}

    @cached_property
    def ours(self) -> set[str]:
        """The household's own. A shipped category is not made so by being edited."""
        hosts = {id_ for id_, each in self.offered.items() if each.origin == "host"}
        return hosts and hosts - categories.shipped_ids(self._transaction)

    @cached_property
    def favourites(self) -> set[str]:
        return {id_ for id_, opinion in self.opinions.items() if opinion == "favourite"}

    @cached_property
    def never(self) -> set[str]:
        return {id_ for id_, opinion in self.opinions.items() if opinion == "never"}

    @cached_property
    def own(self) -> set[str]:
        """Those that the player set, and so knows the answers to."""
        return family.set_by(self._transaction, [self._player_id])

    @cached_property
    def _set_by_players(self) -> set[str]:
        return family.set_by_players(self._transaction) & self.offered.keys()

    @property
    def unfinished(self) -> set[str]:
        """Those that another player has set, and this one is part of the way through."""
        begun = (each for each in self._set_by_players - self.own if each in self.progress)
        return {each for each in begun if self.progress[each].met < self.offered[each].size}

    @cached_property
    def progress(self) -> dict[str, seen.Progress]:
        return seen.progress(self._transaction, self._player_id)

    @cached_property
    def opinions(self) -> dict[str, Opinion]:
        return opinions.of_player(self._transaction, self._player_id)

    @cached_property
    def _suitable(self) -> list[str]:
        return [id_ for id_, each in self.offered.items() if self._suits_level(each)]

    def mix(self, name: Mix, suitable: Collection[str] | None = None) -> set[str]:
        """A mix's categories as they are today. Those that are `suitable` stand in for a level."""
        if name not in LEVELLED:
            suitable = self.offered
        elif suitable is None:
            suitable = self._suitable
        return self._narrowed(set(suitable), name) - self.never - self.own

    def _narrowed(self, ids: set[str], name: Mix) -> set[str]:
        match name:
            case "general":
                return {id_ for id_ in ids - self.ours if _is_plain(self.offered[id_])}
            case "wordplay":
                return {id_ for id_ in ids if self.offered[id_].theme == "Wordplay"}
            case "ours":
                return ids & self.ours
            case "favourites":
                return ids & self.favourites
            case "unseen":
                return ids.difference(self.progress)
            case _:
                return ids

    def hard_for_level(self) -> set[str]:
        """Those that the level's mixes deal only now and then."""
        if self.player.level != "casual":
            return set()
        hard = {id_ for id_, each in self.offered.items() if each.difficulty == "hard"}
        return hard - self.favourites - self.ours

    def _suits_level(self, listing: Listing) -> bool:
        if self.player.is_child or listing.id in self.favourites:
            return True
        if listing.id in self._set_by_players:  # for children too, not for them alone
            return True
        is_too_easy = self.player.level == "quizzer" and listing.difficulty == "easy"
        is_dull = is_too_easy and _is_plain(listing) and listing.id not in self.ours
        return listing.theme != CHILDREN and not is_dull


def _is_plain(listing: Listing) -> bool:
    """A list of things to know, with no trick to it."""
    return listing.kind is None and listing.theme not in _PLAYFUL_THEMES
