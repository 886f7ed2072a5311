"""Missing Vowels."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from webgame.engine.game import Card, Move, Refusal
from webgame.engine.vowels import rotation
from webgame.engine.vowels.rules import (
    CLUES_PER_GAME,
    CLUES_PER_TURN,
    UNSCORED,
    Puzzle,
    Settings,
    Vowels,
)
from webgame.services.curation import library
from webgame.services.dealing import Dealer, Dealing
from webgame.services.games import vowels_daily
from webgame.services.games.registration import Colour, Daily, HomeCard, Registration
from webgame.services.games.track_record import Bar, RecentGame, Sample, TrackRecord
from webgame.services.juniors import JUNIOR
from webgame.services.parlour import Parlour
from webgame.services.preferences import Preference
from webgame.store import categories
from webgame.store.database import Transaction

_CATEGORIES_SHOWN = 5
_FEWEST_CLUES_TO_RANK = 5


@dataclass(frozen=True)
class Checklist:
    chosen: frozenset[str] | None = None  # None is every category, later arrivals included

    def among(self, playable: list[str]) -> list[str]:
        """The chosen ones; or all of them, if the host has since removed every one."""
        chosen = self.chosen or frozenset()
        return [category_id for category_id in playable if category_id in chosen] or playable


SETTINGS = Preference("vowels", Settings)
CHECKLIST = Preference("checklist", Checklist)


def offered_ids(transaction: Transaction, player_id: str | None) -> list[str]:
    """The categories that a player may choose among."""
    if JUNIOR.read(transaction, player_id).on:
        return categories.junior_ids(transaction)
    return categories.playable_ids(transaction)


def why_all(transaction: Transaction, player_id: str | None) -> str:
    """Why a player who chose some categories is dealt from all of them, if they are."""
    chosen = CHECKLIST.read(transaction, player_id).chosen
    if not chosen or not chosen.isdisjoint(offered_ids(transaction, player_id)):
        return ""
    if chosen.isdisjoint(categories.playable_ids(transaction)):
        what = "the category" if len(chosen) == 1 else "the categories"
        return f"The host has put away {what} that you chose, so clues come from all the others."
    return "Nothing that you chose is for juniors, so clues come from all that are."


def _options(parlour: Parlour, player_id: str | None) -> dict[str, object]:
    with parlour.database.read() as transaction:
        chosen = CHECKLIST.read(transaction, player_id).chosen
        playable = chosen.intersection(offered_ids(transaction, player_id)) if chosen else ()
        reason = why_all(transaction, player_id) if chosen and not playable else ""
    return {"number_chosen": len(playable), "why_all": reason}


def _deal(dealing: Dealing) -> Puzzle:
    settings = SETTINGS.read(dealing.transaction, dealing.player_id)
    return _clues(dealing, settings, CLUES_PER_GAME[settings.mode])


def _follow_on(game: Vowels, move: Move) -> Dealer | None:
    """Show and Next never stops, whichever way to play has been chosen elsewhere since."""

    def deal_more(dealing: Dealing) -> Puzzle:
        settings = replace(SETTINGS.read(dealing.transaction, dealing.player_id), mode="reveal")
        return replace(_clues(dealing, settings, CLUES_PER_GAME["reveal"]), earlier=game.sitting)

    return deal_more if game.puzzle.mode == "reveal" and move.action != "finish" else None


def _clues(dealing: Dealing, settings: Settings, count: int) -> Puzzle:
    checklist = CHECKLIST.read(dealing.transaction, dealing.player_id)
    category_ids = checklist.among(offered_ids(dealing.transaction, dealing.player_id))
    if not category_ids:
        raise Refusal("There are no categories to play. The host can add some on the admin page.")
    clues = rotation.deal_clues(
        category_ids,
        partial(categories.get, dealing.transaction),
        dealing.history_of,
        dealing.world.rng,
        settings.spacing,
        CLUES_PER_TURN,
    )
    return Puzzle(tuple(islice(clues, count)), settings.mode)


def _every_card(puzzle: Puzzle) -> list[Card]:
    turns = [Card(rotation.TURNS_DECK, clue.category_id) for clue in puzzle.clues]
    return [*turns, *map(rotation.card_for, puzzle.clues)]


class Accuracy(NamedTuple):
    category: str
    right: int
    clues: int

    @property
    def bar(self) -> Bar:
        return Bar(self.category, self.right / self.clues, f"{self.right}/{self.clues}")


class Statistics(NamedTuple):
    totals: Counter[str]
    recent: list[RecentGame]
    strongest: list[Accuracy]
    weakest: list[Accuracy]
    fewest_clues: int = _FEWEST_CLUES_TO_RANK

    @property
    def accuracies(self) -> list[Sample]:
        return [Sample(at, 100 * each["right"] / each["clues"]) for at, _, each in self.recent]

    @property
    def speeds(self) -> list[Sample]:
        return [
            Sample(at, totals["typed-right-ms"] / totals["typed-right"] / 1000)
            for at, _, totals in self.recent
            if totals["typed-right"]
        ]


def _statistics(record: TrackRecord) -> Statistics:
    totals = record.totals
    ranked = sorted(
        (
            Accuracy(each.display, totals[f"right:{each.id}"], totals[f"clues:{each.id}"])
            for each in categories.listings(record.transaction)
            if totals[f"clues:{each.id}"] >= _FEWEST_CLUES_TO_RANK
        ),
        # Drawn towards a half, so that 19 of 20 is stronger evidence than 5 of 5.
        key=lambda each: (-(each.right + 1) / (each.clues + 2), each.category),
    )
    half = (len(ranked) + 1) // 2
    strongest = [each for each in ranked[:half] if each.right]
    weakest = [each for each in ranked[len(strongest) :] if each.right < each.clues][::-1]
    recent = record.recent(record.variants.keys() - {UNSCORED})
    return Statistics(
        totals,
        [each for each in recent if each.totals["clues"]],
        strongest[:_CATEGORIES_SHOWN],
        weakest[:_CATEGORIES_SHOWN],
    )


GAME = Registration(
    rules=Vowels,
    title="Missing Vowels",
    path="/vowels",
    colour=Colour("#27498f", "#a3bdf7"),
    card=HomeCard("VWLS", "Name it from its consonants."),
    summaries={
        "timed": "{points:point} in {seconds:second}",
        "right": "{right} of {clues} right",
        "played": "{clues:clue} played",
    },
    settings=SETTINGS,
    options=_options,
    before_deal=library.take_in_files,
    deal=_deal,
    follow_on=_follow_on,
    passed_on=Vowels.passed_on,
    daily=Daily("Ten typed clues, easy to hard", vowels_daily.deal, cards=_every_card),
    statistics=_statistics,
)
